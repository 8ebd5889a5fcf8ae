import { Buffer } from "node:buffer";
import { SILENT } from "../../lib/base/log.ts";
import { measureOnDevice } from "../../lib/filters/detelecine/launch.ts";
import { measuresLength, tiling } from "../../lib/filters/detelecine/measures.ts";
import { detelecine } from "../../lib/filters/detelecine/mod.ts";
import { measureOnHost } from "../../lib/filters/detelecine/reference.ts";
import type { FrameFormat } from "../../lib/image/format.ts";
import { type Step, videoOf } from "../../lib/video/mod.ts";
import { type Context, i32 } from "../../mod.ts";
import { footage } from "../../tests/filters/detelecine/film.ts";
import { interlace, pulldown } from "../../tests/filters/detelecine/pulldown.ts";
import { assert } from "../../tests/support/assert.ts";
import { systemFfmpeg } from "../../tests/support/ffmpeg.ts";
import { hasShared, sharedPath } from "../../tests/support/shared.ts";
import type { Device, Measurement, Row } from "../row.ts";
import { describeTrials, total, type Trial, trials } from "../telecine_score.ts";
import { Workload } from "../workload.ts";
import { HD } from "./formats.ts";

const LOOPS = 300;

/** Gives a workload its frames. Measuring writes none. */
const READS_ONLY: Step = {
  name: "measure",
  plan: () => ({ output: { width: 1, height: 1, pixelFormat: "gray" } }),
};

async function timeKernel(device: Device, format: FrameFormat): Promise<Measurement> {
  using workload = new Workload(device, READS_ONLY, format);
  const tiles = tiling(format);
  using measures = device.gpu.alloc(i32, measuresLength(tiles)).fill(-1);
  const last = workload.jobs.at(-1)!;
  // A kernel is compiled at its first launch, which is kept out of the graph.
  measureOnDevice(last.input, last.input, tiles, measures, last.stream);
  const micros = await workload.time((job) =>
    measureOnDevice(job.neighbor(-1), job.input, tiles, measures, job.stream)
  );
  const measure = measureOnHost(tiles);
  measure(await last.neighbor(-1).read());
  assert.deepEqual(await measures.read(), measure(await last.input.read()));
  return { micros, floorMicros: format.width * format.height / device.copyRate };
}

/** Input frames a second through the whole step, from host memory. A first run is checked. */
async function stepSpeed(gpu: Context, format: FrameFormat): Promise<number> {
  const film = footage(8, { format });
  const clip = Array(LOOPS).fill(interlace(pulldown(film), "tff")).flat();
  const video = videoOf(clip).pipe(detelecine());
  let made = 0;
  for await (const frame of video.frames({ gpu, log: SILENT, borrow: true })) {
    const expected = film[made++ % film.length]!;
    assert.equal(Buffer.compare(frame.bytes(), expected.bytes()), 0, `frame ${made - 1} differs`);
  }
  assert.equal(made, LOOPS * film.length);
  const { counts, seconds } = await video.run({ gpu, log: SILENT });
  assert.deepEqual(counts, { matched: made, deinterlaced: 0 });
  return clip.length / seconds;
}

function gpuRow(id: string, format: FrameFormat): Row {
  return {
    id,
    async onGpu(device) {
      const kernel = await timeKernel(device, format);
      const speed = Math.round(await stepSpeed(device.gpu, format));
      return { ...kernel, note: `the measuring kernel; the whole step takes ${speed} frames/s` };
    },
  };
}

async function besideFfmpeg(): Promise<Measurement> {
  if (!systemFfmpeg || !hasShared) return { note: "skipped: it needs ffmpeg and the shared clips" };
  const all: Trial[] = [];
  for (const clip of ["cockatoo.mp4", "realshort.mp4"]) {
    all.push(...await Array.fromAsync(trials(systemFfmpeg, sharedPath(`data/video/${clip}`))));
  }
  const note = describeTrials(all);
  assert.ok(total(all, "weft").recovered >= total(all, "ffmpeg").recovered, note);
  return { note };
}

export const rows: readonly Row[] = [
  gpuRow("detelecine-480i", { width: 720, height: 480, pixelFormat: "yuv420p" }),
  gpuRow("detelecine-1080i", { ...HD, pixelFormat: "yuv420p" }),
  { id: "telecine-beside-ffmpeg", slow: true, onCpu: besideFfmpeg },
];
