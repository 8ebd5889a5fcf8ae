// What the neural filters share: a window of pictures, the motion between them, and the network.
import { checkpoint } from "../../base/checkpoint.ts";
import { f16, f32 } from "../../cuda/types/parameters.ts";
import type { FrameFormat } from "../../image/format.ts";
import { MotionFinder, showsMotion } from "../motion/finder.ts";
import { CHANNELS, type Extent, OUTPUTS } from "../network/layers.ts";
import type { Network } from "../network/mod.ts";
import { type ChannelLayout, channelLayouts, moveChannel } from "../passes/channels.ts";
import type { Machine, Memory } from "../passes/machine.ts";
import type { Pass } from "../passes/pass.ts";
import { fieldInputsPass, type inputParams, noiseInputsPass, OFFSETS } from "./inputs.ts";
import { fieldResultPass, noiseResultPass, type resultParams } from "./results.ts";

/** What sets one neural filter apart. */
export interface Task {
  readonly inputs: Pass<typeof inputParams>;
  readonly result: Pass<typeof resultParams>;
  readonly leavesAlpha: boolean;
  /** Its weights are a module of their own, which only a job that needs them loads. */
  loadWeights(): Promise<{ weights: string }>;
}

export const DEINTERLACING: Task = {
  inputs: fieldInputsPass,
  result: fieldResultPass,
  leavesAlpha: false,
  loadWeights: () => import("./generated/deinterlace.ts"),
};

export const DENOISING: Task = {
  inputs: noiseInputsPass,
  result: noiseResultPass,
  leavesAlpha: true,
  loadWeights: () => import("./generated/denoise.ts"),
};

// Two pictures either side of a frame's two fields.
const SLOTS = 6;

/** The network's positions for a picture. */
export function extentOf({ width, height }: Extent): Extent {
  return { width, height: Math.ceil(height / 2) };
}

/** Takes a clip's pictures by their numbers, and restores each from those around it. */
export class Restorer<F> {
  readonly #machine: Machine<F>;
  readonly #task: Task;
  readonly #network: Network;
  readonly #channels: readonly { channel: ChannelLayout; pictures: Memory<typeof f32> }[];
  readonly #keeps: number[] = Array(SLOTS).fill(0);
  readonly #motion: MotionFinder<F>;
  readonly #inputs: Memory<typeof f16>;
  readonly #corrections: Memory<typeof f32>;
  readonly #result: Memory<typeof f32>;

  constructor(machine: Machine<F>, format: FrameFormat, task: Task, network: Network) {
    this.#machine = machine;
    this.#task = task;
    this.#network = network;
    this.#channels = channelLayouts(format).map((channel) => (
      { channel, pictures: machine.alloc(f32, SLOTS * channel.width * channel.height) }
    ));
    this.#motion = new MotionFinder(machine, format, SLOTS);
    const { width, height } = extentOf(format);
    this.#inputs = machine.alloc(f16, width * height * CHANNELS);
    this.#corrections = machine.alloc(f32, width * height * OUTPUTS);
    this.#result = machine.alloc(f32, format.width * format.height);
  }

  /** Takes a picture in place of the sixth before it. `keep` is the parity of a field's own rows. */
  take(number: number, frame: F, keep = 0): void {
    const slot = number % SLOTS;
    this.#keeps[slot] = keep;
    for (const { channel, pictures } of this.#channels) {
      const start = slot * channel.width * channel.height;
      moveChannel(this.#machine, "unpack", { frame, channel, picture: pictures, start });
      if (showsMotion(channel)) this.#motion.put(slot, pictures, start);
    }
  }

  /** Fills `frame`. The pictures within two of it, and before `end`, must have been taken. */
  async restore(
    number: number,
    end: number,
    frame: F,
    { strength = 1, signal }: { strength?: number; signal?: AbortSignal } = {},
  ): Promise<void> {
    const machine = this.#machine, task = this.#task, breathe = checkpoint(signal);
    const inputs = this.#inputs, corrections = this.#corrections, result = this.#result;
    const slot = number % SLOTS, keep = this.#keeps[slot]!;
    // Beyond an end of the clip, the picture as far the other way stands in, or else a nearer one.
    const slots = OFFSETS.map((offset) =>
      [offset, -offset, offset / 2, -offset / 2, 0].map((step) => number + step)
        .find((other) => Number.isInteger(other) && other >= 0 && other < end)! % SLOTS
    );
    const otherKeeps = slots.map((other) => this.#keeps[other]!);
    this.#motion.find(slot, slots);
    const { vectors, level: blocks } = this.#motion;

    for (const { channel, pictures } of this.#channels) {
      const { width, height, shiftX, shiftY } = channel;
      const own = slot * width * height, others = slots.map((other) => other * width * height);
      if (channel.name === "a" && task.leavesAlpha) {
        moveChannel(machine, "pack", { frame, channel, picture: pictures, start: own });
        continue;
      }
      await breathe();
      const extent = extentOf(channel), common = { pictures, width, height, own, others, keep };
      machine.run(
        task.inputs,
        { ...common, otherKeeps, vectors, blocks, shiftX, shiftY, inputs },
        [extent.width, extent.height, slots.length],
      );
      await this.#network(inputs, corrections, extent, breathe);
      machine.run(task.result, { ...common, corrections, strength, result }, [width, height]);
      moveChannel(machine, "pack", { frame, channel, picture: result });
    }
  }
}
