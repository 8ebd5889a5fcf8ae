import { type Command, Option } from "./commander.ts";
import type { ConvolveOptions } from "../filters/convolve/mod.ts";
import { FIR_FILTERS, type FirName } from "../image/filter_tables.ts";
import { processingCommand } from "./processing.ts";
import { restoreSteps } from "./restore_flags.ts";
import { asUsage, choiceOption, parseCount, parseNumber, parser } from "./values.ts";

const NAMES = Object.keys(FIR_FILTERS);

/** A filter's name, 1,2,1, or rows such as 0,1,0/1,4,1/0,1,0. */
const parseTaps = parser((text): ConvolveOptions["taps"] => {
  if (NAMES.includes(text.toLowerCase())) return text.toLowerCase() as FirName;
  const rows = text.replaceAll("−", "-").split(/[/;]/).map((row) =>
    row.trim().split(/\s*,\s*|\s+/)
  );
  if (!rows.flat().every((tap) => tap !== "" && Number.isFinite(Number(tap)))) {
    throw new TypeError(`Write whole numbers such as 1,2,1, or choose ${NAMES.join(", ")}`);
  }
  const taps = rows.map((row) => row.map(Number));
  return taps.length === 1 ? taps[0]! : taps;
});

/** `weft convolve`. */
export function convolveCommand(): Command {
  return processingCommand<ConvolveOptions>(
    "convolve",
    "blur or sharpen with a named filter or your own taps",
    [
      new Option(
        "--taps <NAME|N,N,...>",
        `whole numbers, with / between rows, or one of ${NAMES.join(", ")}`,
      )
        .argParser(parseTaps).makeOptionMandatory(),
      choiceOption("--direction <name>", "which way one row of taps runs", [
        "both",
        "horizontal",
        "vertical",
      ]).default("both"),
      new Option("--amount <n>", "how much a band-pass filter sharpens; 1 by default").argParser(
        parseNumber,
      ),
      new Option("--divisor <n>", "divides the weighted sum; the sum of the taps by default")
        .argParser(parseCount),
      new Option("--offset <n>", "added to the result").argParser(parseNumber),
    ],
    async (flags) => {
      const { taps, direction, amount, divisor, offset } = flags;
      const { convolve } = await import("../filters/convolve/mod.ts");
      return [
        ...await restoreSteps(flags),
        asUsage(() => convolve({ taps, direction, amount, divisor, offset })),
      ];
    },
  );
}
