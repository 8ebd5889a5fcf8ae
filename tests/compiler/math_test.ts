import {
  EDGES,
  LIBRARY_FUNCTIONS,
  sampleArguments,
  worstError,
} from "../../bench/math_functions.ts";
import { constPtr, f32, f64, i32, kernel, ptr } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { launched, sameAsReference } from "./support.ts";

for (const width of ["f32", "f64"] as const) {
  deviceTest(`Math's functions are within 4 ulp in ${width}, edges included`, async (gpu) => {
    const xs = [...sampleArguments(width, 1500, 1), ...EDGES.flatMap((x) => EDGES.map(() => x))];
    const ys = [...sampleArguments(width, 1500, 2), ...EDGES.flatMap(() => EDGES)];
    for (const name of LIBRARY_FUNCTIONS) {
      const { ulps, at } = await worstError(gpu, name, width, xs, ys);
      assert.ok(ulps <= 4, `${at} is ${ulps} ulp off`);
    }
  });

  deviceTest(`%, rounding, min and max are JavaScript's in ${width}`, async (gpu) => {
    const [type, List] = width === "f32" ? [f32, Float32Array] : [f64, Float64Array];
    const x = List.from([...EDGES, -2.5, 0.49999997, 0.49999999999999994, 8388609]);
    const out = new List(5 * x.length ** 2);
    await sameAsReference(
      gpu,
      { x: constPtr(type), out: ptr(type) },
      ({ x, out }, thread) => {
        const [a, b] = [x[thread.x], x[thread.y]];
        [a % b, Math.round(a), Math.sign(a), Math.min(a, b), Math.max(a, b)].forEach(
          (value, index) => {
            out[5 * (thread.y * x.length + thread.x) + index] = value;
          },
        );
      },
      { x, out },
      { threads: [x.length, x.length] },
    );
  });
}

deviceTest("exact powers, roots and logarithms come out exactly", async (gpu) => {
  const { out } = await launched(
    gpu,
    { out: ptr(f32), whole: ptr(i32) },
    ({ out, whole }, { x: k }) => {
      const results = [
        Math.log10(10 ** k),
        Math.log2(2 ** k),
        Math.cbrt(k ** 3),
        Math.pow(k * k, 0.5),
        Math.hypot(3 * k, 4 * k) / 5,
      ];
      results.forEach((value, index) => out[5 * k + index] = value - k);
      whole[k] = 7 ** k;
      out[5 * k] += whole[k] -
        Array.from({ length: 10 }, (_, n): number => n < k ? 7 : 1).reduce((a, b) => a * b);
    },
    { out: new Float32Array(55), whole: new Int32Array(11) },
    { threads: 11 },
  );
  assert.deepEqual([...out], Array(55).fill(0));
});

deviceTest("sumPrecise loses nothing to cancellation", async (gpu) => {
  const { x } = await launched(gpu, { x: ptr(f32) }, ({ x }) => {
    x[0] = (Math as unknown as { sumPrecise(terms: number[]): number }).sumPrecise([
      x[0],
      x[1],
      x[2],
      x[3],
    ]);
  }, { x: Float32Array.of(1e20, 0.25, -1e20, 2) });
  assert.equal(x[0], 2.25);
});

Deno.test("every member of Math but random compiles", () => {
  for (const name of Object.getOwnPropertyNames(Math).filter((name) => name !== "random")) {
    const call = name === "sumPrecise" ? "([x[0]])" : /^[a-z]/.test(name) ? "(x[0], x[1])" : "";
    const body = new Function(`return ({ x }) => { x[0] = Math.${name}${call}; }`)();
    assert.match(kernel({ x: ptr(f32) }, body).ptx, /st\.global\.f32/);
  }
});
