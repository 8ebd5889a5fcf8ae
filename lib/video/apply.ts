import type { Job, Plan, Run } from "../filters/step.ts";
import type { DeviceFrame } from "../image/device_frame.ts";
import type { Frame } from "../image/frame.ts";
import type { Lease, Leases, Pool } from "./pool.ts";

/** Runs a step on each frame, holding on to just the neighbours that its plan asks for. */
export async function* apply<F extends Frame | DeviceFrame>(
  inputs: Leases<F>,
  name: string,
  plan: Plan,
  run: Run<Job<F>>,
  pool: Pool<F>,
): Leases<F> {
  const { before = 0, after = 0, outputsPerInput = 1 } = plan;
  const { fieldOrder = "unknown" } = plan.output;
  const window: Lease<F>[] = [];
  let current = 0; // Where the next job's input lies in the window.
  let index = 0;

  function neighbor(offset: number): F {
    if (!Number.isInteger(offset) || offset < -before || offset > after) {
      throw new RangeError(
        `Step ${name} cannot have neighbor(${offset}): it asked for ${before} frames before ` +
          `and ${after} after`,
      );
    }
    return window[Math.min(Math.max(current + offset, 0), window.length - 1)]!.frame;
  }

  async function nextJob(isLast: boolean): Promise<Lease<F>[]> {
    const input = neighbor(0);
    const leases = Array.from({ length: outputsPerInput }, () => pool.take());
    const outputs = leases.map(({ frame }) => frame);
    for (const frame of outputs) {
      frame.fieldOrder = fieldOrder === "mixed" ? input.fieldOrder : fieldOrder;
    }
    await run({ input, outputs, output: outputs[0]!, index: index++, isLast, neighbor });
    if (current === before) window.shift()!.release();
    else current++;
    return leases;
  }

  for await (const lease of inputs) {
    window.push(lease);
    if (current + after < window.length) yield* await nextJob(false);
  }
  while (current < window.length) yield* await nextJob(current === window.length - 1);
}
