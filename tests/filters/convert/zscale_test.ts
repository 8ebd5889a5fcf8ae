import { convert, type ConvertTarget } from "../../../lib/filters/convert/mod.ts";
import { Frame } from "../../../lib/image/frame.ts";
import { photograph, PHOTOGRAPHS } from "../../support/colour.ts";
import { runReference } from "../../support/steps.ts";
import { nearTo, zscaleTest } from "../../support/zscale.ts";

async function weft(frame: Frame, to: ConvertTarget): Promise<Frame> {
  return (await runReference(convert({ to }), [frame]))[0]!;
}

function middleOf(name: string): Frame {
  const photo = photograph(name);
  return photo.view((photo.width >> 1) - 120, (photo.height >> 1) - 90, 240, 180).clone();
}

const CODINGS = [
  { pixelFormat: "yuv420p", matrix: "601", range: "limited", siting: "left" },
  { pixelFormat: "yuv420p", matrix: "709", range: "full", siting: "center" },
  { pixelFormat: "yuv420p10", matrix: "2020", range: "limited", siting: "topleft" },
  { pixelFormat: "yuv422p", matrix: "709", range: "limited", siting: "left" },
  { pixelFormat: "yuv444p", matrix: "601", range: "full", siting: "left" },
] as const;

zscaleTest("photographs go to YCbCr and back within one code of zscale", async (zscale) => {
  for (const name of PHOTOGRAPHS) {
    const rgb = middleOf(name);
    for (const coding of CODINGS) {
      const coded = await weft(rgb, coding);
      zscale(rgb, coded.format, nearTo(coded, name));
      const back = await weft(coded, { pixelFormat: "rgb24" });
      zscale(coded, back.format, nearTo(back, `${name} from ${coding.pixelFormat}`));
    }
  }
});

zscaleTest(
  "changes of matrix, range and subsampling are within one code of zscale",
  async (zscale) => {
    const changes: [ConvertTarget, ConvertTarget][] = [
      [{ pixelFormat: "yuv444p", matrix: "601" }, { matrix: "709" }],
      [{ pixelFormat: "yuv420p", matrix: "709" }, {
        pixelFormat: "yuv444p",
        matrix: "2020",
        range: "full",
      }],
      [{ pixelFormat: "yuv444p10", matrix: "2020" }, { pixelFormat: "yuv420p", matrix: "601" }],
      [{ pixelFormat: "yuv422p10", matrix: "709" }, { pixelFormat: "yuv420p" }],
      [{ pixelFormat: "yuv420p", matrix: "709" }, { pixelFormat: "yuv422p" }],
    ];
    for (const name of PHOTOGRAPHS) {
      for (const [from, to] of changes) {
        const input = await weft(middleOf(name), from);
        const output = await weft(input, to);
        zscale(input, output.format, nearTo(output, `${name} from ${from.pixelFormat}`));
      }
    }
  },
);

zscaleTest(
  "changes of primaries and transfer function are within one code of zscale",
  async (zscale) => {
    const photo = photograph("chelsea");
    const input = new Frame({ ...photo.format, transfer: "srgb", primaries: "709" }, photo.planes);
    const changes: [ConvertTarget, string][] = [
      [{ transfer: "pq", primaries: "2020" }, "t=smpte2084:p=2020:npl=203"],
      [{ transfer: "bt1886", primaries: "601-525" }, "t=709:p=170m"],
      [{ transfer: "linear", primaries: "601-625" }, "t=linear:p=bt470bg"],
      [{ transfer: "srgb", primaries: "p3" }, "t=iec61966-2-1:p=smpte432"],
    ];
    for (const [to, tags] of changes) {
      const output = await weft(input, to);
      const more = `:tin=iec61966-2-1:pin=709:agamma=0:${tags}`;
      zscale(input, output.format, nearTo(output, tags), more);
    }
  },
);
