// What each network learns from: pictures as the restorer takes them, and what they should become.
import { SILENT } from "../lib/base/log.ts";
import { clamp } from "../lib/filters/passes/pass.ts";
import type { Frame } from "../lib/image/frame.ts";
import { deinterlace, videoOf } from "../lib/video/mod.ts";
import type { Random } from "../tests/support/random.ts";
import { frameFrom, interlaced, lowPassed, type Noise, noisy } from "./damage.ts";
import { afterMpeg2 } from "./footage.ts";
import { between, chance, type Library, scaled, scene } from "./scenes.ts";

export interface Episode {
  readonly given: readonly Frame[];
  readonly truth: readonly Frame[];
  /** For fields, the parity of the first one's rows. */
  readonly firstKeep?: number;
}

/** Blanking and bars, which stay put while the picture moves, and may end partway along a line. */
function withBorders(pictures: readonly Frame[], random: Random): Frame[] {
  const [left, right, top, bottom] = [0, 1, 2, 3].map(() =>
    random.pick([0, 0, 1, 1, 2, between(random, 0, 10)])
  );
  const lineEnd = random.pick([1, 1, random.float()]), cover = random.pick([1, 1, random.float()]);
  const isLeft = lineEnd === 1 || chance(random, 0.5);
  const level = random.pick([16, 16, 0, random.int(0, 255)]);
  return pictures.map(({ format, planes }) =>
    frameFrom(format, (codes, plane) => {
      const { data, width, height } = planes[plane]!, step = plane === 0 ? 1 : 2;
      for (let y = 0, at = 0; y < height; y++) {
        for (let x = 0; x < width; x++, at++) {
          const ends = (x < lineEnd * width) === isLeft
            ? Math.max(top! / step - y, bottom! / step - (height - 1 - y))
            : 0;
          const share = cover *
            clamp(Math.max(ends, left! / step - x, right! / step - (width - 1 - x)), 0, 1);
          codes[at] = data[at]! + share * ((plane === 0 ? level : 128) - data[at]!);
        }
      }
    })
  );
}

export async function fieldEpisode(library: Library, random: Random): Promise<Episode> {
  let truth = scene(library, chance(random, 0.02) ? 2 : 10, random);
  if (chance(random, 0.35)) truth = withBorders(truth, random);
  if (chance(random, 0.3)) {
    const [down, across] = [
      random.pick([0.25, between(random, 0.05, 0.25)]),
      random.pick([0, 0, 0.15]),
    ];
    truth = truth.map((frame) => lowPassed(frame, down, across));
  }
  const firstKeep = random.int(0, 1), fieldOrder = firstKeep ? "bff" : "tff";
  let frames = interlaced(truth, fieldOrder);
  if (chance(random, 0.35)) {
    const grain = { sigma: scaled(random, 0.7, 5), across: random.pick([[1], [1], [1, 2, 1]]) };
    frames = frames.map((frame) =>
      noisy(frame, [grain], [{ ...grain, sigma: grain.sigma * 0.7 }], random)
    );
  }
  if (chance(random, 0.2)) frames = await afterMpeg2(frames, random.int(2, 9));
  const firstPass = videoOf(frames).pipe(deinterlace({ fieldOrder }));
  return {
    given: await Array.fromAsync(firstPass.frames({ backend: "cpu", log: SILENT })),
    truth,
    firstKeep,
  };
}

function bell(deviation: number): number[] {
  const reach = Math.ceil(2.5 * deviation);
  return Array.from(
    { length: 2 * reach + 1 },
    (_, at) => Math.exp(-(((at - reach) / deviation) ** 2) / 2),
  );
}

function noiseOf(kind: string, sigma: number, random: Random): Noise {
  if (kind === "white") return { sigma };
  if (kind === "streaks") {
    return {
      sigma,
      across: random.pick([bell(scaled(random, 0.6, 5)), Array(random.int(2, 12)).fill(1)]),
    };
  }
  const size = kind === "grain" ? scaled(random, 0.4, 0.9) : scaled(random, 0.9, 3.5);
  return { sigma: sigma * 0.7, across: bell(size * between(random, 1, 1.8)), down: bell(size) };
}

export async function noiseEpisode(library: Library, random: Random): Promise<Episode> {
  let truth = scene(library, chance(random, 0.06) ? 1 : 8, random);
  if (chance(random, 0.15)) truth = truth.map((frame) => lowPassed(frame, 0.12, 0.12));
  if (chance(random, 0.13)) return { given: truth, truth };

  const sigma = chance(random, 0.5) ? between(random, 5, 14) : scaled(random, 1, 25);
  const kind = random.pick(["white", "white", "white", "streaks", "streaks", "grain"]);
  const lean = chance(random, 0.25) ? between(random, -0.7, 0.7) : 0;
  const own = noiseOf(kind, sigma, random), luma: Noise[] = [{ ...own, lean }];
  const chroma = [random.pick([own, noiseOf("blotches", Math.min(sigma, 14), random)])];
  for (const noises of [luma, chroma]) {
    const more = noiseOf(
      random.pick(["white", "streaks"]),
      sigma * between(random, 0.2, 0.7),
      random,
    );
    if (chance(random, 0.2)) noises.push(more);
  }
  const given = truth.map((frame) => noisy(frame, luma, chroma, random));
  return { given: chance(random, 0.15) ? await afterMpeg2(given, random.int(2, 7)) : given, truth };
}
