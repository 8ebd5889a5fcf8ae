// One thread runs at a time, so an atomic is a load, an operation and a store.
import { logic } from "./bitwise.ts";
import { applier, lift, uniform, type ValueCode, type WordCode } from "./compute.ts";
import { bitsOf, type Family, family, type Opcode, type Semantics } from "./form.ts";
import { add64 } from "./integer.ts";
import { load, spaceOf, store } from "./memory.ts";

const ON_VALUES: Readonly<Record<string, ValueCode>> = {
  add: (old, b) => `${old}+${b}`,
  min: (old, b) => `${old}<${b}?${old}:${b}`,
  max: (old, b) => `${old}>${b}?${old}:${b}`,
  inc: (old, b) => `${old}>=${b}?0:${old}+1`,
  dec: (old, b) => `${old}===0||${old}>${b}?${b}:${old}-1`,
  cas: (old, b, c) => `${old}===${b}?${c}:${old}`,
  exch: (_, b) => b,
};

function operation(opcode: Opcode, count: number): WordCode {
  const { type } = opcode;
  const bitwise = opcode.oneOf(["and", "or", "xor"]);
  if (bitwise) return logic(bitwise);
  if (type === "u64" && opcode.has("add")) return add64;
  const flushes = type === "f32" && !opcode.has("shared");
  return lift(uniform(type, count), opcode.choose(ON_VALUES)!, {
    flushSources: flushes,
    flushResult: flushes,
  });
}

function atomic(opcode: Opcode): Semantics {
  const { type } = opcode;
  const count = opcode.has("cas") ? 3 : 2;
  const apply = applier(uniform(type, count), operation(opcode, count));
  const first = opcode.mnemonic === "atom" ? 1 : 0;
  return {
    yields: first === 1,
    emit(site) {
      const access = site.access(
        site.operand(first),
        spaceOf(opcode),
        bitsOf(type) / 8,
        "atomicUpdate",
      );
      const others = [1, 2].slice(0, count - 1).map((i) =>
        site.read(site.operand(first + i), type)
      );
      const [oldLow, oldHigh = 0] = load(access, type);
      const old = ["oldLow", "oldHigh"] as const;
      const [low, high] = apply(site, [old, ...others]);
      const update = `${access.setup}const oldLow=${oldLow},oldHigh=${oldHigh};low=${low};` +
        store(access, type, ["low", high]);
      if (!first) return `{${update}}`;
      // A thread that changed nothing may be waiting for another, as at a lock.
      const idle = `${oldLow}===oldLow&&${oldHigh}===oldHigh`;
      return `{${update}${site.write(site.operand(0), type, old)}` +
        `if(${idle})yield pause(t,${site.line});}`;
    },
  };
}

export const atomics: Family[] = [
  family("atom|red.global|shared?.and|or|xor.b32|b64", atomic),
  family("atom|red.global|shared?.add.u32|s32|u64|f32|f64", atomic),
  family("atom|red.global|shared?.add.noftz.f16|f16x2|bf16|bf16x2", atomic),
  family("atom|red.global|shared?.min|max.u32|s32|u64|s64", atomic),
  family("atom|red.global|shared?.inc|dec.u32", atomic),
  family("atom.global|shared?.exch.b32|b64", atomic),
  family("atom.global|shared?.cas.b16|b32|b64", atomic),
];
