import { type Command, Option } from "./commander.ts";
import type { Step } from "../filters/step.ts";
import { RESIZE_FILTERS, type ResizeFilter } from "../filters/resize/options.ts";
import { type ColourFlags, colourOptions, colourSteps } from "./colour_flags.ts";
import { processingCommand, type Task } from "./processing.ts";
import { choiceOption, parseSize, type Size, UsageError } from "./values.ts";

/** The flags that ask for a resize. */
export interface ResizeFlags {
  readonly size?: Size;
  readonly filter?: ResizeFilter;
}

/** --size and --filter. */
export function resizeOptions({ required }: { required: boolean }): Option[] {
  return [
    new Option("--size <WxH>", "the output's size").argParser(parseSize)
      .makeOptionMandatory(required),
    choiceOption("--filter <name>", "how to resize; bicubic by default", RESIZE_FILTERS),
  ];
}

/** The colour steps and then the resize that the flags ask for. */
export async function colourAndResizeSteps(
  flags: ColourFlags & ResizeFlags,
  task: Task,
): Promise<Step[]> {
  if (flags.filter && !flags.size) throw new UsageError("--filter needs --size");
  const steps = await colourSteps(flags, task);
  if (!flags.size) return steps;
  const { resize } = await import("../filters/resize/mod.ts");
  const { size: { width, height }, filter } = flags;
  return [...steps, {
    name: "resize",
    plan(input, log, source) {
      // --size means the picture as it is shown, whichever way up its frames are stored.
      const size = source?.isSideways ? { width: height, height: width } : { width, height };
      return resize({ ...size, filter }).plan(input, log, source);
    },
  }];
}

/** `weft resize`. */
export function resizeCommand(): Command {
  return processingCommand<ColourFlags & ResizeFlags>(
    "resize",
    "change the size of a clip or picture",
    [...resizeOptions({ required: true }), ...colourOptions()],
    colourAndResizeSteps,
  );
}
