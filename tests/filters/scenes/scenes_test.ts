import { markCuts } from "../../../lib/filters/scenes/mod.ts";
import type { FrameFormat } from "../../../lib/image/format.ts";
import type { Frame } from "../../../lib/image/frame.ts";
import { SILENT } from "../../../lib/base/log.ts";
import { openVideo, type Video, videoOf } from "../../../lib/video/video.ts";
import type { RunOptions } from "../../../lib/video/options.ts";
import { assert } from "../../support/assert.ts";
import { deviceTest } from "../../support/devices.ts";
import { ffmpegTest } from "../../support/ffmpeg.ts";
import { assertSameFrame, randomFrame } from "../../support/frames.ts";
import { assertLaunches } from "../../support/launches.ts";
import { Random } from "../../support/random.ts";
import { lumaFrame, scenery } from "../../support/scenery.ts";
import { hasShared, sharedPath } from "../../support/shared.ts";

type Light = (x: number, y: number, frame: number) => number;

const FORMAT: FrameFormat = { width: 96, height: 56, pixelFormat: "yuv420p" };

function shot(seed: number, speed = 1): Light {
  const picture = scenery(seed);
  return (x, y, frame) => 219 * picture(x + speed * frame, y);
}

const [A, B, C] = [shot(1), shot(2), shot(3)];
const cutAt = (at: number, before: Light, after: Light): Light => (x, y, n) =>
  (n < at ? before : after)(x, y, n);
const clipOf = (light: Light, frames = 24, format = FORMAT): Frame[] =>
  Array.from({ length: frames }, (_, n) => lumaFrame(format, (x, y) => light(x, y, n)));

async function cutsOf(
  clip: Frame[] | Video,
  options: RunOptions = { backend: "cpu" },
): Promise<number[]> {
  const marks: (boolean | undefined)[] = [];
  const { counts } = await (Array.isArray(clip) ? videoOf(clip) : clip).pipe(markCuts())
    .run({ ...options, log: SILENT, onFrame: ({ sceneCut }) => marks.push(sceneCut) });
  assert.ok(!marks.includes(undefined), "a frame was not judged");
  const cuts = marks.flatMap((mark, index) => mark ? [index] : []);
  assert.deepEqual(counts, { "scene cuts": cuts.length });
  return cuts;
}

const noise = new Random(1);
const twoScenes = cutAt(12, A, B), quickly = cutAt(12, shot(1, 3), shot(2, 3));
const CASES: Record<string, [Light, cuts: number[]]> = {
  "cuts at the second frame and the last": [cutAt(1, A, cutAt(23, B, C)), [1, 23]],
  "a scene of two frames": [cutAt(10, A, cutAt(12, B, C)), [10, 12]],
  "a cut between fast pans": [cutAt(12, shot(1, 9), shot(2, -9)), [12]],
  "a pan that starts with a jerk": [(x, y, n) => A(x + (n < 12 ? 0 : 9), y, 0), []],
  "a cut in heavy noise": [(x, y, n) => twoScenes(x, y, n) + noise.int(-30, 30), [12]],
  "a cut in the dark": [(x, y, n) => twoScenes(x, y, n) / 10, [12]],
  "a cut between black bars": [(x, y, n) => y < 14 || y >= 42 ? 0 : 150 + twoScenes(x, y, n) / 4, [
    12,
  ]],
  "a cut in animation on threes": [
    (x, y, n) => quickly(x, y, n - n % 3),
    [12],
  ],
  "a cut to black": [cutAt(12, A, () => 0), [12]],
  "a cut from black to white": [cutAt(12, () => 0, () => 219), [12]],
  "white flashes of one frame and of three": [
    (x, y, n) => [5, 14, 15, 16].includes(n) ? 219 : A(x, y, n),
    [],
  ],
  "a flash just before a cut": [(x, y, n) => n === 9 ? 219 : twoScenes(x, y, n), [12]],
  "a light that is switched on": [(x, y, n) => A(x, y, n) / (n < 12 ? 4 : 1), []],
  "a quick fade through black": [
    (x, y, n) => twoScenes(x, y, n) * Math.min(Math.max(Math.abs(n - 12) - 3, 0) / 3, 1),
    [],
  ],
  "a dissolve": [
    (x, y, n) => A(x, y, n) + (B(x, y, n) - A(x, y, n)) * Math.min(Math.max(n - 8, 0) / 8, 1),
    [],
  ],
  "static": [() => noise.int(0, 219), []],
};

for (const [name, [light, cuts]] of Object.entries(CASES)) {
  Deno.test(`markCuts finds ${cuts.length} in ${name}`, async () => {
    assert.deepEqual(await cutsOf(clipOf(light)), cuts);
  });
}

Deno.test("a cut between two fields marks the first frame that is wholly new", async () => {
  for (const [fieldOrder, later] of [["tff", 1], ["bff", 0]] as const) {
    const light: Light = (x, y, n) => twoScenes(x, y, n + (y % 2 === later ? 1 : 0));
    assert.deepEqual(await cutsOf(clipOf(light, 20, { ...FORMAT, fieldOrder })), [12], fieldOrder);
  }
});

Deno.test("markCuts takes frames of any size", async () => {
  for (const [width, height] of [[1, 1], [2, 300], [3000, 1]] as const) {
    const frame = randomFrame({ width, height, pixelFormat: "rgb24" }, new Random(1));
    assert.deepEqual(await cutsOf([frame, frame]), []);
  }
  assert.throws(() => markCuts({ threshold: 1 } as never), /threshold/);
});

deviceTest("a device finds the same cuts, and leaves the frames as they were", async (gpu) => {
  const clip = clipOf(cutAt(3, A, cutAt(15, B, C)), 17);
  const frames = await assertLaunches(
    "markCuts",
    () => Array.fromAsync(videoOf(clip).pipe(markCuts()).frames({ gpu })),
  );
  assert.deepEqual(frames.flatMap(({ facts }, n) => facts.sceneCut ? [n] : []), [3, 15]);
  clip.forEach((frame, n) => assertSameFrame(frames[n]!, frame));
});

ffmpegTest("markCuts finds only the splice between two hand-held shots", async (ffmpeg, file) => {
  const inputs = ["realshort.mp4", "cockatoo.mp4"].flatMap((
    name,
  ) => ["-t", "2", "-i", sharedPath(`data/video/${name}`)]);
  const small = "scale=160:120,setsar=1,format=yuv420p";
  await ffmpeg
    .run`${inputs} -filter_complex [0]${small}[a];[1]${small}[b];[a][b]concat,setpts=N/25/TB -r 25 ${
    file("in.y4m")
  }`;
  assert.deepEqual(await cutsOf(openVideo(file("in.y4m"))), [36]);
}, { ignore: !hasShared, only: "system" });
