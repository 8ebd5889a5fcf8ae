import { InvalidArgumentError } from "./commander.ts";
import { parseCrop } from "./values.ts";

/** The value of `--crop`: a rectangle, or "auto" in any case. */
export function parseCropOrAuto(text: string): ReturnType<typeof parseCrop> | "auto" {
  if (text.trim().toLowerCase() === "auto") return "auto";
  if (/^\s*\d/.test(text)) return parseCrop(text);
  throw new InvalidArgumentError("Write auto, or WIDTH:HEIGHT:X:Y, such as 704:480:8:0");
}
