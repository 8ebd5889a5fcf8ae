import { MOST_POSITIONS } from "../compiler/infer/range_rules.ts";
import { Instruction } from "../compiler/lower/mod.ts";
import { ownKernel } from "../compiler/own_kernels.ts";
import { array, constPtr, ptr } from "../cuda/types/parameters.ts";
import { f16, f32, f64, i32, type NumberType } from "../cuda/types/scalars.ts";
import { Callback, widen } from "./callback.ts";
import { type Dense, isWhole, make } from "./dense.ts";
import { axesOf, Elements } from "./elements.ts";
import * as elementCode from "./kernels/elements.ts";
import { BLOCK, multiplyTile, SQUARE, type Tiling, USES } from "./kernels/matmul.ts";
import { stored } from "./map.ts";
import { fold, sumType } from "./reduce.ts";
import { broadcast, checkShape, coalesce, showShape, sizeOf, stretchedStrides } from "./shape.ts";

/** A result this narrow or this small would leave most of a tile, or of the device, idle. */
const NARROW = 4;
const SMALL = 1024;

const TIMES = new Callback("", (a: number, b: number) => a * b);
const WIDE_TIMES = new Callback("", (a: number, b: number) => widen(a) * b, { widen });

/** NumPy's, but that a sum of whole numbers is an `f64`. */
function resultType(a: NumberType, b: NumberType): NumberType {
  if (isWhole(a) && isWhole(b)) return f64;
  const bytes = Math.max(...[a, b].map((type) => isWhole(type) ? 2 * type.size : type.size));
  return bytes === 2 ? f16 : bytes === 4 ? f32 : f64;
}

/** As NumPy's: a vector is a row on the left and a column on the right, and batches broadcast. */
export function matmul(a: Dense, b: Dense): Dense {
  const [left, right] = [
    a.shape.length === 1 ? [1, ...a.shape] : a.shape,
    b.shape.length === 1 ? [...b.shape, 1] : b.shape,
  ];
  const [[m = 0, k], [otherK, n = 0]] = [left.slice(-2), right.slice(-2)];
  const batch = broadcast([left.slice(0, -2), right.slice(0, -2)]);
  if (k === undefined || k !== otherK || !batch) {
    throw new RangeError(
      `Cannot multiply ${showShape(a.shape)} by ${showShape(b.shape)}: ` +
        (batch
          ? "the first must have as many columns as the second has rows"
          : "their batches do not broadcast"),
    );
  }
  const shape = checkShape("multiply", [
    ...batch,
    ...a.shape.length > 1 ? [m] : [],
    ...b.shape.length > 1 ? [n] : [],
  ]);
  const type = resultType(a.buffer.type, b.buffer.type);
  const { context: gpu } = a.buffer;
  const [walkA, walkB] = [left, right].map((it) =>
    stretchedStrides(it, [...batch, 0, 0]).slice(0, -2)
  ) as [number[], number[]];

  const terms = [...batch, m, k, n];
  if ((Math.min(m, n) <= NARROW || m * n <= SMALL) && sizeOf(terms) <= MOST_POSITIONS) {
    const operands = [{ buffer: a.buffer, strides: [...walkA, k, 1, 0] }, {
      buffer: b.buffer,
      strides: [...walkB, 0, n, 1],
    }];
    const products = new Elements(gpu, terms, operands, type === f64 ? WIDE_TIMES : TIMES);
    const { buffer } = fold(products, "+", sumType(type), batch.length + 1);
    if (type !== f16) return { buffer, shape };
    using _ = buffer;
    return stored(Elements.of({ buffer, shape }), type);
  }

  const joined = coalesce(batch, [walkA, walkB]);
  const axes = axesOf(joined.shape);
  const isAligned = k % 4 === 0 && n % 4 === 0;
  // Large tiles do more for each load, but there must be enough of them to fill the device.
  const isLarge = type !== f64 && Math.min(m, n) > SQUARE &&
    sizeOf(shape) >= gpu.device.multiprocessors * (2 * SQUARE) ** 2;
  const key = [a.buffer.type.name, b.buffer.type.name, isAligned, isLarge, axes.rank].join();
  const kernel = ownKernel("matmul", key, () => {
    const tiling: Tiling = {
      type: sumType(type),
      squares: isLarge ? [0, SQUARE] : [0],
      depth: isLarge ? 8 : 16,
      isAligned,
      fma: new Instruction("fma", 3) as never,
    };
    const walk = array(i32, axes.rank + 1);
    const sides = { m: i32, n: i32, k: i32, tilesDown: i32, tilesAcross: i32 };
    return {
      parameters: {
        a: constPtr(a.buffer.type),
        b: constPtr(b.buffer.type),
        out: ptr(type),
        ...sides,
        axes: axes.type,
        walkA: walk,
        walkB: walk,
      },
      uses: { ...elementCode.USES, ...USES, tiling },
      leastBlocks: 2,
      body: (args, thread) => multiplyTile(tiling, args, thread),
    };
  });
  const tile = isLarge ? 2 * SQUARE : SQUARE;
  const [tilesDown, tilesAcross] = [Math.ceil(m / tile), Math.ceil(n / tile)];
  const [toA, toB] = joined.strides.map((strides) => [...axes.padded(strides), 0]);
  return make(gpu, type, shape, (out) => {
    if (out.length === 0) return;
    kernel.launch(
      {
        a: a.buffer,
        b: b.buffer,
        out,
        m,
        n,
        k,
        tilesDown,
        tilesAcross,
        axes: axes.value,
        walkA: toA,
        walkB: toB,
      },
      { grid: sizeOf(batch) * tilesDown * tilesAcross, block: BLOCK },
    );
  });
}
