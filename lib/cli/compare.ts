import type { PixelFormat } from "../image/pixel_format.ts";
import { Command } from "./commander.ts";
import { type MeasuringFlags, withMeasuringFlags } from "./measuring.ts";
import { parseCount, parsePixelFormat, UsageError } from "./values.ts";

/** The flags of `weft compare`, parsed. */
export interface CompareFlags extends MeasuringFlags {
  readonly perFrame?: boolean;
  readonly worst: number;
  readonly toFormat?: PixelFormat;
}

/** `weft compare`. */
export function compareCommand(): Command {
  const command = new Command("compare")
    .description("give the PSNR and SSIM of two clips or pictures, and the worst frames")
    .argument("<A>", "a file, or - for Y4M on stdin")
    .argument("<B>", "another, of the same size")
    .option("--per-frame", "also print the figures of each frame")
    .option("--worst <n>", "how many of the worst frames to list", parseCount, 5)
    .option("--to-format <name>", "convert both to this pixel format first", parsePixelFormat);
  return withMeasuringFlags(command).action(async (a: string, b: string, flags: CompareFlags) => {
    if (a === "-" && b === "-") throw new UsageError("A and B cannot both be standard input");
    await (await import("./compare_task.ts")).runCompare(a, b, flags);
  });
}
