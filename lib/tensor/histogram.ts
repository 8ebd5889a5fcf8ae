// Counts in bins of equal width, with NumPy's edges.
import { type OwnKernel, ownKernel } from "../compiler/own_kernels.ts";
import { constPtr, optional, ptr } from "../cuda/types/parameters.ts";
import { f16, f32, f64, i32, i8, type NumberType, u32 } from "../cuda/types/scalars.ts";
import { Callback } from "./callback.ts";
import { type Dense, make } from "./dense.ts";
import { Elements } from "./elements.ts";
import { type Binning, BLOCK, countInBins, USES } from "./kernels/histogram.ts";
import { fold } from "./reduce.ts";

const BLOCKS_IN_MULTIPROCESSOR = 8;
const VALUES_IN_THREAD = 16;

function kernelFor(type: NumberType): OwnKernel {
  return ownKernel("histogram", type.name, () => {
    const binning: Binning = {
      round: type === f32 ? Math.fround : type === f16 ? Math.f16round : (edge) => edge,
      isBytes: type.size === 1,
      isSigned: type === i8,
    };
    const ends = optional(constPtr(f64));
    return {
      parameters: {
        values: constPtr(type),
        words: optional(constPtr(u32)),
        counts: ptr(i32),
        least: ends,
        greatest: ends,
        low: f64,
        high: f64,
      },
      uses: { ...USES, binning },
      body: (args, thread) => countInBins(binning, args, thread),
    };
  });
}

const IF_FINITE = new Callback("", (value: number, otherwise: number) => {
  return Number.isFinite(value) ? value : otherwise;
});

/** The least or the greatest of the finite values. */
function finiteExtreme(values: Dense, operation: "min" | "max"): Dense["buffer"] {
  const operands = [values, operation === "min" ? Infinity : -Infinity];
  const elements = new Elements(values.buffer.context, values.shape, operands, IF_FINITE, true);
  return fold(elements, operation, f64).buffer;
}

/** The default range is from the least finite value to the greatest. */
export function histogram(input: Dense, bins: number, range?: readonly [number, number]): Dense {
  const { buffer: values } = input;
  const { type, length, context: gpu } = values;
  using least = range ? null : finiteExtreme(input, "min");
  using greatest = range ? null : finiteExtreme(input, "max");
  const [low, high] = range ?? [0, 0];
  const words = type.size === 1 ? values.view(0, length - length % 16).as(u32) : null;
  // Just enough blocks to fill the device, since each adds its own counts to the total.
  const most = gpu.device.multiprocessors * BLOCKS_IN_MULTIPROCESSOR;
  const grid = Math.max(1, Math.min(most, Math.ceil(length / (BLOCK * VALUES_IN_THREAD))));
  return make(gpu, i32, [bins], (counts) => {
    const args = { values, words, counts: counts.fill(0), least, greatest, low, high };
    kernelFor(type).launch(args, { grid, block: BLOCK });
  });
}
