import type { Log } from "../base/log.ts";
import type { FrameSink } from "./frame_stream.ts";

/** Passes on only the first frame, with a warning if more come. */
export function firstFrameOnly(sink: FrameSink, name: string, log: Log): FrameSink {
  let frames = 0;
  return {
    ...sink,
    write(frame) {
      if (++frames === 1) return sink.write(frame);
      if (frames === 2) {
        log.warn(`${name} holds one picture, so it gets the first frame; --start picks another`);
      }
      return Promise.resolve();
    },
  };
}
