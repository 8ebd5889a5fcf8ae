// Tensors as plain JavaScript has them, and random ones for property tests.
import * as fc from "fast-check";
import { uniform } from "../../lib/compiler/random.ts";
import { hostArray } from "../../lib/cuda/types/scalars.ts";
import { sizeOf } from "../../lib/tensor/shape.ts";
import {
  type Context,
  f16,
  f32,
  f64,
  i16,
  i32,
  i8,
  type NumberType,
  Tensor,
  u16,
  u32,
  u8,
} from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";

export const TYPES: NumberType[] = [f32, f64, i32, u32, u8, i8, u16, i16, f16];

export interface Plain {
  readonly type: NumberType;
  readonly shape: readonly number[];
  readonly data: Float64Array;
}

export const isFloat = ({ name }: NumberType) => name.startsWith("f");

export function plain(
  type: NumberType,
  shape: readonly number[],
  values: ArrayLike<number>,
): Plain {
  const data = hostArray(type, new ArrayBuffer(sizeOf(shape) * type.size)) as Float64Array;
  data.set(values);
  return { type, shape, data };
}

/** "small" sums exactly in any order. "edges" has NaN, both zeros and the ends of each type. */
export type Values = "small" | "wide" | "edges";

const EDGES = [NaN, -NaN, 0, -0, Infinity, -Infinity, 1e-42, -1, 2 ** 31, 2 ** 31 - 1, 127, 128];

export function sample(
  type: NumberType,
  shape: readonly number[],
  values: Values,
  seed: number,
): Plain {
  return plain(
    type,
    shape,
    Array.from({ length: sizeOf(shape) }, (_, at) => {
      const [u, v] = [uniform(seed, 0, at, 0, 0), uniform(seed, 1, at, 0, 0)];
      if (values === "small") return Math.floor(4 * u) - (type.name[0] === "u" ? 0 : 1);
      if (values === "edges" && v < 0.3) return EDGES[Math.floor(u * EDGES.length)];
      return isFloat(type) ? (u - 0.4) * 1000 * v : Math.floor((u + v * 2 ** -24) * 2 ** 32);
    }),
  );
}

export const upload = (gpu: Context, { data, shape }: Plain): Tensor =>
  Tensor.from(gpu, data, shape);

export const types = fc.constantFrom(...TYPES);
export const seeds = fc.nat();

/** Empty, single, and either side of a warp, a quad, a tile and a span. */
export function lengths(gpu: Context): fc.Arbitrary<number> {
  const large = gpu.emulated ? [] : [16383, 16384, 16385, 70_001];
  return fc.oneof(
    fc.constantFrom(0, 1, 2, 3, 4, 5, 31, 33, 64, 257, 4095, 4096, 4097, ...large),
    fc.nat(300),
  );
}

/** Up to six axes, one of which may be long. */
export const shapes = fc.tuple(
  fc.array(fc.constantFrom<number>(2, 1, 3, 4, 2, 5, 0, 1, 3), { maxLength: 5 }),
  fc.nat(),
  fc.constantFrom(undefined, 1, 17, 64, 67, 132),
)
  .map(([sides, at, long]) =>
    long && sizeOf(sides) < 40 ? sides.toSpliced(at % (sides.length + 1), 0, long) : sides
  );

export function unravel(at: number, shape: readonly number[]): number[] {
  return shape.map((side, axis) => Math.floor(at / sizeOf(shape.slice(axis + 1))) % side);
}

/** The element at `indexes`, which may be those of a shape that it is stretched to. */
export function at({ shape, data }: Plain, indexes: readonly number[]): number {
  return data[
    shape.reduce((offset, side, axis) => offset * side + indexes.at(axis - shape.length)! % side, 0)
  ];
}

export function build(
  type: NumberType,
  shape: readonly number[],
  value: (indexes: number[]) => number,
): Plain {
  return plain(
    type,
    shape,
    Array.from({ length: sizeOf(shape) }, (_, at) => value(unravel(at, shape))),
  );
}

/** `fn` of each line along an axis, or of everything. */
export function along(
  input: Plain,
  axis: number | undefined,
  type: NumberType,
  fn: (line: number[]) => number,
): Plain {
  if (axis === undefined) return plain(type, [], [fn([...input.data])]);
  return build(type, input.shape.toSpliced(axis, 1), (indexes) => {
    return fn(
      Array.from({ length: input.shape[axis] }, (_, k) => at(input, indexes.toSpliced(axis, 0, k))),
    );
  });
}

export async function assertEqual(actual: Tensor, expected: Plain, tolerance = 0): Promise<void> {
  using _ = actual;
  assert.deepEqual([actual.type.name, actual.shape], [expected.type.name, expected.shape]);
  const values = await actual.read();
  assert.equal(values.length, expected.data.length);
  const wrong = expected.data.findIndex((value, at) => {
    return !Object.is(values[at], value) &&
      !(tolerance > 0 && Math.abs(values[at] - value) <= tolerance * Math.abs(value));
  });
  assert.equal(wrong, -1, `element ${wrong} is ${values[wrong]}, not ${expected.data[wrong]}`);
}

/** A seeded property. The emulator does half the runs, and WEFT_TENSOR_RUNS multiplies them. */
export function property<T extends object>(
  name: string,
  runs: number,
  inputs: (gpu: Context) => { [K in keyof T]: fc.Arbitrary<T[K]> },
  holds: (gpu: Context, given: T) => Promise<void>,
): void {
  deviceTest(name, async (gpu) => {
    const given = fc.noBias(fc.record(inputs(gpu) as never)) as fc.Arbitrary<T>;
    await fc.assert(fc.asyncProperty(given, (values) => holds(gpu, values)), {
      numRuns: (gpu.emulated ? Math.ceil(runs / 2) : runs) *
        Number(Deno.env.get("WEFT_TENSOR_RUNS") ?? 1),
      seed: Number(Deno.env.get("WEFT_SEED") ?? 1),
      endOnFailure: true,
    });
  });
}
