// --chroma-shift and --denoise, which every command that writes frames takes.
import type { ChromaShift } from "../filters/chroma_shift/mod.ts";
import type { Step } from "../filters/step.ts";
import { Option } from "./commander.ts";
import { group } from "./shared_flags.ts";
import { asUsage, parseNumber, parser, UsageError } from "./values.ts";

/** Those flags, parsed. */
export interface RestoreFlags {
  readonly chromaShift?: ChromaShift;
  readonly denoise?: boolean;
  readonly strength?: number;
}

const parseShift = parser((text): ChromaShift => {
  const parts = text.split(",");
  if (parts.length !== 2) throw new RangeError("Write X,Y in pixels, such as -2,0");
  return { x: parseNumber(parts[0]!), y: parseNumber(parts[1]!) };
});

/** --chroma-shift, --denoise and --strength. */
export function restoreOptions(): Option[] {
  return group(
    "Restoring:",
    new Option("--chroma-shift <X,Y>", "move the colour right and down by so many pixels")
      .argParser(parseShift),
    new Option("--denoise", "remove noise, after deinterlacing and before resizing"),
    new Option("--strength <n>", "how strongly to denoise, from 0 to 4; 1 by default")
      .argParser(parseNumber),
  );
}

/** The steps that the flags ask for. The colour is moved first, to follow the brightness's motion. */
export async function restoreSteps(flags: RestoreFlags): Promise<Step[]> {
  const { chromaShift, strength } = flags, steps: Step[] = [];
  if (strength !== undefined && !flags.denoise) throw new UsageError("--strength needs --denoise");
  if (chromaShift) {
    const { shiftChroma } = await import("../filters/chroma_shift/mod.ts");
    steps.push(asUsage(() => shiftChroma(chromaShift)));
  }
  if (flags.denoise) {
    const { denoise } = await import("../filters/denoise/mod.ts");
    steps.push(asUsage(() => denoise({ strength })));
  }
  return steps;
}
