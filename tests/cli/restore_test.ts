import {
  deinterlace,
  denoise,
  openVideo,
  resize,
  shiftChroma,
  type Step,
  videoOf,
} from "../../lib/video/mod.ts";
import { interlaced } from "../../training/damage.ts";
import { panning } from "../filters/restore/pan.ts";
import { assert } from "../support/assert.ts";
import { argumentsIn, weftInProcess } from "../support/cli.ts";
import { temporaryFolder } from "../support/folder.ts";
import { assertSameClip, ON_CPU } from "../video/support.ts";

async function withClips() {
  const folder = temporaryFolder();
  const pictures = panning({ width: 16, height: 12, pixelFormat: "yuv420p" }, 4);
  await videoOf(pictures).save(folder.file("whole.y4m"), ON_CPU);
  await videoOf(interlaced(pictures, "tff")).save(folder.file("tape.y4m"), ON_CPU);
  return Object.assign(folder, {
    run: (line: string) => weftInProcess(argumentsIn(folder.path, `${line} --backend cpu --force`)),
  });
}

Deno.test("restoring comes after deinterlacing and before resizing", async () => {
  using folder = await withClips();
  const small = resize({ width: 8, height: 6 });
  const cases: [string, ...Step[]][] = [
    [
      "deinterlace tape.y4m --size 8x6 --denoise --chroma-shift -2,1.5 --method neural",
      deinterlace({ method: "neural" }),
      shiftChroma({ x: -2, y: 1.5 }),
      denoise(),
      small,
    ],
    ["denoise whole.y4m --strength 2", denoise({ strength: 2 })],
    ["resize whole.y4m --size 8x6 --denoise", denoise(), small],
    ["convolve whole.y4m --taps 1 --chroma-shift 2,0", shiftChroma({ x: 2 })],
  ];
  for (const [line, ...steps] of cases) {
    const { code, stderr } = await folder.run(`${line} out.y4m`);
    assert.equal(code, 0, stderr);
    assertSameClip(
      await Array.fromAsync(openVideo(folder.file("out.y4m")).frames(ON_CPU)),
      await Array.fromAsync(
        openVideo(folder.file(line.split(" ")[1]!)).pipe(...steps).frames(ON_CPU),
      ),
    );
  }
});

Deno.test("wrong restoring flags, and interlaced input to denoise, are explained", async () => {
  using folder = await withClips();
  for (
    const [line, expected, message] of [
      ["denoise tape.y4m out.y4m", 1, /weft deinterlace --denoise/],
      ["convert whole.y4m out.y4m --strength 2", 2, /--strength needs --denoise/],
      ["denoise whole.y4m out.y4m --strength 9", 2, /from 0 to 4/],
      ["convert whole.y4m out.y4m --chroma-shift 2", 2, /Write X,Y/],
    ] as const
  ) {
    const { code, stderr } = await folder.run(line);
    assert.equal(code, expected, stderr);
    assert.match(stderr, message);
  }
});
