import { Buffer } from "node:buffer";
import type { Log } from "../../lib/base/log.ts";
import { steadyFormat } from "../../lib/image/format.ts";
import { Frame } from "../../lib/image/frame.ts";
import { type InputOptions, openInput } from "../../lib/io/input.ts";
import { openOutput, type OutputOptions } from "../../lib/io/output.ts";

/** A log that keeps its warnings and notes. */
export function recordingLog(): Log & { warnings: string[]; notes: string[] } {
  const [warnings, notes]: [string[], string[]] = [[], []];
  return { warnings, notes, warn: (m) => warnings.push(m), note: (m) => notes.push(m), debug() {} };
}

/** Text and bytes, end to end. Each character is one byte. */
export function bytesOf(...parts: (string | Uint8Array)[]): Uint8Array {
  const arrays = parts.map((part) => typeof part === "string" ? Buffer.from(part, "latin1") : part);
  return new Uint8Array(Buffer.concat(arrays));
}

/** Reads an input to its end or its first error, with several reads pending as the pipeline has. */
export async function readAll(path: string, options: InputOptions = {}) {
  const log = recordingLog();
  await using input = await openInput(path, { log, ...options });
  const frames: Frame[] = [];
  let error: Error | undefined;
  for (let hasMore = true; hasMore;) {
    const batch = [0, 1, 2].map(() => Frame.alloc(input.format));
    const results = await Promise.allSettled(batch.map((frame) => input.read(frame)));
    results.forEach((result, i) => {
      if (result.status === "rejected") error ??= result.reason;
      hasMore &&= result.status === "fulfilled" && result.value;
      if (hasMore) frames.push(batch[i]!);
    });
  }
  return { input, format: input.format, frames, error, ...log };
}

/** Copies an input's frames to an output, with no step between, and gives what was said. */
export async function copy(from: string, to: string, options: InputOptions & OutputOptions = {}) {
  const log = recordingLog();
  await using input = await openInput(from, { log, ...options });
  await using output = await openOutput(to, steadyFormat(input.format), {
    input,
    log,
    ...options,
    span: undefined,
  });
  const frame = Frame.alloc(input.format);
  while (await input.read(frame)) await output.write(frame);
  await output.finish();
  return { input, ...log };
}

/** Makes a named pipe. */
export async function makeFifo(path: string): Promise<string> {
  await new Deno.Command("mkfifo", { args: [path] }).output();
  return path;
}

/** Reads `bytes` as `readAll` does, but through a named pipe at `fifo`. */
export async function readPiped(fifo: string, bytes: Uint8Array, options: InputOptions = {}) {
  // A pipe is used once: a child that another test is starting may hold its last reader open, so
  // that the writer does not wait for ours, and ours then waits for ever.
  await makeFifo(fifo);
  // The reader may stop early.
  const fed = Deno.writeFile(fifo, bytes).catch(() => {});
  try {
    return await readAll(fifo, options);
  } finally {
    await fed;
    await Deno.remove(fifo);
  }
}
