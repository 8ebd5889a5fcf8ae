import { setTimeout as sleep } from "node:timers/promises";
import { TypeScriptKernel } from "../compiler/kernel.ts";
import { Kernel } from "../cuda/code/kernel.ts";
import { Module } from "../cuda/code/module.ts";
import { Context } from "../cuda/context.ts";
import { orphanSweeps } from "../cuda/lifetimes/session.ts";
import { DeviceBuffer } from "../cuda/memory/buffer.ts";
import { PinnedBuffer } from "../cuda/memory/pinned.ts";
import { PitchedBuffer } from "../cuda/memory/pitched.ts";
import { CudaArray } from "../cuda/textures/array.ts";
import { DeviceFrame } from "../image/device_frame.ts";
import { Frame } from "../image/frame.ts";
import { Tensor } from "../tensor/tensor.ts";
import { Video } from "../video/video.ts";
import { showArray, showBuffer, showPinned, showPitched, showTensor } from "./buffers.ts";
import { showWith } from "./display.ts";
import { showFrame } from "./preview.ts";
import { followRuns } from "./progress.ts";
import { sweepCellValues } from "./retained.ts";
import { showVideo } from "./strip.ts";
import { showContext, showKernel, showModule, showTypeScriptKernel } from "./tables.ts";

const OUTPUT_HEAD_START_MS = 50;

function isInNotebook(): boolean {
  try {
    return Deno.jupyter !== undefined;
  } catch {
    return false; // Elsewhere, Deno throws at the mere mention.
  }
}

/**
 * Deno 2.9's kernel sends outputs from one queue and "this cell is done" from another, and Jupyter
 * drops an output that comes second. On a busy machine that loses one picture in ten, so each cell
 * pauses after its last. On a Deno that has no such function, this does nothing.
 */
function giveOutputsAHeadStart(): void {
  type Internals = { jupyter?: { broadcastResult?: (...args: unknown[]) => Promise<void> } };
  const deno = Deno as unknown as { internal: symbol } & Record<symbol, Internals | undefined>;
  const kernel = deno[deno.internal]?.jupyter;
  const broadcastResult = kernel?.broadcastResult;
  if (!broadcastResult) return;
  kernel.broadcastResult = async (...args) => {
    await broadcastResult(...args);
    await sleep(OUTPUT_HEAD_START_MS);
  };
}

/** Teaches Weft's classes to show themselves and, in a notebook, fits Weft to the kernel. */
export function install(): void {
  showWith(Frame.prototype, showFrame);
  showWith(DeviceFrame.prototype, showFrame);
  showWith(Video.prototype, showVideo);
  showWith(DeviceBuffer.prototype, showBuffer);
  showWith(Tensor.prototype, showTensor);
  showWith(PinnedBuffer.prototype, showPinned);
  showWith(PitchedBuffer.prototype, showPitched);
  showWith(CudaArray.prototype, showArray);
  showWith(Context.prototype, showContext);
  showWith(Module.prototype, showModule);
  showWith(Kernel.prototype, showKernel);
  showWith(TypeScriptKernel.prototype, showTypeScriptKernel);
  if (!isInNotebook()) return;
  followRuns();
  giveOutputsAHeadStart();
  orphanSweeps.add(sweepCellValues);
}
