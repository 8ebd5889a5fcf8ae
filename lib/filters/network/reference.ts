// The network in plain loops. Its results are stored by row, column and channel.
import type { Checkpoint } from "../../base/checkpoint.ts";
import {
  CHANNELS,
  type Extent,
  GROUP,
  halved,
  HEAD,
  LAYER_WEIGHTS,
  LAYERS,
  OUTPUTS,
} from "./layers.ts";

interface Result extends Extent {
  readonly values: Float32Array;
}

/** Runs the network on inputs of at most the `largest` extent. */
export function networkOnHost(
  weights: Float16Array,
  largest: Extent,
): (
  inputs: Float16Array,
  outputs: Float32Array,
  extent: Extent,
  breathe?: Checkpoint,
) => Promise<void> {
  const byInput = LAYERS.map((_, layer) => orderedByInput(weights.subarray(layer * LAYER_WEIGHTS)));
  const head = Float64Array.from(weights.subarray(HEAD));
  const allocate = ({ width, height }: Extent): Float32Array =>
    new Float32Array(width * height * CHANNELS);
  const stores = LAYERS.map(({ level }) => allocate(halved(largest, level)));
  const gathered = allocate(largest);

  return async (inputs, outputs, extent, breathe) => {
    const results: Result[] = [];
    for (const [layer, { level, from, plus }] of LAYERS.entries()) {
      const input = { ...halved(extent, level), values: gathered };
      if (from === undefined) ungroup(inputs, input);
      else {
        gather(results[from]!, LAYERS[from]!.level < level, input);
        if (plus !== undefined) addDoubled(results[plus]!, input);
      }
      for (let y = 0; y < input.height; y++) {
        convolveRow(input, y, byInput[layer]!, from === undefined, stores[layer]!);
        await breathe?.();
      }
      results.push({ ...input, values: stores[layer]! });
    }
    weigh(results.at(-1)!, head, outputs);
  };
}

/** By tap, input and output, so that an input that is 0 skips a run of them. */
function orderedByInput(weights: Float16Array): Float64Array {
  return new Float64Array(LAYER_WEIGHTS).map((_, at) => {
    const output = at % CHANNELS, input = Math.floor(at / CHANNELS) % CHANNELS;
    return weights[at - at % CHANNELS ** 2 + output * CHANNELS + input]!;
  });
}

function ungroup(inputs: Float16Array, { width, height, values }: Result): void {
  for (let first = 0, at = 0; first < CHANNELS; first += GROUP) {
    for (let place = 0; place < width * height; place++) {
      for (let i = 0; i < GROUP; i++) values[place * CHANNELS + first + i] = inputs[at++]!;
    }
  }
}

function gather(from: Result, isLarger: boolean, { width, height, values }: Result): void {
  const source = from.values;
  if (!isLarger) return values.set(source.subarray(0, width * height * CHANNELS));
  for (let y = 0, at = 0; y < height; y++) {
    const down = 2 * y + 1 < from.height ? from.width * CHANNELS : 0;
    for (let x = 0; x < width; x++) {
      const right = 2 * x + 1 < from.width ? CHANNELS : 0;
      const first = 2 * (y * from.width + x) * CHANNELS;
      for (let i = first; i < first + CHANNELS; i++) {
        values[at++] =
          (source[i]! + source[i + right]! + source[i + down]! + source[i + down + right]!) / 4;
      }
    }
  }
}

function addDoubled(from: Result, { width, height, values }: Result): void {
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = ((y >> 1) * from.width + (x >> 1)) * CHANNELS;
      for (let i = 0; i < CHANNELS; i++) values[at++]! += from.values[first + i]!;
    }
  }
}

// The inputs around one position that are not 0, and where each one's weights start.
const active = new Float64Array(9 * CHANNELS);
const starts = new Int32Array(9 * CHANNELS);

function listActive({ width, height, values }: Result, x: number, y: number, all: boolean): number {
  const floor = all ? -Infinity : 0;
  const left = Math.max(x - 1, 0), length = (Math.min(x + 2, width) - left) * CHANNELS;
  let count = 0;
  for (let row = Math.max(y - 1, 0); row < Math.min(y + 2, height); row++) {
    const first = (row * width + left) * CHANNELS;
    const firstWeight = (3 * (row - y + 1) + left - x + 1) * CHANNELS * CHANNELS;
    for (let i = 0; i < length; i++) {
      const value = active[count] = values[first + i]!;
      starts[count] = firstWeight + i * CHANNELS;
      count += Number(value > floor); // A branch here would be mispredicted half of the time.
    }
  }
  return count;
}

function convolveRow(
  input: Result,
  y: number,
  weights: Float64Array,
  isFirst: boolean,
  sums: Float32Array,
): void {
  const { width, values } = input, start = y * width * CHANNELS, end = start + width * CHANNELS;
  if (isFirst) sums.fill(0, start, end);
  else sums.set(values.subarray(start, end), start);
  for (let x = 0; x < width; x++) {
    addProducts(weights, listActive(input, x, y, isFirst), sums, start + x * CHANNELS);
  }
}

/** Eight sums at a time, which is as many as stay in registers. */
function addProducts(
  weights: Float64Array,
  count: number,
  sums: Float32Array,
  first: number,
): void {
  for (let output = 0; output < CHANNELS; output += 8) {
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let i = 0; i < count; i++) {
      const value = active[i]!, at = starts[i]! + output & 0xffff;
      a += value * weights[at]!;
      b += value * weights[at + 1]!;
      c += value * weights[at + 2]!;
      d += value * weights[at + 3]!;
      e += value * weights[at + 4]!;
      f += value * weights[at + 5]!;
      g += value * weights[at + 6]!;
      h += value * weights[at + 7]!;
    }
    const at = first + output;
    sums[at]! += a;
    sums[at + 1]! += b;
    sums[at + 2]! += c;
    sums[at + 3]! += d;
    sums[at + 4]! += e;
    sums[at + 5]! += f;
    sums[at + 6]! += g;
    sums[at + 7]! += h;
  }
}

function weigh({ width, height, values }: Result, head: Float64Array, outputs: Float32Array): void {
  for (let row = 0; row < OUTPUTS * height; row++) {
    const y = Math.floor(row / OUTPUTS), weights = row % OUTPUTS * 2 * CHANNELS;
    for (let x = 0; x < width; x++) {
      let sum = 0;
      for (let i = 0; i < CHANNELS; i++) {
        const value = values[(y * width + x) * CHANNELS + i]!;
        sum += value * head[weights + Number(value < 0) * CHANNELS + i]!;
      }
      outputs[row * width + x] = sum;
    }
  }
}
