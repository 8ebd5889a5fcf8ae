// What every command of the form "weft NAME IN OUT" shares.
import type { Log } from "../base/log.ts";
import type { Ratio } from "../base/ratio.ts";
import type { Step } from "../filters/step.ts";
import { type Preset, PRESETS } from "../io/presets.ts";
import type { Backend, OpenOptions, RunOptions } from "../video/options.ts";
import type { Video } from "../video/video.ts";
import { Command, Option } from "./commander.ts";
import { parseCropOrAuto } from "./crop_value.ts";
import {
  choiceOption,
  parseCount,
  parseDuration,
  parseRatio,
  parseRaw,
  parseSeconds,
  parseWords,
} from "./values.ts";

/** The flags of every processing command, parsed. */
export interface ProcessingFlags {
  readonly backend: Backend;
  readonly force?: boolean;
  readonly quiet?: boolean;
  readonly verbose?: boolean;
  readonly raw?: ReturnType<typeof parseRaw>;
  readonly crop?: ReturnType<typeof parseCropOrAuto>;
  readonly start?: number;
  readonly duration?: number;
  readonly stream?: number;
  readonly aspect?: Ratio;
  readonly fieldOrder: NonNullable<OpenOptions["fieldOrder"]>;
  readonly asCoded?: boolean;
  readonly decoderArgs?: string[];
  readonly preset?: Preset;
  readonly encoderArgs?: string[];
}

/** What a command may need in order to choose its steps. */
export interface Task {
  /** IN, as typed. */
  readonly input: string;
  /** OUT, as typed. It has been checked. */
  readonly output: string;
  /** IN after --start, --duration and --crop, for a command that looks at it first. */
  readonly video: Video;
  /** The back end, log and signal for any further run. */
  readonly options: RunOptions;
  readonly log: Log;
}

/** Chooses a command's steps. It imports the filters that it needs when it is called. */
export type ChooseSteps<Flags> = (
  flags: Flags & ProcessingFlags,
  task: Task,
) => Promise<readonly Step[]>;

const FIELD_ORDERS = ["auto", "tff", "bff", "progressive"];

function sharedOptions(): Option[] {
  const group = (heading: string, ...options: Option[]): Option[] =>
    options.map((option) => option.helpGroup(heading));
  return [
    ...group(
      "Input:",
      new Option("--start <seconds>", "skip to this time").argParser(parseSeconds),
      new Option("--duration <seconds>", "stop after this long").argParser(parseDuration),
      new Option("--crop <W:H:X:Y>", "keep only this rectangle; auto removes black borders")
        .argParser(parseCropOrAuto),
      new Option("--raw <WxH:FORMAT>", "read frames that have no header; @RATE may follow")
        .argParser(parseRaw),
      new Option("--stream <n>", "which video stream, from 0").argParser(parseCount),
      new Option("--aspect <W:H>", "the picture's true shape, such as 16:9").argParser(parseRatio),
      choiceOption("--field-order <order>", "which field was shot first", FIELD_ORDERS).default(
        "auto",
      ),
      new Option("--as-coded", "keep each frame once, at its own time, where the rate varies"),
      new Option("--decoder-args <args>", "passed to ffmpeg's decoder").argParser(parseWords),
    ),
    ...group(
      "Output:",
      new Option("--force", "replace OUT if it exists"),
      choiceOption("--preset <name>", "the codec, in place of the extension's own", PRESETS),
      new Option("--encoder-args <args>", "passed to ffmpeg's encoder").argParser(parseWords),
    ),
    ...group(
      "Running:",
      choiceOption("--backend <name>", "where to run", ["auto", "cuda", "cpu"]).default("auto"),
      new Option("--quiet", "print only warnings and errors").conflicts("verbose"),
      new Option("--verbose", "also print the ffmpeg commands"),
    ),
  ];
}

/** A command that streams IN through the steps that it chooses to OUT. */
export function processingCommand<Flags>(
  name: string,
  summary: string,
  ownOptions: readonly Option[],
  chooseSteps: ChooseSteps<Flags>,
): Command {
  const command = new Command(name)
    .description(summary)
    .argument("<IN>", "a file, or - for Y4M on stdin")
    .argument("<OUT>", "a file, or - for Y4M on stdout");
  for (const option of [...ownOptions, ...sharedOptions()]) command.addOption(option);
  return command.action(async (input: string, output: string, flags: Flags & ProcessingFlags) => {
    // The driver is the slowest thing to start, so it goes first and the imports overlap it.
    const { chooseBackend } = await import("../video/backend.ts");
    chooseBackend(flags).catch(() => {});
    const { runTask } = await import("./run_task.ts");
    await runTask(input, output, flags, (task) => chooseSteps(flags, task));
  });
}
