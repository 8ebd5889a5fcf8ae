import { convert, type ConvertTarget } from "../../lib/filters/convert/mod.ts";
import { match } from "../../lib/filters/match/mod.ts";
import type { FrameFormat } from "../../lib/image/format.ts";
import { colorMatchKernel } from "../../lib/kernels/mod.ts";
import type { Module } from "../../mod.ts";
import { WARM_GRADE } from "../../tests/support/colour.ts";
import { nppMicros } from "../baselines/npp.ts";
import { loadOriginal } from "../baselines/originals.ts";
import { besideFloor, type Row } from "../row.ts";
import { deviceMicros } from "../timing.ts";
import { measureStep, stepRow, Workload } from "../workload.ts";
import { uhd } from "./formats.ts";

const FLOAT_TOLERANCE = 2e-6;

function convertRow(name: string, format: FrameFormat, to: ConvertTarget): Row {
  return stepRow(`convert-${name}-4k`, convert({ to }), format, { tolerance: to.transfer ? 1 : 0 });
}

async function timeColorMatch(workload: Workload, module: Module): Promise<number> {
  const kernel = await colorMatchKernel(workload.gpu, module);
  using resources = new DisposableStack();
  const grade = resources.use(kernel.uploadGrade(WARM_GRADE));
  const textures = workload.jobs.map(({ input }) =>
    resources.use(kernel.createTexture(input.planes[0]!))
  );
  // A kernel with a texture reference cannot be captured in a graph.
  const micros = await workload.time(
    ({ output }, index) =>
      kernel.launch({ source: textures[index]!, target: output.planes[0]!, grade }),
    deviceMicros,
  );
  await workload.check({ tolerance: FLOAT_TOLERANCE });
  return micros;
}

const grade = match({ grade: WARM_GRADE });
const SDR = { transfer: "bt1886", primaries: "709" } as const;

export const rows: readonly Row[] = [
  {
    id: "nv12-rgb-4k",
    baseline: "NPP",
    bar: 3.5,
    onGpu: async (device) => ({
      ...await measureStep(device, convert({ to: { pixelFormat: "rgb24" } }), uhd("nv12")),
      baselineMicros: await nppMicros("nv12-rgb-4k"),
    }),
  },
  convertRow("420p-rgb", uhd("yuv420p"), { pixelFormat: "rgb24" }),
  convertRow("nv12-bgra", uhd("nv12"), { pixelFormat: "bgra" }),
  besideFloor(2, convertRow("420p10-rgb48", uhd("yuv420p10"), { pixelFormat: "rgb48" })),
  besideFloor(2, convertRow("444p-rgb", uhd("yuv444p"), { pixelFormat: "rgb24" })),
  besideFloor(2, convertRow("rgb-420p", uhd("rgb24"), { pixelFormat: "yuv420p" })),
  besideFloor(2, convertRow("nv12-420p", uhd("nv12"), { pixelFormat: "yuv420p" })),
  besideFloor(2, convertRow("420p10-p010", uhd("yuv420p10"), { pixelFormat: "p010" })),
  besideFloor(2, convertRow("422p10-420p", uhd("yuv422p10"), { pixelFormat: "yuv420p" })),
  besideFloor(2.5, convertRow("601-709", uhd("yuv420p", { matrix: "601" }), { matrix: "709" })),
  besideFloor(2, convertRow("nv12-rgbf32", uhd("nv12"), { pixelFormat: "rgbf32" })),
  besideFloor(4, convertRow("hlg-sdr", uhd("yuv420p10", { transfer: "hlg" }), SDR)),
  {
    id: "match-f32-4k",
    baseline: "original",
    bar: 1,
    async onGpu(device) {
      using workload = new Workload(device, grade, uhd("bgraf32"));
      using original = loadOriginal(device.gpu, "color_match.ptx");
      const ours = await workload.measure({ tolerance: FLOAT_TOLERANCE });
      return { ...ours, baselineMicros: original && await timeColorMatch(workload, original) };
    },
  },
  besideFloor(5, stepRow("match-420p-4k", grade, uhd("yuv420p"), { tolerance: 1 })),
  stepRow("match-422p10-4k", grade, uhd("yuv422p10"), { tolerance: 1 }),
  stepRow("match-rgb24-4k", grade, uhd("rgb24"), { tolerance: 1 }),
];
