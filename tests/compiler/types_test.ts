// `deno test` type-checks this file, and fails if a line marked as an error compiles.
import {
  constPtr,
  f32,
  f64,
  i32,
  kernel,
  optional,
  ptr,
  struct,
  texture,
  type TypeScriptKernel,
  vector,
} from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";

const saxpy = kernel({ a: f32, x: constPtr(f32), y: ptr(f32) }, ({ a, x, y }, thread) => {
  y[thread.x] += a * x[thread.x];
});

// Any kernel suits a list of kernels.
[saxpy] satisfies TypeScriptKernel[];

deviceTest("wrong arguments are errors in the editor, and throw without it", async (gpu) => {
  const x = gpu.upload(new Float32Array(1)), shape = { threads: 1 };
  const args = { a: 1, x, y: x }, host = { a: 1, x: new Float32Array(1), y: new Float32Array(1) };
  const mistakes = [
    // @ts-expect-error: the element type differs
    () => saxpy.launch({ ...args, y: gpu.alloc(f64, 1) }, shape),
    // @ts-expect-error: host memory
    () => saxpy.launch(host, shape),
    // @ts-expect-error: a is missing
    () => saxpy.launch({ x, y: x }, shape),
    // @ts-expect-error: there is no n
    () => saxpy.launch({ ...args, n: 1 }, shape),
    // @ts-expect-error: text
    () => saxpy.launch({ ...args, a: "2" }, shape),
    // @ts-expect-error: no shape
    () => saxpy.launch(args),
    // @ts-expect-error: device memory
    () => saxpy.reference(args, shape),
    // @ts-expect-error: the element type differs
    () => saxpy.reference({ ...host, y: new Float64Array(1) }, shape),
    // @ts-expect-error: there is no n
    () => saxpy.reference({ ...host, n: 1 }, shape),
  ];
  for (const mistake of mistakes) {
    await assert.rejects(async () => await mistake(), TypeError, `${mistake}`);
  }
});

const first = (array: Float32Array) => array[0];

kernel({
  x: constPtr(f32),
  y: ptr(i32),
  maybe: optional(ptr(f32)),
  points: ptr(vector(f32, 2)),
  job: struct({ gain: f32 }),
  image: texture,
}, async (args, thread) => {
  const { x, y, maybe, points, job, image } = args;
  const tile = thread.shared(f32, 4);
  y[0] += first(x) + first(tile) + job.gain + points[0][1] + image.sample(0, 0)[3];
  y[1] = await thread.shuffle(x.length, 0);
  // @ts-expect-error: there is no such parameter
  args.z;
  // @ts-expect-error: a constPtr is not written to
  x[0] = 1;
  // @ts-expect-error: the helper takes another type
  first(y);
  // @ts-expect-error: it may be null
  maybe[0] = 1;
  // @ts-expect-error: a vector is written whole
  points[0][1] = 1;
  // @ts-expect-error: it has two elements
  points[0] = [1, 2, 3];
  // @ts-expect-error: there is no such member
  job.gian;
  // @ts-expect-error: there is no such axis
  thread.local.w;
  // @ts-expect-error: a shuffle must be awaited
  y[2] = thread.shuffle(1, 0);
  // @ts-expect-error: floats have no bits to set
  thread.atomicOr(tile, 0, 1);
  // @ts-expect-error: an array is not a number
  y[3] = x;
});
