// A plan's `cpu` or `gpu` function, as a stage. It uses nothing that a script's stage cannot.
import type { Flow, Lease } from "../filters/stage.ts";
import type { Job, Run } from "../filters/step.ts";
import { continuedFacts, type FrameFacts, keepsFieldOrder } from "../image/facts.ts";
import { framePeriod } from "../image/format.ts";
import type { AnyFrame } from "./lease.ts";
import { type Link, stretchOf } from "./link.ts";

/** Runs a job for each frame, holding on to just the neighbours that the plan asks for. */
export async function* runJobs<F extends AnyFrame>(
  flow: Flow<F>,
  link: Link,
  run: Run<Job<F>>,
): AsyncGenerator<Lease<F>> {
  const { before = 0, after = 0, outputsPerInput = 1 } = link.plan;
  const window: Lease<F>[] = [];
  let current = 0; // Where the next job's input lies in the window.
  let count = 0;

  function neighbor(offset: number): F {
    if (!Number.isInteger(offset) || offset < -before || offset > after) {
      throw new RangeError(
        `Step ${link.name} cannot have neighbor(${offset}): it asked for ${before} frames before ` +
          `and ${after} after`,
      );
    }
    return window[Math.min(Math.max(current + offset, 0), window.length - 1)]!.frame;
  }

  async function nextJob(isLast: boolean): Promise<Lease<F>[]> {
    const input = neighbor(0);
    const leases: Lease<F>[] = [];
    while (leases.length < outputsPerInput) leases.push(flow.newFrame(input));
    const outputs = leases.map(({ frame }) => frame);
    const inherited = outputs.map(({ facts }) => facts);
    // A steady clip's times give the same count, even where frames have been skipped.
    const index = link.input.variableRate
      ? count++
      : Math.round(input.facts.time / framePeriod(link.input));
    await run({ input, outputs, output: outputs[0]!, index, isLast, neighbor });
    outputs.forEach((frame, place) => {
      const given = inherited[place]!;
      const facts = frame.facts === given ? given : mended(frame.facts, given, link);
      frame.facts = placed(facts, place, link);
    });
    if (current === before) window.shift()!.release();
    else current++;
    return leases;
  }

  for await (const lease of flow.inputs) {
    window.push(lease);
    if (current + after >= window.length) continue;
    for (const made of await nextJob(false)) yield made;
  }
  while (current < window.length) yield* await nextJob(current === window.length - 1);
}

/** The stage of a plan that has no work to do on the pixels. */
export async function* retag<F extends AnyFrame>(
  { inputs }: Flow<F>,
  link: Link,
): AsyncGenerator<Lease<F>> {
  for await (const lease of inputs) {
    lease.frame.facts = placed(lease.frame.facts, 0, link);
    yield lease;
  }
}

/** Keeps what a job attached, and restores what it lost by copying another frame over its output. */
function mended(left: FrameFacts, inherited: FrameFacts, { input, output }: Link): FrameFacts {
  const isFromClip = left.duration > 0;
  const mayChooseOrder = output.fieldOrder === "mixed"
    ? left.fieldOrder !== "mixed"
    : keepsFieldOrder(input, output) && (isFromClip || inherited.duration === 0);
  const { time, duration, fieldOrder } = inherited;
  return { ...inherited, ...left, time, duration, ...!mayChooseOrder && { fieldOrder } };
}

/** The facts of a job's output number `place`, from those of its input. */
function placed(facts: FrameFacts, place: number, link: Link): FrameFacts {
  if (place > 0) facts = continuedFacts(facts);
  if (!link.input.variableRate) return facts; // A steady clip's times come from its count.
  const { outputsPerInput = 1 } = link.plan;
  const stretch = stretchOf(link);
  const whole = facts.duration * stretch;
  // Before a gap, the outputs come at the usual pace and the last one waits.
  const step = Math.min(framePeriod(link.output), whole / outputsPerInput);
  const duration = place === outputsPerInput - 1 ? Math.max(0, whole - place * step) : step;
  return { ...facts, time: facts.time * stretch + place * step, duration };
}
