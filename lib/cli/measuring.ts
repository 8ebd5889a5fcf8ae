// What the commands share that read clips for their measurements, and write no frames.
import type { FrameFormat } from "../image/format.ts";
import type { Backend, OpenOptions } from "../video/options.ts";
import { type Command, Option } from "./commander.ts";
import { parseCropOrAuto } from "./crop_value.ts";
import {
  choiceOption,
  parseCount,
  parseDuration,
  parseRaw,
  parseSeconds,
  parseWords,
} from "./values.ts";

/** The flags of every measuring command, parsed. */
export interface MeasuringFlags {
  readonly json?: boolean;
  readonly start?: number;
  readonly duration?: number;
  readonly crop?: ReturnType<typeof parseCropOrAuto>;
  readonly raw?: FrameFormat;
  readonly stream?: number;
  readonly fieldOrder: OpenOptions["fieldOrder"];
  readonly asCoded?: boolean;
  readonly decoderArgs?: string[];
  readonly backend: Backend;
  readonly quiet?: boolean;
  readonly verbose?: boolean;
}

/** Adds those flags to a command, and starts the driver as soon as they have been read. */
export function withMeasuringFlags(command: Command): Command {
  return command
    .option("--json", "print the results as JSON")
    .optionsGroup("Input:")
    .option("--start <seconds>", "skip to this time", parseSeconds)
    .option("--duration <seconds>", "stop after this long", parseDuration)
    .option(
      "--crop <W:H:X:Y>",
      "look only at this rectangle; auto leaves out black borders",
      parseCropOrAuto,
    )
    .option("--raw <WxH:FORMAT>", "read frames that have no header; @RATE may follow", parseRaw)
    .option("--stream <n>", "which video stream, from 0", parseCount)
    .addOption(
      choiceOption("--field-order <order>", "which field was shot first", [
        "auto",
        "tff",
        "bff",
        "progressive",
      ]).default("auto"),
    )
    .option("--as-coded", "take each frame once, at its own time, where the rate varies")
    .option("--decoder-args <args>", "passed to ffmpeg's decoder", parseWords)
    .optionsGroup("Running:")
    .addOption(
      choiceOption("--backend <name>", "where to run", ["auto", "cuda", "cpu"]).default("auto"),
    )
    .addOption(
      new Option("--quiet", "print only the results, warnings and errors").conflicts("verbose"),
    )
    .option("--verbose", "also print the ffmpeg commands")
    .hook("preAction", async () => {
      const { chooseBackend } = await import("../video/backend.ts");
      chooseBackend(command.opts<MeasuringFlags>()).catch(() => {});
    });
}
