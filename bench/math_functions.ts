// `Math` in kernels beside JavaScript's own, on seeded arguments from each function's whole domain.
import { LIBRARY_FUNCTIONS } from "../lib/compiler/form.ts";
import { uniform } from "../lib/compiler/random.ts";
import { constPtr, type Context, f32, f64, kernel, ptr } from "../mod.ts";
import { ulpsApart } from "./ulps.ts";

export type Width = "f32" | "f64";
export type MathName = typeof LIBRARY_FUNCTIONS[number];

export { LIBRARY_FUNCTIONS };

// deno-fmt-ignore
export const EDGES = [0, 1, 2, 3, 0.5, 10, 1000, 27, 1e5, 88.7, 89.3, 103.9, 709.7, 710.4, 745, 1e-45, 1e-40,
  5e-324, 1e-310, 3.4e38, 1.7e308, Math.PI, Math.PI / 2, 252.89820861816406, 6381956970095103 * 2 ** 797,
  Infinity].flatMap((x) => [x, -x]).concat(NaN);

/** Arguments of every size, and many of the sizes at which functions change their method. */
export function sampleArguments(width: Width, count: number, seed: number): number[] {
  const most = width === "f32" ? 149 : 1074;
  return Array.from({ length: count }, (_, index) => {
    const draw = (counter: number): number => uniform(seed, counter, index, 0, 0);
    const signed = 2 * (draw(0) + draw(1) * 2 ** -24 + draw(2) * 2 ** -48) - 1;
    const kinds = [
      signed,
      4 * signed,
      100 * signed,
      1e5 * signed,
      1 + signed * 2 ** (-20 * draw(3)),
    ];
    kinds.push(
      signed * 2 ** (30 * (2 * draw(3) - 1)),
      signed * 2 ** (most * (2 * draw(3) - 1)),
      750 * signed,
    );
    return kinds[Math.floor(draw(4) * kinds.length)]!;
  });
}

/** The largest error in ulps, and the arguments that gave it. */
export async function worstError(
  gpu: Context,
  name: MathName,
  width: Width,
  xs: readonly number[],
  ys: readonly number[],
): Promise<{ ulps: number; at: string }> {
  const fn: (x: number, y: number) => number = Math[name];
  const type = width === "f32" ? f32 : f64;
  const [x, y] = [xs, ys].map((values) =>
    (width === "f32" ? Float32Array : Float64Array).from(values)
  );
  using onDeviceX = gpu.upload(x!), onDeviceY = gpu.upload(y!), out = gpu.alloc(type, xs.length);
  kernel({ x: constPtr(type), y: constPtr(type), out: ptr(type) }, ({ x, y, out }, thread) => {
    out[thread.x] = fn(x[thread.x]!, y[thread.x]!);
  }, { uses: { fn } }).launch({ x: onDeviceX, y: onDeviceY, out }, { threads: xs.length });
  let worst = { ulps: 0, at: "" };
  (await out.read()).forEach((actual, index) => {
    const [a, b] = [x![index]!, y![index]!];
    // V8 loses the sign of an angle that underflows.
    const expected = name === "atan2" && a < 0 ? -fn(-a, b) : fn(a, b);
    const ulps = ulpsApart(actual, expected, width);
    if (!(ulps <= worst.ulps)) worst = { ulps, at: `${name}(${a}, ${b}) = ${actual}` };
  });
  return worst;
}

/** The largest error in ulps over every `f32`, beside the same function in `f64`. */
export async function worstSingleError(gpu: Context, name: MathName): Promise<number> {
  const fn = Math[name] as (x: number) => number;
  using worst = gpu.alloc(f32, 1).fill(0);
  kernel({ worst: ptr(f32) }, ({ worst }, thread) => {
    let largest = 0;
    for (let exponent = 0; exponent < 255; exponent++) {
      const whole = thread.f64(thread.x + (exponent > 0 ? 2 ** 23 : 0)) * (1 - 2 * thread.y);
      const x = whole * thread.f64(2) ** (Math.max(exponent, 1) - 150);
      const [actual, expected] = [fn(Math.fround(x)), fn(x)];
      const unit = 2 ** (Math.max(Math.floor(Math.log2(Math.abs(expected))), -126) - 23);
      const agree = actual === Math.fround(expected) ||
        (actual !== actual && expected !== expected);
      const error = Math.abs(actual - expected) / unit;
      if (!agree) largest = Math.max(largest, Math.fround(error));
    }
    if (!(largest <= worst[0]!)) thread.atomicMax(worst, 0, largest);
  }, { uses: { fn } }).launch({ worst }, { threads: [2 ** 23, 2] });
  return Math.max((await worst.read())[0]!, 0.5);
}
