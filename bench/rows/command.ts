// Whole jobs, timed from outside the process. Output that is timed goes nowhere, so each row checks
// the timed runs' frame counts and compares a run of the same command with the references.
import { frameBytes } from "../../lib/image/format.ts";
import { deinterlace, resize, videoOf } from "../../lib/video/mod.ts";
import { assertSameFrame } from "../../tests/support/frames.ts";
import { ClipFile, expectedFields, HD_INTERLACED, noiseClip } from "../command/clip_file.ts";
import {
  betweenPipes,
  ffmpeg,
  ffmpegHas,
  run,
  script,
  wallMicros,
  weft,
} from "../command/processes.ts";
import type { Device, Measurement, Row } from "../row.ts";

const TO_720P = [deinterlace(), resize({ width: 1280, height: 720 })];
const FFMPEG_CUDA = "hwupload_cuda,bwdif_cuda=mode=send_field," +
  "scale_cuda=1280:720:interp_algo=bicubic,hwdownload,format=yuv420p";
const CHECKED_FRAMES = 50;

const to720p = (input: string, output: string, ...more: string[]): string[] =>
  weft("deinterlace", input, output, "--size", "1280x720", "--backend", "cuda", ...more);
const wrote = (frames: number): RegExp => new RegExp(` ${2 * frames} written`);
const seconds = (micros: number): string => `${(micros / 1e6).toFixed(2)} s`;
const mebibytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MiB`;
const growth = (from: number, to: number): string => `${(100 * (to / from - 1)).toFixed(1)}%`;

async function describeThroughput(
  frames: number,
  micros: number,
  rival: string[],
): Promise<string> {
  const rate = frames * frameBytes(HD_INTERLACED) / micros / 1000;
  const theirs = await ffmpegHas("bwdif_cuda") ? seconds(await wallMicros(rival)) : "absent";
  return `${Math.round(2e6 * frames / micros)} frames/s out, ${rate.toFixed(2)} GB/s in; ` +
    `FFmpeg's CUDA filters: ${theirs}`;
}

async function fileToNowhere(): Promise<Measurement> {
  const frames = 2400;
  using clip = await ClipFile.create(frames);
  await run(to720p(clip.path, clip.scratch, "--duration", String(CHECKED_FRAMES / 25)));
  await clip.checkScratch(CHECKED_FRAMES, TO_720P);
  const baselineMicros = await wallMicros(["dd", `if=${clip.path}`, "of=/dev/null", "bs=4M"]);
  const micros = await wallMicros(to720p(clip.path, "/dev/null"), { says: wrote(frames) });
  const rival = ffmpeg(clip.path, "/dev/null", FFMPEG_CUDA);
  return { micros, baselineMicros, note: await describeThroughput(frames, micros, rival) };
}

async function pipeToPipe(): Promise<Measurement> {
  const frames = 600;
  using clip = await ClipFile.create(frames);
  const firstFrames = to720p("-", "-", "--duration", String(CHECKED_FRAMES / 25));
  await run([
    "bash",
    "-c",
    'cat -- "$0" | "${@:2}" | cat >"$1"',
    clip.path,
    clip.scratch,
    ...firstFrames,
  ]);
  await clip.checkScratch(CHECKED_FRAMES, TO_720P);
  const baselineMicros = await wallMicros(betweenPipes(clip.path, ["cat"]));
  const micros = await wallMicros(betweenPipes(clip.path, to720p("-", "-")), {
    says: wrote(frames),
  });
  const rival = betweenPipes(clip.path, ffmpeg("-", "-", FFMPEG_CUDA));
  return { micros, baselineMicros, note: await describeThroughput(frames, micros, rival) };
}

async function bwdifOnCpu(): Promise<Measurement> {
  const frames = 100;
  using clip = await ClipFile.create(frames);
  const command = (output: string) => weft("deinterlace", clip.path, output, "--backend", "cpu");
  await run([...command(clip.scratch), "--duration", "0.2"]);
  await clip.checkScratch(5, [deinterlace()]);
  const plainC = ["-cpuflags", "0", "-filter_threads", "1"];
  return {
    micros: await wallMicros(command("/dev/null"), { says: wrote(frames) }),
    baselineMicros: await ffmpegHas("bwdif")
      ? await wallMicros(ffmpeg(clip.path, "/dev/null", "bwdif", ...plainC))
      : undefined,
    note: `${frames} frames of noise`,
  };
}

async function oneFrame(cache: "warm" | "empty", allowedMicros: number): Promise<Measurement> {
  using clip = await ClipFile.create(1);
  const command = to720p(clip.path, clip.scratch, "--force");
  const env = () =>
    cache === "warm" ? {} : { CUDA_CACHE_PATH: Deno.makeTempDirSync({ dir: clip.folder }) };
  await run(command);
  const micros = await wallMicros(command, { env });
  await clip.checkScratch(1, TO_720P);
  const driver = (...args: string[]) => wallMicros(script("bench/command/open_driver.ts", ...args));
  const baselineMicros = await driver("open") - await driver();
  const beyond = micros - baselineMicros;
  const verdict = beyond <= allowedMicros ? "holds" : "MISSES";
  return {
    micros,
    baselineMicros,
    note: `${seconds(beyond)} beyond the driver's own: ${verdict} ${seconds(allowedMicros)}`,
  };
}

async function memoryAtTenTimes(): Promise<Measurement> {
  using clip = await ClipFile.create(2400);
  const peak = async (frames: number): Promise<{ host: number; device: number }> => {
    const printed = await run(script("bench/command/peak_memory.ts", clip.path, `${frames / 25}`));
    return JSON.parse(printed.split("\n")[0]!);
  };
  const [usual, long] = [await peak(240), await peak(2400)];
  const sides = (["host", "device"] as const).map((side) =>
    `${side} ${mebibytes(usual[side])} to ${mebibytes(long[side])} (${
      growth(usual[side], long[side])
    })`
  );
  const holds = long.host <= 1.1 * usual.host && long.device <= 1.1 * usual.device;
  return { note: `240 to 2400 frames: ${sides.join(", ")}: ${holds ? "holds" : "MISSES"} 10%` };
}

/** Compares the second tenth of a long run, by when it has warmed up, with the last. */
async function soak({ gpu }: Device): Promise<Measurement> {
  const frames = 200_000;
  const format = { ...HD_INTERLACED, width: 640, height: 360 };
  const steps = [deinterlace(), resize({ width: 480, height: 270 })];
  const expected = await expectedFields(format, frames, steps);
  const tenths: { at: number; host: number; free: number }[] = [];
  let index = 0;
  const video = videoOf(noiseClip(format, frames)).pipe(...steps);
  const began = performance.now();
  for await (const frame of video.frames({ gpu, borrow: true })) {
    if (index % 997 === 0) assertSameFrame(frame, expected(index), 0, `frame ${index} of`);
    if (++index % (2 * frames / 10) !== 0) continue;
    tenths.push({ at: performance.now(), host: Deno.memoryUsage().rss, ...gpu.memoryInfo() });
  }
  if (index !== 2 * frames) throw new Error(`${index} frames came out, not ${2 * frames}`);
  const rate = (tenth: number): number =>
    Math.round(200 * frames / (tenths[tenth]!.at - tenths[tenth - 1]!.at));
  const [early, late] = [tenths[1]!, tenths[9]!];
  return {
    micros: 1000 * (late.at - began),
    note: `${frames} frames of 640x360: ${rate(1)} then ${rate(9)} frames/s out, ` +
      `host ${mebibytes(early.host)} then ${mebibytes(late.host)}, ` +
      `${mebibytes(early.free - late.free)} more on the device`,
  };
}

export const rows: readonly Row[] = [
  { id: "file-1080i-720p", baseline: "dd", bar: 1 / 1.5, onGpu: fileToNowhere },
  { id: "pipe-1080i-720p", baseline: "cat", onGpu: pipeToPipe },
  { id: "cpu-bwdif-1080", baseline: "ffmpeg", bar: 1 / 2.5, onCpu: bwdifOnCpu },
  { id: "start-warm", baseline: "driver", onGpu: () => oneFrame("warm", 0.3e6) },
  { id: "start-cold", baseline: "driver", onGpu: () => oneFrame("empty", 2e6) },
  { id: "memory-10x", onGpu: memoryAtTenTimes },
  { id: "soak-200000", slow: true, onGpu: soak },
];
