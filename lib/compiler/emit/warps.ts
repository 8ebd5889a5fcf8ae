// Shuffles, votes and texture fetches.
import type { MachineType, TextureArgument, Variable, WarpOperation } from "../form.ts";
import { type Code, immediate } from "./code.ts";
import { wordsOf } from "./compute.ts";
import { argumentAddress } from "./memory.ts";
import { convert, type Held, mapParts, toFloat, toInt32 } from "./numbers.ts";

const EVERY_LANE = "0xffffffff";
const LANE_FROM = { shuffleUp: "sub.s32", shuffleDown: "add.s32", shuffleXor: "xor.b32" };
const NATIVE_MODES = { shuffle: "idx", shuffleUp: "up", shuffleDown: "down", shuffleXor: "bfly" };

function together(code: Code, type: "pred" | "u32", opcode: string, ...inputs: string[]): string {
  const output = code.register(type);
  code.act(opcode, [...inputs, EVERY_LANE], { output });
  return output;
}

/** `wholeWarps` promises that all 32 lanes are there, and that each names a lane from 0 to 31. */
export function warp(
  code: Code,
  operation: WarpOperation,
  [value, lane]: readonly Held[],
  target: Variable,
  wholeWarps: boolean,
): Held {
  if (operation === "ballot") {
    return { type: "u32", text: together(code, "u32", "vote.sync.ballot.b32", value!.text) };
  }
  if (operation === "any" || operation === "all") {
    return {
      type: "pred",
      text: together(code, "pred", `vote.sync.${operation}.pred`, value!.text),
    };
  }
  const given = toInt32(code, lane!);
  const mode = wholeWarps ? NATIVE_MODES[operation] : "idx";
  const from = wholeWarps ? given : sourceLane(code, operation, given);
  const move = (word: string): string => {
    return together(code, "u32", `shfl.sync.${mode}.b32`, word, from, mode === "up" ? "0" : "31");
  };
  return mapParts([convert(code, value!, target)], (type: MachineType, [text]) => {
    const words = wordsOf(code, { type, text: code.op("mov", type, text!) }).map(move);
    return words.length > 1
      ? code.make(type, "mov.b64", `{${words.join(", ")}}`)
      : code.make(type, "mov.b32", words[0]!);
  });
}

/** The lane to read: the thread's own where the one asked for is not there, or has returned. */
function sourceLane(code: Code, operation: keyof typeof NATIVE_MODES, given: string): string {
  const own = code.op("mov", "u32", "%laneid");
  const asked = operation === "shuffle"
    ? given
    : code.make("u32", LANE_FROM[operation], own, given);
  const live = together(code, "u32", "vote.sync.ballot.b32", code.op("mov", "pred", "1"));
  // A shift by 32 or more gives 0, which covers the lanes outside the warp.
  const bit = code.make("u32", "and.b32", code.op("shr", "u32", live, asked), "1");
  return code.select("u32", code.test("ne", "u32", bit, "0"), asked, own);
}

/** A texel's four channels. Those that the texture lacks are 0, as are all if it is `null`. */
export function sample(
  code: Code,
  { place, fetching }: TextureArgument,
  coordinates: readonly Held[],
  guard: string | undefined,
): Held[] {
  const { dimensions = coordinates.length, channels = 4, gives = "f32" } = fetching ?? {};
  const type = gives === "i32" ? "s32" : gives;
  const at = dimensions === 0
    ? [code.op("mov", "s32", toInt32(code, coordinates[0]!))]
    : coordinates.map((coordinate) => code.op("mov", "f32", toFloat(code, coordinate, "f32")));
  if (at.length === 3) at.push(at[2]!);
  const zero = (): string => code.op("mov", type, immediate(0, type));
  const texel = Array.from({ length: 4 }, zero);
  code.lines.push({
    opcode: `tex.${dimensions || 1}d.v4.${type}.${dimensions === 0 ? "s32" : "f32"}`,
    output: `{${texel.join(", ")}}`,
    inputs: [`[${code.op("ld.param", "u64", argumentAddress(place))}, {${at.join(", ")}}]`],
    guard,
  });
  return texel.map((text, channel) => ({
    type,
    text: channel < channels ? text : zero(),
  }));
}
