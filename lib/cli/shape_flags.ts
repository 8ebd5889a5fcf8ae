// The flags that set the output's size and shape: --size, --filter, --square-pixels and --pad.
import { Option } from "./commander.ts";
import type { PadOptions } from "../filters/pad/mod.ts";
import { RESIZE_FILTERS, type ResizeFilter } from "../filters/resize/options.ts";
import type { SourceFacts } from "../filters/source.ts";
import type { Step } from "../filters/step.ts";
import { checkSize } from "../image/format.ts";
import { checkedSize, choiceOption, parser, type Size, UsageError } from "./values.ts";

/** The value of --size. A side that is absent follows the other, and is a multiple of `step`. */
export interface WantedSize extends Partial<Size> {
  readonly step?: number;
}

/** The shape flags, parsed. */
export interface ShapeFlags {
  readonly size?: WantedSize;
  readonly filter?: ResizeFilter;
  readonly squarePixels?: boolean;
  /** With no value, it fits the picture inside --size. */
  readonly pad?: true | PadOptions;
}

const SIDE = String.raw`(?:(\d+)|auto|-1|(-2))?`;
const SIZE = new RegExp(String.raw`^${SIDE}\s*[x:×]\s*${SIDE}$`, "i");

const numberOf = (digits?: string): number | undefined => digits ? Number(digits) : undefined;

/** 1280x720, or with one side left out: 1280x, x720, 1280xauto, or FFmpeg's 1280:-1 and 1280:-2. */
export const parseWantedSize: (text: string) => WantedSize = parser((text) => {
  const [, across, evenAcross, down, evenDown] = SIZE.exec(text) ?? [];
  if (!across && !down) {
    throw new TypeError("Write WIDTHxHEIGHT, such as 1280x720, or one side, as in 1280x or x720");
  }
  checkSize(Number(across ?? down), Number(down ?? across));
  return { width: numberOf(across), height: numberOf(down), step: evenAcross || evenDown ? 2 : 1 };
});

/** 720x576, or 720:576:8:0 in FFmpeg's order. */
const parsePad: (text: string) => PadOptions = parser((text) => {
  const [, width, height, x, y] = /^(\d+)\s*[x:×]\s*(\d+)(?::(\d+):(\d+))?$/i.exec(text) ?? [];
  if (!width) {
    throw new TypeError(
      "Write WIDTHxHEIGHT, or WIDTH:HEIGHT:X:Y. With no value, put --pad after IN and OUT",
    );
  }
  return { ...checkedSize(width, height), x: numberOf(x), y: numberOf(y) };
});

/** --size, --filter, --square-pixels and --pad. */
export function shapeOptions(): Option[] {
  return [
    new Option("--size <WxH>", "the output's size; 1280x or x720 keeps the proportions")
      .argParser(parseWantedSize),
    choiceOption("--filter <name>", "how to resize; bicubic by default", RESIZE_FILTERS),
    new Option("--square-pixels", "resize so that pixels are square"),
    new Option("--pad [WxH]", "add black borders up to this size; alone, fit inside --size")
      .argParser(parsePad),
  ].map((option) => option.helpGroup("Size:"));
}

/** The resize and then the padding that the flags ask for. */
export async function shapeSteps(flags: ShapeFlags): Promise<Step[]> {
  const { size, filter, squarePixels, pad } = flags;
  if (filter && !size && !squarePixels) {
    throw new UsageError("--filter needs --size or --square-pixels");
  }
  if (pad === true && !(size?.width && size.height)) {
    throw new UsageError("--pad needs a size: write --pad 1280x720, or add --size 1280x720");
  }
  return [
    ...size || squarePixels ? [await resizeStep(flags)] : [],
    ...typeof pad === "object" ? [await padStep(pad)] : [],
  ];
}

/** The flags mean the picture as it is shown, whichever way up its frames are stored. */
function asStored<S extends Partial<Size>>(size: S, source?: SourceFacts): S {
  return source?.isSideways ? { ...size, width: size.height, height: size.width } : size;
}

async function resizeStep({ size = {}, filter, squarePixels, pad }: ShapeFlags): Promise<Step> {
  const { planResize } = await import("../filters/resize/plan.ts");
  return {
    name: "resize",
    plan(input, log, source) {
      const options = { ...asStored(size, source), filter, squarePixels, pad: pad === true };
      return planResize(input, options, log, size.step);
    },
  };
}

async function padStep(frame: PadOptions): Promise<Step> {
  const { pad } = await import("../filters/pad/mod.ts");
  return {
    name: "pad",
    plan(input, log, source) {
      if (source?.isSideways && frame.x !== undefined) {
        throw new RangeError(
          "Cannot place the picture of a rotated clip: leave out --pad's X and Y",
        );
      }
      return pad(asStored(frame, source)).plan(input, log, source);
    },
  };
}
