// The shape of the network that both neural filters use. It has no biases, so its result scales with
// its input, and one set of weights serves every depth. training/train.py has it in PyTorch.

/** The channels of the input, and of every layer. */
export const CHANNELS = 32;
/** They are stored in groups of this many: by group, row, column and channel. */
export const GROUP = 8;
/** A layer's weights, by row and column of its 3x3, output and input. */
export const LAYER_WEIGHTS = 9 * CHANNELS * CHANNELS;
/** The values that the network gives for each position. They are stored as two rows. */
export const OUTPUTS = 2;

/**
 * A layer takes an earlier one's result, halved if that is larger, plus a smaller one's, doubled. To
 * that it adds a convolution of its positive part. The first is only a convolution of the input.
 */
export interface Layer {
  /** How many times its size has been halved. */
  readonly level: number;
  readonly from?: number;
  readonly plus?: number;
}

/** After the last, each output weighs the channels: one way if positive, and another if negative. */
export const LAYERS: readonly Layer[] = [
  { level: 0 },
  { level: 1, from: 0 },
  { level: 2, from: 1 },
  { level: 2, from: 2 },
  { level: 1, from: 1, plus: 3 },
  { level: 1, from: 4 },
  { level: 0, from: 0, plus: 5 },
  { level: 0, from: 6 },
];

/** Where those last weights lie, after the layers': by output, sign (positive first) and channel. */
export const HEAD = LAYERS.length * LAYER_WEIGHTS;

/** The positions across and down. */
export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** The extent of a level. */
export function halved({ width, height }: Extent, level: number): Extent {
  return { width: Math.ceil(width / 2 ** level), height: Math.ceil(height / 2 ** level) };
}

/** Weights, from the text that training writes. */
export function decodeWeights(base64: string): Float16Array {
  return new Float16Array(Uint8Array.fromBase64(base64).buffer);
}
