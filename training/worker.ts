// Runs episodes through the product's own motion and input code, and writes tiles of the result.
// A tile is 48 rows of 96 positions, each of 34 halves: the inputs, then the right outputs.
import { CHANNELS, GROUP, OUTPUTS } from "../lib/filters/network/layers.ts";
import { CODE } from "../lib/filters/passes/channels.ts";
import { HOST, type Machine, machineOn } from "../lib/filters/passes/machine.ts";
import { DEINTERLACING, DENOISING, Restorer, type Task } from "../lib/filters/restore/restorer.ts";
import type { DeviceFrame } from "../lib/image/device_frame.ts";
import type { FrameFormat } from "../lib/image/format.ts";
import type { Frame } from "../lib/image/frame.ts";
import { Context, DeviceBuffer } from "../mod.ts";
import { Random } from "../tests/support/random.ts";
import { type Episode, fieldEpisode, noiseEpisode } from "./episodes.ts";
import { type Footage, framesOf } from "./footage.ts";
import { chance, FORMAT } from "./scenes.ts";

/** One Worker's share. */
export interface Order {
  readonly filter: "deinterlace" | "denoise";
  readonly footage: readonly Footage[];
  readonly seeds: readonly number[];
  readonly folder: string;
  readonly usesGpu: boolean;
}

const [WIDTH, HEIGHT] = [96, 48];
const VALUES = CHANNELS + OUTPUTS;
const PICTURES_EACH = 4;

/** `inputs` is what the network was given for a plane of picture `number`. */
function* tilesOf(
  { given, truth, firstKeep }: Episode,
  number: number,
  plane: number,
  inputs: Uint16Array,
): Generator<Uint8Array> {
  const from = given[number]!.planes[plane]!, to = truth[number]!.planes[plane]!;
  const { width } = from, height = from.height / 2;
  const missing = firstKeep === undefined ? undefined : 1 - (firstKeep + number) % 2;
  for (let top = 0; top < height; top += HEIGHT) {
    for (let left = 0; left < width; left += WIDTH) {
      const tile = new Float16Array(WIDTH * HEIGHT * VALUES), bits = new Uint16Array(tile.buffer);
      for (let y = top, at = 0; y < top + HEIGHT; y++) {
        for (let x = left; x < left + WIDTH; x++) {
          for (let group = 0; group < CHANNELS / GROUP; group++) {
            const first = ((group * height + y) * width + x) * GROUP;
            for (let i = 0; i < GROUP; i++) bits[at++] = inputs[first + i]!;
          }
          for (let output = 0; output < OUTPUTS; output++) {
            const row = 2 * y + (missing ?? output);
            tile[at++] = CODE * (to.data[row * to.stride + x]! - from.data[row * from.stride + x]!);
          }
        }
      }
      yield new Uint8Array(tile.buffer);
    }
  }
}

/** A restorer whose network only notes its inputs. A GPU makes it quicker, but is not needed. */
function recorder(gpu: Context | undefined, format: FrameFormat, task: Task) {
  const machine = (gpu ? machineOn(gpu, new DisposableStack()) : HOST) as Machine<
    Frame | DeviceFrame
  >;
  const frame = machine.allocFrame(format), seen: Uint16Array[] = [];
  const restorer = new Restorer(machine, format, task, (inputs, _, { width, height }) => {
    const copy = new Float16Array(width * height * CHANNELS);
    if (inputs instanceof DeviceBuffer) {
      gpu!.stream.copy({ from: inputs.view(0, copy.length), to: copy });
      gpu!.stream.synchronize();
    } else copy.set(inputs.subarray(0, copy.length));
    seen.push(new Uint16Array(copy.buffer));
  });
  return {
    take(number: number, picture: Frame, keep: number): void {
      frame.copyFrom(picture);
      restorer.take(number, frame, keep);
    },
    /** By plane. */
    async inputsOf(number: number, end: number): Promise<Uint16Array[]> {
      await restorer.restore(number, end, frame);
      return seen.splice(0);
    },
  };
}

async function* samplesOf(
  episode: Episode,
  restorer: ReturnType<typeof recorder>,
  random: Random,
): AsyncGenerator<Uint8Array> {
  const { given, firstKeep } = episode, end = given.length;
  // Mostly from the middle, since most of a real clip is far from its ends.
  const spare = Math.max(end - PICTURES_EACH, 0);
  const first = chance(random, 0.15) ? random.pick([0, spare]) : spare >> 1;
  let taken = Math.max(first - 2, 0);
  for (let number = first; number < Math.min(first + PICTURES_EACH, end); number++) {
    for (; taken < Math.min(number + 3, end); taken++) {
      restorer.take(taken, given[taken]!, ((firstKeep ?? 0) + taken) % 2);
    }
    const seen = await restorer.inputsOf(number, end);
    for (const plane of [0, random.int(1, 2)]) yield* tilesOf(episode, number, plane, seen[plane]!);
  }
}

addEventListener("message", async (event) => {
  const { filter, footage, seeds, folder, usesGpu } = (event as MessageEvent<Order>).data;
  const library = footage.map(framesOf);
  using gpu = usesGpu ? Context.open() : undefined;
  const restorer = recorder(gpu, FORMAT, filter === "denoise" ? DENOISING : DEINTERLACING);
  for (const seed of seeds) {
    const random = new Random(seed);
    const episode = await (filter === "denoise" ? noiseEpisode : fieldEpisode)(library, random);
    await Deno.writeFile(
      `${folder}/${seed}.f16`,
      ReadableStream.from(samplesOf(episode, restorer, random)),
    );
  }
  close();
});
