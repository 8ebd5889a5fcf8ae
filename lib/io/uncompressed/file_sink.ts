import { Buffer } from "node:buffer";
import { enlargePipe } from "../../../ffi/pipe_size.ts";
import { SILENT } from "../../base/log.ts";
import type { FrameFormat } from "../../image/format.ts";
import type { FrameSink } from "../frame_stream.ts";
import type { OutputOptions, OutputTarget } from "../output.ts";
import { Interrupter } from "../system/interrupter.ts";
import { PendingFile } from "../system/output_file.ts";
import { located } from "../system/paths.ts";
import { explain, explained } from "../system/system_error.ts";
import { BARE_FRAME_LINE, frameLine } from "./framing.ts";
import { formatY4mHeader } from "./y4m_header.ts";

const encode = (text: string): Uint8Array => Buffer.from(text, "latin1");

/** Writes Y4M or raw frames to a file, a device, a FIFO or standard output. */
export async function openFileSink(
  { path, name, kind, direct }: OutputTarget,
  format: FrameFormat,
  options: OutputOptions,
): Promise<FrameSink> {
  const action = `Cannot write ${name}`;
  await using onFailure = new AsyncDisposableStack();
  const pending = direct ? undefined : onFailure.use(await PendingFile.create(path, options));
  const interrupter = new Interrupter(options.signal);
  onFailure.use(interrupter);
  const isAlias = /^\/dev\/(stdout|fd\/)/.test(path);
  const open = () =>
    // Opening /dev/stdout anew would otherwise write over what a shell's ">>" meant to keep.
    Deno.open(pending?.temporaryPath ?? located(path, options), { write: true, append: isAlias });
  const file = path === "-"
    ? undefined
    : onFailure.use(await interrupter.open(() => explained(action, open)));
  if (!file) enlargePipe("stdout");
  const writer = file ?? Deno.stdout;
  const canStall = file?.statSync().isFifo ?? true;

  const writeAll = async (bytes: Uint8Array): Promise<void> => {
    try {
      for (let done = 0; done < bytes.length;) {
        const rest = done === 0 ? bytes : bytes.subarray(done);
        // A FRAME line is not worth a trip to another thread.
        done += !canStall && rest.length < 64 ? writer.writeSync(rest) : await writer.write(rest);
      }
    } catch (error) {
      throw explain(action, error);
    }
  };
  const bareLine = encode(BARE_FRAME_LINE);
  let queue = Promise.resolve();
  const enqueue = (write: () => Promise<void>) => queue = queue.then(() => interrupter.run(write));

  if (kind === "y4m") {
    const header = formatY4mHeader(format, options.input?.y4mTags ?? [], options.log ?? SILENT);
    await enqueue(() => writeAll(encode(header)));
  }
  const resources = onFailure.move();
  return {
    write: (frame) =>
      enqueue(async () => {
        if (kind === "y4m") {
          const line = frameLine(format.fieldOrder, frame.fieldOrder);
          await writeAll(line === BARE_FRAME_LINE ? bareLine : encode(line));
        }
        await writeAll(frame.bytes());
      }),
    async finish() {
      await queue;
      options.signal?.throwIfAborted();
      await pending?.commit();
      await resources.disposeAsync();
    },
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}
