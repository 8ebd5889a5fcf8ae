// A picture is a clip of one frame.
import type { Step } from "../filters/step.ts";
import type { DeviceFrame } from "../image/device_frame.ts";
import type { Frame } from "../image/frame.ts";
import type { Tensor } from "../tensor/tensor.ts";
import { onHost } from "./frame_of.ts";
import type { OpenOptions, RunOptions, SaveOptions } from "./options.ts";
import { openVideo, videoOf } from "./video.ts";

/** Reads a picture, or the first frame of a clip. */
export async function readPicture(
  path: string | URL,
  options: OpenOptions & RunOptions = {},
): Promise<Frame> {
  return await openVideo(path, options).first(options);
}

/** What the steps make of one picture. */
export function processPicture(
  frame: Frame,
  steps: readonly Step[],
  options: RunOptions = {},
): Promise<Frame> {
  return videoOf([frame]).pipe(...steps).first(options);
}

/** Writes a picture in the format that the extension names. A tensor goes through `frameOf`. */
export async function savePicture(
  frame: Frame | DeviceFrame | Tensor,
  path: string | URL,
  options: SaveOptions = {},
): Promise<void> {
  await videoOf([await onHost(frame)]).save(path, options);
}
