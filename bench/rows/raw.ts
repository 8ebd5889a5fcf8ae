import { convolve } from "../../lib/filters/convolve/mod.ts";
import { demosaic } from "../../lib/filters/demosaic/mod.ts";
import { threshold } from "../../lib/filters/threshold/mod.ts";
import { textureReadKernel } from "../../lib/kernels/mod.ts";
import type { Module } from "../../mod.ts";
import { nppMicros } from "../baselines/npp.ts";
import { loadOriginal } from "../baselines/originals.ts";
import type { Row } from "../row.ts";
import { deviceMicros } from "../timing.ts";
import { measureStep, stepRow, Workload } from "../workload.ts";
import { uhd } from "./formats.ts";

const pattern = "rggb";

// Below all the noise, so that the original writes every pixel as Weft does.
const EVERY_PIXEL = -1;

async function timeOriginalCopy(workload: Workload, module: Module): Promise<number> {
  const kernel = await textureReadKernel(workload.gpu, "F4TextureRead", module);
  using textures = new DisposableStack();
  const sources = workload.jobs.map(({ input }) =>
    textures.use(kernel.createTexture(input.planes[0]!))
  );
  // A kernel with a texture reference cannot be captured in a graph.
  const micros = await workload.time(
    ({ output }, index) =>
      kernel.launch({ source: sources[index]!, target: output.planes[0]!, threshold: EVERY_PIXEL }),
    deviceMicros,
  );
  await workload.check();
  return micros;
}

export const rows: readonly Row[] = [
  {
    id: "demosaic-4k",
    baseline: "NPP",
    bar: 1.8,
    onGpu: async (device) => ({
      ...await measureStep(device, demosaic({ pattern }), uhd("gray16")),
      baselineMicros: await nppMicros("demosaic-4k"),
    }),
  },
  ...(["bilinear", "9-3-3-1", "hamilton-adams"] as const).map((method) =>
    stepRow(`demosaic-${method}-4k`, demosaic({ pattern, method }), uhd("gray16"))
  ),
  stepRow(
    "demosaic-levels-4k",
    demosaic({ pattern: "grbg", black: 256, gains: [1.9, 1, 1.6] }),
    uhd("gray12"),
  ),
  stepRow("demosaic-8bit-4k", demosaic({ pattern }), uhd("gray")),
  {
    id: "threshold-4k",
    baseline: "original",
    bar: 1,
    async onGpu(device) {
      using workload = new Workload(device, threshold({ above: EVERY_PIXEL }), uhd("bgraf32"));
      using original = loadOriginal(device.gpu, "texture_read.ptx");
      const ours = await workload.measure();
      return { ...ours, baselineMicros: original && await timeOriginalCopy(workload, original) };
    },
  },
  stepRow("threshold-rgb24-4k", threshold({ above: 127 }), uhd("rgb24")),
  stepRow("convolve-5-420p-4k", convolve({ taps: "blur-binomial" }), uhd("yuv420p")),
  stepRow("convolve-11-420p-4k", convolve({ taps: "boost-detail" }), uhd("yuv420p")),
  stepRow("convolve-3x5-420p-4k", convolve({ taps: "lowpass-checkerboard" }), uhd("yuv420p")),
  stepRow("convolve-sharpen-rgb48-4k", convolve({ taps: "sharpen" }), uhd("rgb48")),
  {
    id: "convolve-5-bgraf32-4k",
    onGpu: (device) =>
      measureStep(device, convolve({ taps: "blur-binomial" }), uhd("bgraf32"), { tolerance: 1e-6 }),
  },
];
