import { isRatio } from "../base/ratio.ts";
import { MATRICES, PRIMARIES, RANGES, SITINGS, TRANSFERS } from "./colour/names.ts";
import { type FieldOrder, type FrameFormat, planeSizes } from "./format.ts";

const FIELD_ORDERS: readonly FieldOrder[] = ["progressive", "tff", "bff", "mixed", "unknown"];

const CHOICES = [
  ["fieldOrder", FIELD_ORDERS],
  ["siting", SITINGS],
  ["matrix", MATRICES],
  ["range", RANGES],
  ["transfer", TRANSFERS],
  ["primaries", PRIMARIES],
] as const;

/** Throws unless a format that a script wrote has a valid size, pixel format and tags. */
export function checkFormat(format: FrameFormat): void {
  planeSizes(format);
  const refuse = (name: keyof FrameFormat, advice: string): never => {
    throw new TypeError(
      `Cannot use frames whose ${name} is ${JSON.stringify(format[name])}: ${advice}`,
    );
  };
  for (const [name, example] of [["rate", "[30000, 1001]"], ["aspect", "[10, 11]"]] as const) {
    if (format[name] === undefined || isRatio(format[name])) continue;
    refuse(name, `give two whole numbers above 0, such as ${example}`);
  }
  for (const [name, choices] of CHOICES) {
    if (format[name] === undefined || choices.some((choice) => choice === format[name])) continue;
    refuse(name, `choose ${choices.map((choice) => `"${choice}"`).join(", ")}`);
  }
}
