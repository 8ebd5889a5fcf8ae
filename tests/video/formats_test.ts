import { SILENT } from "../../lib/base/log.ts";
import { Frame } from "../../lib/image/frame.ts";
import {
  convolve,
  crop,
  deinterlace,
  demosaic,
  match,
  openVideo,
  pad,
  resize,
  type Step,
  threshold,
  trim,
  videoOf,
} from "../../lib/video/mod.ts";
import { assert } from "../support/assert.ts";
import { SMALL } from "./support.ts";

Deno.test("a step that changes the size writes down an assumed matrix that would change with it", () => {
  const sd = { width: 720, height: 480, pixelFormat: "yuv420p" } as const;
  const hd = { ...sd, width: 1280, height: 720 };
  const cases = [
    [resize(hd), sd, "601"],
    [pad(hd), sd, "601"],
    [resize(sd), hd, "709"],
    [crop(sd), hd, "709"],
    [resize({ width: 640, height: 480 }), sd, undefined],
    [resize(hd), { ...sd, matrix: "2020" }, "2020"],
    [resize(hd), { ...sd, pixelFormat: "rgb24" }, undefined],
  ] as const;
  for (const [step, input, matrix] of cases) {
    assert.equal(step.plan(input, SILENT).output.matrix, matrix);
  }
});

Deno.test("a wrong tag is refused by name, from frames, a raw file or a step", async () => {
  const wrong = [
    { rate: 30 },
    { rate: [29.97, 1] },
    { aspect: [1, 0] },
    { matrix: "bt709" },
    { fieldOrder: "top" },
  ];
  for (const tags of wrong as object[]) {
    const step: Step = { name: "tag", plan: (input) => ({ output: { ...input, ...tags } }) };
    const videos = [
      videoOf([Frame.alloc(SMALL)], tags),
      videoOf([Frame.alloc(SMALL)]).pipe(step),
      openVideo("in.yuv", { raw: { ...SMALL, ...tags } }),
    ];
    const message = new RegExp(`whose ${Object.keys(tags)} is`);
    for (const video of videos) await assert.rejects(video.info(), message);
  }
  const video = openVideo("in.y4m", { displayAspect: 16 / 9 as never });
  await assert.rejects(video.info(), /such as \[16, 9\]/);
});

Deno.test("a misspelt option is refused, with the right names", () => {
  for (const filter of [convolve, deinterlace, demosaic, match, threshold, trim]) {
    assert.throws(() => filter({ end: 2 } as never), /there is no option "end", only { \w+, /);
  }
});
