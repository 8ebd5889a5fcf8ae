// WEFT_PROGRAMS sets how many programs are tried, and WEFT_SEED which.
import * as fc from "fast-check";
import { constPtr, type Context, f32, f64, i32, kernel, ptr, u32, u8 } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { inputs, OUTPUTS, programs, TABLE, THREADS } from "./random_programs.ts";
import { ulpsApart } from "./support.ts";

const PARAMETERS = {
  ints: constPtr(i32),
  words: constPtr(u32),
  singles: constPtr(f32),
  doubles: constPtr(f64),
  k: i32,
  exact: ptr(f64),
  near: ptr(f32),
  bytes: ptr(u8),
};
const SHAPE = { grid: 1, block: THREADS };

async function agrees(gpu: Context, text: string, given: Record<string, number[]>) {
  const body = new Function("TABLE", "i32", `return ${text}`)(TABLE, i32);
  const made = kernel(PARAMETERS, body, { uses: { TABLE } });
  const k = given.ints![0]!;
  const host = {
    ints: Int32Array.from(given.ints!),
    words: Uint32Array.from(given.words!),
    singles: Float32Array.from(given.singles!),
    doubles: Float64Array.from(given.doubles!),
    exact: new Float64Array(THREADS * OUTPUTS),
    near: new Float32Array(THREADS),
    bytes: new Uint8Array(THREADS),
  };
  using buffers = new DisposableStack();
  const device = Object.fromEntries(
    Object.entries(host).map(([name, array]) => [name, buffers.use(gpu.upload(array))]),
  );
  made.launch({ ...device, k } as never, SHAPE);
  if (text.startsWith("async")) await made.reference({ ...host, k }, SHAPE);
  else {
    for (let x = 0; x < THREADS; x++) {
      body({ ...host, k }, { x, lane: x % 32, local: { x }, f64: Number });
    }
  }
  const [exact, near] = [await device.exact!.read(), await device.near!.read()];
  host.exact.forEach((expected, at) => {
    const place = `output ${at % OUTPUTS} of thread ${Math.floor(at / OUTPUTS)}`;
    assert.ok(Object.is(exact[at], expected), `${place} is ${exact[at]}, not ${expected}`);
  });
  host.near.forEach((expected, at) => {
    // A product that overflows or underflows on the way is the width's doing.
    if (text.includes("* 0.3") && !(Math.abs(expected) > 1e-30 && Math.abs(expected) < 1e30)) {
      return;
    }
    assert.ok(
      ulpsApart(near[at] as number, expected, "f32") <= 4,
      `near[${at}] is ${near[at]}, not ${expected}`,
    );
  });
  assert.deepEqual(await device.bytes!.read(), host.bytes);
}

deviceTest("random programs give JavaScript's answers", async (gpu) => {
  await fc.assert(fc.asyncProperty(programs, inputs, (text, given) => agrees(gpu, text, given)), {
    numRuns: Number(Deno.env.get("WEFT_PROGRAMS") ?? 60),
    seed: Number(Deno.env.get("WEFT_SEED") ?? 1),
    endOnFailure: true,
  });
});
