// Every operation beside plain JavaScript.
import * as fc from "fast-check";
import { sizeOf } from "../../lib/tensor/shape.ts";
import { f16, f32, f64, i32, type NumberType, Tensor, u8 } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import {
  along,
  assertEqual,
  at,
  build,
  isFloat,
  lengths,
  plain,
  property,
  sample,
  seeds,
  shapes,
  types,
  upload,
} from "./support.ts";

const sumType = (type: NumberType) => isFloat(type) ? type : f64;
const sum = (line: number[]) => line.reduce((a, b) => a + b, 0);
const axisOf = (shape: readonly number[], pick: number) =>
  pick % (shape.length + 1) < shape.length ? pick % (shape.length + 1) : undefined;
const anyShape = (gpu: Parameters<typeof lengths>[0]) =>
  fc.oneof(shapes, lengths(gpu).map((length) => [length]));

/** A shape that stretches to `shape`. */
function shrunk(shape: readonly number[], bits: number): number[] {
  return shape.map((side, axis) => bits >> axis & 1 ? 1 : side).slice(
    (bits >> 8) % 3 === 0 ? 1 : 0,
  );
}

property(
  "map broadcasts its operands",
  30,
  (gpu) => ({ a: types, b: types, shape: anyShape(gpu), seed: seeds }),
  async (gpu, { a, b, shape, seed }) => {
    const [x, y] = [
      sample(a, shape, "edges", seed),
      sample(b, shrunk(shape, seed), "edges", seed + 1),
    ];
    const gain = seed % 7;
    const fn = (k: number, p: number, q: number) => p > q ? q : k > 3 ? p : -1;
    const actual = Tensor.map([gain, upload(gpu, x), upload(gpu, y)], fn, { type: f64 });
    // A variable that holds a float and a whole number is an f32.
    const width = a !== f64 && b !== f64 && (isFloat(a) || isFloat(b)) ? Math.fround : Number;
    await assertEqual(
      actual,
      build(f64, shape, (indexes) => width(fn(gain, at(x, indexes), at(y, indexes)))),
    );
  },
);

property(
  "generate gives each element its indexes",
  12,
  () => ({ type: types, shape: shapes }),
  async (gpu, { type, shape }) => {
    const fn = (...indexes: number[]) => indexes.reduce((total, index) => 7 * total + index, 3);
    await assertEqual(
      Tensor.generate(gpu, type, shape, fn),
      build(type, shape, (indexes) => fn(...indexes)),
    );
    await assertEqual(Tensor.zeros(gpu, type, shape), build(type, shape, () => 0));
  },
);

property(
  "sum and mean",
  30,
  (gpu) => ({ type: types, shape: anyShape(gpu), seed: seeds }),
  async (gpu, { type, shape, seed }) => {
    const x = sample(type, shape, isFloat(type) ? "small" : "wide", seed);
    const [tensor, axis] = [upload(gpu, x), axisOf(shape, seed)];
    await assertEqual(tensor.sum({ axis }), along(x, axis, sumType(type), sum));
    const mean = along(x, axis, sumType(type), (line) => sum(line) / line.length);
    await assertEqual(
      tensor.mean({ axis: axis === undefined ? axis : axis - shape.length }),
      mean,
      type === f16 ? 1e-3 : 0,
    );
  },
);

property(
  "min, max, argmin and argmax",
  30,
  (gpu) => ({ type: types, shape: anyShape(gpu), seed: seeds }),
  async (gpu, { type, shape, seed }) => {
    const x = sample(type, shape, (["small", "wide", "edges"] as const)[seed % 3], seed);
    const [tensor, axis, name] = [
      upload(gpu, x),
      axisOf(shape, seed >> 2),
      seed & 64 ? "min" : "max",
    ] as const;
    if ((axis === undefined ? x.data.length : shape[axis]) === 0) {
      return assert.throws(() => tensor[name]({ axis }), /of no elements/);
    }
    const extreme = (line: number[]) => line.reduce((a, b) => Math[name](a, b));
    await assertEqual(tensor[name]({ axis }), along(x, axis, type, extreme));
    const first = (line: number[], best = extreme(line)) =>
      line.findIndex((it) => it === best || it !== it);
    await assertEqual(tensor[`arg${name}`]({ axis }), along(x, axis, i32, first));
  },
);

property(
  "a reduction of a callback is that of its map",
  15,
  (gpu) => ({ type: fc.constantFrom(f32, u8), shape: anyShape(gpu), seed: seeds }),
  async (gpu, { type, shape, seed }) => {
    const [x, y] = [
      sample(type, shape, "small", seed),
      sample(type, shrunk(shape, seed), "small", seed + 1),
    ];
    const fn = (a: number, b: number) => (a - b) ** 2;
    const [squares, axis] = [
      build(f64, shape, (indexes) => fn(at(x, indexes), at(y, indexes))),
      axisOf(shape, seed),
    ];
    const operands = [upload(gpu, x), upload(gpu, y)] as const;
    await assertEqual(Tensor.sum(operands, fn, { axis }), along(squares, axis, sumType(type), sum));
    if (sizeOf(shape) === 0) return;
    const first = (line: number[]) => line.indexOf(line.reduce((a, b) => Math.max(a, b)));
    await assertEqual(Tensor.argmax(operands, fn, { axis }), along(squares, axis, i32, first));
  },
);

const REDUCERS: ((total: number, value: number, index: number) => number)[] = [
  (a, b) => a + b,
  (a, b) => a - b,
  (a, b, index) => 1 + a + b * b * index,
  (a, b) => Math.max(a, Math.abs(b)),
  (a, b) => a ^ b << 3,
  (a, b) => a * (b > 1 ? -1 : 1),
  (a, b) => (3 * a + b) % 1000,
  (a, b) => b - a,
  (a, b) => a > b ? a - 1 : b,
  (_, b) => b,
];

property(
  "reduce is a typed array's, whatever its function",
  40,
  (gpu) => ({
    type: fc.constantFrom(f32, u8),
    shape: anyShape(gpu),
    seed: seeds,
    fn: fc.constantFrom(...REDUCERS),
    initial: fc.constantFrom(undefined, 5, -0),
  }),
  async (gpu, { type, shape, seed, fn, initial }) => {
    const [x, axis] = [sample(type, shape, "small", seed), axisOf(shape, seed)];
    const run = () => upload(gpu, x).reduce(fn, initial, { axis });
    if (
      initial === undefined && (axis === undefined ? x.data.length : shape[axis]) === 0
    ) return assert.throws(run, TypeError);
    await assertEqual(
      run(),
      along(
        x,
        axis,
        f64,
        (line) => initial === undefined ? line.reduce(fn) : line.reduce(fn, initial),
      ),
    );
  },
);

property(
  "cumsum",
  15,
  (gpu) => ({ type: types, shape: anyShape(gpu), seed: seeds }),
  async (gpu, { type, shape, seed }) => {
    const x = sample(type, shape, isFloat(type) ? "small" : "wide", seed);
    let total = -0;
    await assertEqual(
      upload(gpu, x).cumsum(),
      plain(sumType(type), [x.data.length], Array.from(x.data, (it) => total += it)),
    );
  },
);

property(
  "filter",
  15,
  (gpu) => ({ type: types, shape: anyShape(gpu), seed: seeds }),
  async (gpu, { type, shape, seed }) => {
    const x = sample(type, shape, "edges", seed);
    const keep =
      [(it: number) => it, (it: number, index: number) => !(it > 0) && index % 3 === 0][seed % 2];
    const kept = x.data.filter(keep);
    await assertEqual(await upload(gpu, x).filter(keep), plain(type, [kept.length], kept));
  },
);

property(
  "toSorted and argsort",
  10,
  (gpu) => ({ type: types, shape: anyShape(gpu), seed: seeds }),
  async (gpu, { type, shape, seed }) => {
    const x = sample(type, shape, seed % 3 ? "edges" : "small", seed);
    await assertEqual(upload(gpu, x).toSorted(), plain(type, [x.data.length], x.data.toSorted()));
    const width = shape.at(-1) ?? 1;
    const places = Array.from(x.data.keys()).sort((i, j) => {
      const [a, b] = [x.data[i], x.data[j]];
      return Math.floor(i / width) - Math.floor(j / width) || +(a !== a) - +(b !== b) ||
        +(a > b) - +(a < b);
    });
    await assertEqual(
      upload(gpu, x).argsort(),
      plain(i32, shape, places.map((place) => place % width)),
    );
  },
);

property(
  "take",
  15,
  () => ({ type: types, shape: shapes, seed: seeds }),
  async (gpu, { type, shape, seed }) => {
    const [x, axis] = [
      sample(type, shape, "edges", seed),
      axisOf(shape.length > 5 ? [] : shape, seed),
    ];
    const side = axis === undefined ? x.data.length : shape[axis];
    const indices = build(
      i32,
      [side && 2, 3],
      ([i, j]) => (seed + 5 * i + j * j) % (2 * side) - side,
    );
    const place = (indexes: number[]) => (at(indices, indexes) + side) % side;
    const expected = axis === undefined
      ? build(type, indices.shape, (indexes) => x.data[place(indexes)])
      : build(
        type,
        shape.toSpliced(axis, 1, ...indices.shape),
        (all) => at(x, all.toSpliced(axis, 2, place(all.slice(axis, axis + 2)))),
      );
    await assertEqual(upload(gpu, x).take(upload(gpu, indices), { axis }), expected);
  },
);

property(
  "histogram",
  20,
  (gpu) => ({
    type: types,
    length: lengths(gpu),
    seed: seeds,
    bins: fc.constantFrom(1, 7, 10, 256, 5000),
    range: fc.constantFrom<[number, number] | undefined>(undefined, [0, 256], [-100.3, 70], [2, 2]),
  }),
  async (gpu, { type, length, seed, bins, range }) => {
    const x = sample(type, [length], seed % 2 ? "edges" : "small", seed);
    const finite = x.data.filter(Number.isFinite).sort();
    let [low, high] = range ?? [finite[0], finite.at(-1)!];
    if (low === high) [low, high] = [low - 0.5, high + 0.5];
    const round = type === f32 ? Math.fround : type === f16 ? Math.f16round : Number;
    const edges = Array.from(
      { length: bins + 1 },
      (_, bin) => round(bin === bins ? high : low + bin * ((high - low) / bins)),
    );
    const counts = new Int32Array(bins);
    let bin = 0;
    for (const value of finite.filter((it) => it >= edges[0] && it <= edges[bins])) {
      while (bin < bins - 1 && value >= edges[bin + 1]) bin++;
      counts[bin]++;
    }
    await assertEqual(upload(gpu, x).histogram({ bins, range }), plain(i32, [bins], counts));
  },
);

const matrices = fc.tuple(
  fc.constantFrom<number[]>([], [3]),
  fc.integer({ min: 15, max: 70 }),
  fc.integer({ min: 15, max: 130 }),
)
  .map(([batch, rows, columns]) => [...batch, rows, columns]);

property(
  "transpose, slice and reshape",
  25,
  () => ({
    type: types,
    shape: fc.oneof(shapes, matrices),
    seed: seeds,
    start: fc.integer({ min: -6, max: 6 }),
    end: fc.option(fc.integer({ min: -6, max: 70 }), { nil: undefined }),
  }),
  async (gpu, { type, shape, seed, start, end }) => {
    const x = sample(type, shape, "edges", seed), tensor = upload(gpu, x);
    await assertEqual(
      tensor.transpose(),
      build(type, shape.toReversed(), (indexes) => at(x, indexes.toReversed())),
    );
    await assertEqual(tensor.reshape([x.data.length]), { ...x, shape: [x.data.length] });
    if (shape.length === 0) return;
    const [axis, last] = [seed % shape.length, shape.length - 1];
    const swapped = (list: readonly number[]) => list.with(axis, list[last]).with(last, list[axis]);
    await assertEqual(
      tensor.transpose(swapped([...shape.keys()])),
      build(type, swapped(shape), (indexes) => at(x, swapped(indexes))),
    );
    const kept = Array.from({ length: shape[axis] }, (_, k) => k).slice(start, end);
    await assertEqual(
      tensor.slice(start, end, { axis }),
      build(
        type,
        shape.with(axis, kept.length),
        (indexes) => at(x, indexes.with(axis, kept[indexes[axis]])),
      ),
    );
  },
);

const sides = fc.constantFrom(0, 1, 3, 20, 33, 40, 68);

property(
  "matmul",
  20,
  () => ({
    type: fc.constantFrom(f32, f32, f64, f16, u8),
    m: sides,
    k: sides,
    n: sides,
    batch: fc.constantFrom<number[][]>([[], []], [[2], []], [[2, 1], [1]], [[1], [2]]),
    seed: seeds,
  }),
  async (gpu, { type, m, k, n, batch, seed }) => {
    const [a, b] = [
      sample(type, [...batch[0], m, k], "small", seed),
      sample(type, [...batch[1], k, n], "small", seed + 1),
    ];
    const shape = [...batch[0][0] === 1 ? batch[1] : batch[0], m, n];
    const expected = build(sumType(type), shape, (indexes) => {
      return sum(
        Array.from(
          { length: k },
          (_, step) => at(a, indexes.with(-1, step)) * at(b, indexes.with(-2, step)),
        ),
      );
    });
    await assertEqual(upload(gpu, a).matmul(upload(gpu, b)), expected);
  },
);

property(
  ".npy goes out and comes back",
  8,
  () => ({ type: types, shape: shapes, seed: seeds }),
  async (gpu, { type, shape, seed }) => {
    const x = sample(type, shape, "edges", seed);
    await assertEqual(Tensor.fromNpy(gpu, await upload(gpu, x).toNpy()), x);
  },
);
