import { type ColourFlags, colourOptions } from "./colour_flags.ts";
import type { Command } from "./commander.ts";
import { processingCommand } from "./processing.ts";
import { colourAndResizeSteps, type ResizeFlags, resizeOptions } from "./resize.ts";

/** `weft denoise`. */
export function denoiseCommand(): Command {
  const command = processingCommand<ColourFlags & ResizeFlags>(
    "denoise",
    "remove noise from whole pictures",
    [...resizeOptions({ required: false }), ...colourOptions()],
    (flags, task) => colourAndResizeSteps({ ...flags, denoise: true }, task),
  );
  command.options.find(({ long }) => long === "--denoise")!.hideHelp();
  return command;
}
