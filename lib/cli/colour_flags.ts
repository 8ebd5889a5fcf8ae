// The flags of `convert` and of grading, which most other commands take too.
import { Option } from "./commander.ts";
import type { ColourTags, ConvertOptions } from "../filters/convert/options.ts";
import type { Step } from "../filters/step.ts";
import {
  MATRICES,
  PRIMARIES,
  RANGES,
  SITINGS,
  TONE_MAPS,
  TRANSFERS,
} from "../image/colour/names.ts";
import type { ToneMap } from "../image/colour/tone_curve.ts";
import type {
  ChromaSiting,
  FrameFormat,
  Matrix,
  Primaries,
  Range,
  Transfer,
} from "../image/format.ts";
import type { PixelFormat } from "../image/pixel_format.ts";
import { type LookFlags, lookOptions, lookSteps } from "./look_flags.ts";
import type { ProcessingFlags, Task } from "./processing.ts";
import { type RestoreFlags, restoreSteps } from "./restore_flags.ts";
import { choiceOption, parsePixelFormat, parser, UsageError } from "./values.ts";
import { workingFormat } from "./working_format.ts";

/** The colour flags, parsed. Those named as tags describe the input. */
export interface ColourFlags
  extends
    ColourTags,
    LookFlags,
    RestoreFlags,
    Pick<ProcessingFlags, "force" | "preset" | "encoderArgs"> {
  readonly toMatrix?: Matrix;
  readonly toRange?: Range;
  readonly toTransfer?: Transfer;
  readonly toPrimaries?: Primaries;
  readonly toSiting?: ChromaSiting;
  readonly toFormat?: PixelFormat;
  readonly hdrPeak?: number | "auto";
  readonly hdrWhite?: number;
  readonly toneMap?: ToneMap;
  readonly grade?: string;
}

const TAGS = [
  ["matrix", "YCbCr matrix", MATRICES],
  ["range", "range of codes", RANGES],
  ["transfer", "transfer function", TRANSFERS],
  ["primaries", "primaries", PRIMARIES],
  ["siting", "position of chroma", SITINGS],
] as const;

function luminance(text: string, otherwise = ""): number {
  if (Number(text) >= 1 && Number(text) <= 10000) return Number(text);
  throw new RangeError(`Write a luminance from 1 to 10000 cd/m²${otherwise}`);
}

const parsePeak = parser((text) => /^auto$/i.test(text) ? "auto" : luminance(text, ", or auto"));

/** --matrix, --range, --transfer, --primaries, --siting, their --to- forms and the rest. */
export function colourOptions(): Option[] {
  return [
    ...TAGS.map(([name, what, choices]) =>
      choiceOption(`--${name} <name>`, `the input's ${what}, in place of what it says`, choices)
    ),
    ...TAGS.map(([name, what, choices]) =>
      choiceOption(`--to-${name} <name>`, `change the ${what}`, choices)
    ),
    new Option("--to-format <name>", "change the pixel format, such as yuv420p10 or rgb48")
      .argParser(parsePixelFormat),
    new Option(
      "--hdr-peak <cd/m²>",
      "an HDR input's brightest light, or auto to read it; 1000 by default",
    )
      .argParser(parsePeak),
    new Option("--hdr-white <cd/m²>", "the HDR level of SDR white; 203 by default")
      .argParser(parser(luminance)),
    choiceOption(
      "--tone-map <name>",
      "HDR to SDR; bt2390 by default, and hable is gentler",
      TONE_MAPS,
    ),
    new Option("--grade <GRADE.json>", "apply a saved grade, after any conversion"),
    ...lookOptions(),
  ].map((option) => option.helpGroup("Colour:"));
}

const hasAny = (values: object): boolean => Object.values(values).some(Boolean);

/** What the flags say of the input and ask of the output. */
function convertOptions(flags: ColourFlags): Required<ConvertOptions> {
  const { matrix, range, transfer, primaries, siting } = flags;
  if ((flags.hdrPeak || flags.hdrWhite) && !flags.toTransfer) {
    throw new UsageError("--hdr-peak and --hdr-white need --to-transfer");
  }
  if (flags.toneMap && !flags.toTransfer) {
    throw new UsageError("--tone-map needs --to-transfer, such as --to-transfer bt1886");
  }
  return {
    from: { matrix, range, transfer, primaries, siting },
    to: {
      matrix: flags.toMatrix,
      range: flags.toRange,
      transfer: flags.toTransfer,
      primaries: flags.toPrimaries,
      siting: flags.toSiting,
      pixelFormat: flags.toFormat,
    },
    light: { peak: flags.hdrPeak, white: flags.hdrWhite, toneMap: flags.toneMap },
  };
}

/** The steps that the flags ask for on each side of a grade. */
export interface AroundGrade {
  /** The conversion, if any. */
  readonly before: Step[];
  /** The LUT and the levels, and then any loss of precision that was put off for them. */
  readonly after: Step[];
}

/** The colour steps that the flags ask for, but for the grade. */
export async function stepsAroundGrade(flags: ColourFlags, task: Task): Promise<AroundGrade> {
  const { from, to, light } = convertOptions(flags);
  const look = await lookSteps(flags);
  if (!hasAny(from) && !hasAny(to)) return { before: [], after: look };
  const { convert } = await import("../filters/convert/mod.ts");
  const { checkOutput } = await import("../io/output.ts");
  const target = await checkOutput(task.output, flags);
  const { transfer, primaries, ...storage } = to;

  // The --to- flags describe OUT, so they must act on the pixel format that it will hold.
  const heldFormat = (input: FrameFormat): PixelFormat => {
    const pixelFormat = to.pixelFormat ?? input.pixelFormat;
    return hasAny(to) ? target.pixelFormatFor({ ...input, pixelFormat }) : pixelFormat;
  };
  const first: Step = {
    name: "convert",
    plan(input, log, source) {
      const held = heldFormat(input);
      const pixelFormat = look.length > 0 ? workingFormat(input.pixelFormat, held) : held;
      const now = pixelFormat === held ? to : { transfer, primaries };
      return convert({ from, to: { ...now, pixelFormat }, light }).plan(input, log, source);
    },
  };
  const last: Step = {
    name: "convert",
    plan(input, log) {
      const pixelFormat = heldFormat(input);
      if (pixelFormat === input.pixelFormat) return { output: input };
      return convert({ to: { ...storage, pixelFormat } }).plan(input, log);
    },
  };
  return { before: [first], after: look.length > 0 ? [...look, last] : [] };
}

/** The restoring, conversion, grade, LUT and levels that the flags ask for, in that order. */
export async function colourSteps(flags: ColourFlags, task: Task): Promise<Step[]> {
  const restoring = await restoreSteps(flags);
  const { before, after } = await stepsAroundGrade(flags, task);
  if (flags.grade === undefined) return [...restoring, ...before, ...after];
  const { readGrade } = await import("./grade_files.ts");
  const { match } = await import("../filters/match/mod.ts");
  return [...restoring, ...before, match({ grade: await readGrade(flags.grade) }), ...after];
}
