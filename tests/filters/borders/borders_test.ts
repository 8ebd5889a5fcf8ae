import { autoCrop } from "../../../lib/filters/borders/mod.ts";
import { describeRectangle } from "../../../lib/filters/borders/inside.ts";
import { pad } from "../../../lib/filters/pad/mod.ts";
import type { FrameFormat } from "../../../lib/image/format.ts";
import type { Frame } from "../../../lib/image/frame.ts";
import { videoOf } from "../../../lib/video/video.ts";
import { assert } from "../../support/assert.ts";
import { deviceTest } from "../../support/devices.ts";
import { assertSameFrame } from "../../support/frames.ts";
import { assertLaunches } from "../../support/launches.ts";
import { Random } from "../../support/random.ts";
import { lumaFrame, scenery } from "../../support/scenery.ts";

type Light = (x: number, y: number, frame: number) => number;

const FORMAT: FrameFormat = { width: 160, height: 120, pixelFormat: "yuv420p" };
const land = scenery(1), random = new Random(1);
const picture: Light = (x, y, n) => 219 * land(x + 20 * n, y);
const boxed = (inner: Light, [top, bottom, left, right] = [18, 18, 6, 10]): Light => (x, y, n) =>
  y < top! || y >= 120 - bottom! || x < left! || x >= 160 - right! ? 0 : inner(x, y, n);
const BOX = "144:84:6:18", WHOLE = "160:120:0:0";
const box = boxed(picture);
const lettered = (top: number): Light => (x, y, n) =>
  n % 2 && y >= top && y < top + 9 && x > 28 && x < 130 && x % 4 < 2 ? 219 : box(x, y, n);
const clipOf = (light: Light, format = FORMAT, frames = 6): Frame[] =>
  Array.from({ length: frames }, (_, n) => lumaFrame(format, (x, y) => light(x, y, n)));

async function cropOf(clip: Iterable<Frame>): Promise<{ kept: string; said: string }> {
  let kept = "", said = "";
  const log = {
    note: (line: string) => said += `${line}\n`,
    warn: (line: string) => said += `warning: ${line}\n`,
    debug() {},
  };
  await videoOf(clip).pipe(autoCrop({ onFind: (it) => kept = describeRectangle(it) })).info({
    log,
  });
  return { kept, said };
}

const CASES: Record<string, [Light, kept: string, said?: RegExp]> = {
  "bars on all sides": [
    box,
    BOX,
    /^Cropping to 144:84:6:18, inside black borders of top 18, bottom 18, left 6, right 10\n$/,
  ],
  "no bars": [picture, WHOLE, /^Found no black borders/],
  "noisy bars with raised black": [(x, y, n) => box(x, y, n) + 12 + random.int(-8, 8), BOX],
  "a dark clip": [boxed((x, y, n) => 3 + picture(x, y, n) / 20), BOX],
  "a clip that is black but for one frame": [(x, y, n) => n === 4 ? box(x, y, n) : 0, BOX],
  "a black clip": [() => 0, WHOLE],
  "a blue screen before the bars": [(x, y, n) => n === 0 ? 25 : box(x, y, n), BOX],
  "a caption's data in the top rows": [(x, y, n) => y < 2 && x % 16 < 8 ? 110 : box(x, y, n), BOX],
  "subtitles in a bar": [
    lettered(106),
    BOX,
    /warning: Subtitles or a logo at the bottom .* 144:98:6:18 keeps/,
  ],
  "subtitles across a bar's edge": [lettered(98), BOX, /warning: Subtitles/],
  "an advert that fills the frame": [
    (x, y, n) => (n === 2 ? picture : box)(x, y, n),
    WHOLE,
    /Most frames, but not all, would take a crop of 144:84:6:18/,
  ],
  "a sky that darkens smoothly": [(_, y) => y / 2, WHOLE],
  "a moon in a black sky": [(x, y) => Math.hypot(x - 80, y - 60) < 12 ? 200 : 0, WHOLE],
  "a singer on a lit floor": [
    (x, y, n) => y >= 30 || Math.abs(x - 80) < 15 && y > 8 ? picture(x, y, n) : 0,
    WHOLE,
  ],
};

for (const [name, [light, expected, words]] of Object.entries(CASES)) {
  Deno.test(`autoCrop keeps ${expected} of ${name}`, async () => {
    const { kept, said } = await cropOf(clipOf(light));
    assert.equal(kept, expected);
    if (words) assert.match(said, words);
    else assert.doesNotMatch(said, /warning/);
  });
}

Deno.test("autoCrop moves each edge inwards to whole chroma samples and fields", async () => {
  const odd = boxed(picture, [9, 5, 1, 7]);
  const formats: [Partial<FrameFormat>, string][] = [
    [{}, "150:104:2:10"],
    [{ fieldOrder: "tff" }, "150:100:2:12"],
    [{ pixelFormat: "yuv411p", fieldOrder: "bff" }, "148:104:4:10"],
    [{ pixelFormat: "gray", range: "limited" }, "150:104:2:10"],
  ];
  for (const [format, kept] of formats) {
    assert.equal((await cropOf(clipOf(odd, { ...FORMAT, ...format }, 2))).kept, kept);
  }
});

Deno.test("autoCrop says when it cannot see the whole clip, or the frames that reach it", async () => {
  const clip = clipOf(box, FORMAT, 2), { kept, said } = await cropOf(clip.values());
  assert.equal(kept, BOX);
  assert.match(said, /^warning: Borders are found from the opening frames alone/);
  await assert.rejects(
    videoOf(clip).pipe(pad({ width: 200, height: 120 }), autoCrop()).info(),
    /Put autoCrop before it/,
  );
  assert.throws(() => autoCrop({ onFound() {} } as never), /onFound/);
});

deviceTest("a device finds the same borders, and crops them", async (gpu) => {
  const clip = clipOf(box, FORMAT, 2), log = { note() {}, warn: assert.fail, debug() {} };
  const frame = await assertLaunches(
    "autoCrop",
    () => videoOf(clip).pipe(autoCrop()).first({ gpu, log }),
  );
  assertSameFrame(frame, clip[0]!.view(6, 18, 144, 84));
});
