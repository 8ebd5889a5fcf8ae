import { type Command, Option } from "./commander.ts";
import { FITS } from "../image/colour/names.ts";
import { colourOptions } from "./colour_flags.ts";
import type { MatchFlags } from "./match_steps.ts";
import { processingCommand } from "./processing.ts";
import { restoreSteps } from "./restore_flags.ts";
import { choiceOption, UsageError } from "./values.ts";

/** `weft match`. */
export function matchCommand(): Command {
  return processingCommand<MatchFlags>(
    "match",
    "give a clip or picture the colours of another, or a saved grade",
    [
      new Option("--reference <REF>", "the picture or clip to look like").conflicts("grade"),
      choiceOption("--fit <name>", "quantile for the same scene, mean-std for another", FITS)
        .default("quantile").conflicts("grade"),
      new Option("--save <FILE>", "write the grade as .json or as a .cube LUT; may be repeated")
        .argParser((path, earlier: string[] = []) => [...earlier, path]),
      ...colourOptions(),
    ],
    async (flags, task) => {
      if (flags.reference === undefined && flags.grade === undefined) {
        throw new UsageError("match needs --reference REF or --grade GRADE.json");
      }
      if (flags.reference === "-" && task.input === "-") {
        throw new UsageError("IN and --reference cannot both be standard input");
      }
      const { matchSteps } = await import("./match_steps.ts");
      return [...await restoreSteps(flags), ...await matchSteps(flags, task)];
    },
  );
}
