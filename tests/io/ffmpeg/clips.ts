// Generated clips in which a flash and a beep happen together, and the means to time them.
import { assert } from "../../support/assert.ts";
import { weftInProcess } from "../../support/cli.ts";
import type { Ffmpeg } from "../../support/ffmpeg.ts";

/** Input arguments for black video that is white from 0.8 to 1 s of every 1.2 s. */
export function flashes({ seconds = 2.4, rate = "25", size = "64x48" } = {}): string[] {
  const flash = "drawbox=c=white:t=fill:enable='between(mod(t+0.001,1.2),0.8,1)'";
  return ["-f", "lavfi", "-i", `color=black:s=${size}:r=${rate}:d=${seconds},${flash}`];
}

/** Input arguments for silence with a tone during each flash. */
export function beeps({ seconds = 2.4, rate = 48000 } = {}): string[] {
  const tone = "0.5*sin(2*PI*1000*t)*between(mod(t,1.2),0.8,1)";
  return ["-f", "lavfi", "-i", `aevalsrc='${tone}':s=${rate}:d=${seconds}`];
}

/** Input arguments for a moving pattern, interlaced in the given order. `setfield` marks it. */
export function moving(order?: "tff" | "bff", { seconds = 0.4, size = "64x48" } = {}): string[] {
  const pattern = `testsrc2=s=${size}:r=${order ? 50 : 25}:d=${seconds},scroll=h=0.03`;
  return ["-f", "lavfi", "-i", order ? `${pattern},interlace=scan=${order}:lowpass=off` : pattern];
}

/** Output arguments that code fields, top first. */
export const AS_TFF = ["-flags:v", "+ilme+ildct", "-vf", "setfield=tff"];

/** Output arguments for MPEG-2 as it is broadcast. */
export const BROADCAST = [...AS_TFF, "-c:v", "mpeg2video", "-g", "10", "-bf", "2", "-c:a", "mp2"];

/** Output arguments that lose nothing. */
export const LOSSLESS = ["-c:v", "ffv1", "-c:a", "pcm_s16le"];

/** When each flash and each beep starts, by the file's timestamps. */
export async function eventTimes(ffmpeg: Ffmpeg, file: string) {
  const print = "metadata=print:file=-:direct=1";
  const text = new TextDecoder().decode(
    await ffmpeg.run`-copyts -i ${file} -vf blackdetect=d=0.05:pix_th=0.3,${print}
      -af silencedetect=d=0.05:n=-20dB,a${print} -f null -`,
  );
  const times = (key: string) =>
    Array.from(text.matchAll(new RegExp(`${key}=(-?[\\d.]+)`, "g")), (match) => Number(match[1]));
  return { flashes: times("black_end"), beeps: times("silence_end") };
}

/** Fails unless there are `count` flashes, each within one frame at `rate` of its beep. */
export async function assertInSync(ffmpeg: Ffmpeg, file: string, rate = 50, count = 2) {
  const { flashes, beeps } = await eventTimes(ffmpeg, file);
  const times = `flashes at ${flashes}, beeps at ${beeps}`;
  assert.deepEqual([flashes.length, beeps.length], [count, count], times);
  flashes.forEach((flash, i) => assert.ok(Math.abs(flash - beeps[i]!) <= 1 / rate, times));
  return flashes;
}

/** Runs the command on the CPU with this ffmpeg. */
export function weftWith(ffmpeg: Ffmpeg, ...args: string[]) {
  const backend = args[0] === "info" ? [] : ["--backend", "cpu"];
  return weftInProcess([...args, ...backend], { env: { WEFT_FFMPEG: ffmpeg.path } });
}

/** Runs `weft deinterlace`, which must succeed, and gives what it said. */
export async function deinterlace(ffmpeg: Ffmpeg, ...args: string[]): Promise<string> {
  const { code, stderr } = await weftWith(ffmpeg, "deinterlace", ...args);
  assert.equal(code, 0, stderr);
  return stderr;
}

/** ffprobe's account of a file's first video stream, with its frames counted. */
export async function videoOf(ffmpeg: Ffmpeg, file: string) {
  const { streams } = await ffmpeg.probe(file, "-count_packets", "-select_streams", "V:0");
  return { ...streams[0], frames: Number(streams[0].nb_read_packets) };
}

/** Fails unless `actual` has these properties, whatever others it has. */
export function assertHas(actual: object, expected: object): void {
  const picked = Object.keys(expected).map((key) => [key, Reflect.get(actual, key)]);
  assert.deepEqual(Object.fromEntries(picked), expected);
}

/** Joins files byte for byte, as a recorder does when the broadcast changes. */
export async function concatenate(to: string, ...parts: string[]): Promise<void> {
  for (const part of parts) await Deno.writeFile(to, await Deno.readFile(part), { append: true });
}

/** Copies a file with the tag for a quarter turn, which ffmpeg 5 sets in another way. */
export async function tagAsTurned(ffmpeg: Ffmpeg, from: string, to: string): Promise<void> {
  await ffmpeg.run`-display_rotation 90 -i ${from} -c copy ${to}`
    .catch(() => ffmpeg.run`-i ${from} -c copy -metadata:s:v rotate=90 ${to}`);
}

/** Sets the flags that make a player show 24 frames of MPEG-2 as 60 fields. */
export function addPulldown(stream: Uint8Array): Uint8Array {
  const [TOP_FIRST, REPEAT, PROGRESSIVE_FRAME, PROGRESSIVE_SEQUENCE] = [0x80, 0x02, 0x80, 0x08];
  const cadence = [TOP_FIRST | REPEAT, 0, REPEAT, TOP_FIRST];
  for (let i = 0, picture = 0; i < stream.length - 8; i++) {
    if (stream[i] !== 0 || stream[i + 1] !== 0 || stream[i + 2] !== 1) continue;
    const extension = stream[i + 3] === 0xb5 && stream[i + 4]! >> 4;
    if (stream[i + 3] === 0xb3) stream[i + 7] = stream[i + 7]! & 0xf0 | 4; // 30000/1001
    if (extension === 1) stream[i + 5]! &= ~PROGRESSIVE_SEQUENCE;
    if (extension === 8) {
      stream[i + 7] = stream[i + 7]! & ~(TOP_FIRST | REPEAT) | cadence[picture++ % 4]!;
      stream[i + 8]! |= PROGRESSIVE_FRAME;
    }
  }
  return stream;
}
