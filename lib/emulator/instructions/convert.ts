import {
  clampTo,
  decode,
  encode,
  type FloatMode,
  floatModeOf,
  half,
  joinHalves,
  onValues,
  onWords,
} from "./compute.ts";
import {
  bitsOf,
  type Family,
  family,
  isSigned,
  laneOf,
  type Opcode,
  type Semantics,
  type Signature,
  type Type,
  type Words,
} from "./form.ts";

const INTEGERS = "u8|u16|u32|u64|s8|s16|s32|s64";
const FLOATS = "bf16|f16|f32|f64";
const ROUNDING = "rn|rz|rm|rp";
const TO_WHOLE = { rni: "roundToEven", rzi: "Math.trunc", rmi: "Math.floor", rpi: "Math.ceil" };
const WHOLE = Object.keys(TO_WHOLE).join("|");

/** Defines conversions from `source` to `result`. `.ftz` is only for, and only acts on, f32. */
function conversion(
  pattern: string,
  define: (
    opcode: Opcode,
    result: Type,
    source: Type,
    signature: Signature,
    mode: FloatMode,
  ) => Semantics | undefined,
): Family {
  return family(pattern, (opcode) => {
    const [result, source] = opcode.types as [Type, Type];
    // On the way to f16 the hardware ignores it.
    const flushSources = opcode.has("ftz") && source === "f32" && result !== "f16";
    const flushResult = opcode.has("ftz") && result === "f32";
    if (opcode.has("ftz") && !opcode.has("f32")) return undefined;
    if (opcode.has("sat") && opcode.types.includes("bf16")) return undefined;
    const mode = { ...floatModeOf(opcode), flushSources, flushResult };
    return define(opcode, result, source, { result, sources: [source] }, mode);
  });
}

function holdsAll(result: Type, source: Type): boolean {
  if (isSigned(result) === isSigned(source)) return bitsOf(result) >= bitsOf(source);
  return isSigned(result) && bitsOf(result) > bitsOf(source);
}

function pack(opcode: Opcode): Semantics {
  const type = opcode.types[0]!;
  const bits = bitsOf(type);
  const field = (value: string) => `(${clampTo(type, value)}&${2 ** bits - 1})`;
  const sources: Type[] = bits === 16 ? ["s32", "s32"] : ["s32", "s32", "b32"];
  return onValues(
    { result: "u32", sources },
    (a, b, c) => `${field(b)}|${field(a)}<<${bits}${bits === 16 ? "" : `|${c}<<16`}`,
  );
}

const FLOAT8_PAIRS = { e4m3x2: "e4m3", e5m2x2: "e5m2" };

function toFloat8(opcode: Opcode): Semantics {
  const { type } = opcode;
  const byte = (words: Words) => {
    const value = decode(laneOf(type), words);
    const rectified = opcode.has("relu") ? `Math.max(${value},0)` : value;
    return `${opcode.choose(FLOAT8_PAIRS)}Bits(${rectified})`;
  };
  return type === "f32"
    ? onWords({ result: "b16", sources: [type, type] }, (a, b) => `${byte(a)}<<8|${byte(b)}`)
    : onWords({ result: "b16", sources: [type] }, (a) => `${byte(half(a, 1))}<<8|${byte(a)}`);
}

function fromFloat8(opcode: Opcode): Semantics {
  const widen = (byte: string) =>
    encode("f16", `${opcode.choose(FLOAT8_PAIRS)}Value(${byte})`, floatModeOf(opcode))[0];
  return onWords(
    { result: "f16x2", sources: ["b16"] },
    ([a]) => joinHalves(widen(a), widen(`${a}>>8`)),
  );
}

export const conversions: Family[] = [
  conversion(
    `cvt.${INTEGERS}.${INTEGERS}`,
    (_, result, source, signature) =>
      onWords(signature, (a) => {
        const low = bitsOf(source) >= 32 ? a[0] : decode(source, a);
        if (bitsOf(result) < 64) return encode(result, low);
        return bitsOf(source) === 64 ? a : [low, isSigned(source) ? "low>>31" : "0"];
      }),
  ),

  conversion(`cvt.sat.${INTEGERS}.${INTEGERS}`, (_, result, source, signature) => {
    if (holdsAll(result, source)) return undefined;
    return onValues(signature, (a) => {
      if (bitsOf(result) === 64) return clampTo(result, `BigInt(${a})`, true);
      return clampTo(result, bitsOf(source) === 64 ? `Number(${a})` : a);
    });
  }),

  conversion(
    `cvt.${ROUNDING}.ftz?.sat?.${FLOATS}.${INTEGERS}`,
    (_, result, source, signature, mode) => {
      const rounding = result === "f64" ? mode.rounding ?? "rn" : "odd";
      return onValues(
        signature,
        (a) => bitsOf(source) === 64 ? `roundInteger(${a},"${rounding}")` : a,
        mode,
      );
    },
  ),

  // Always saturates. NaN gives 0, or with 64 bits on either side just the top bit.
  conversion(
    `cvt.${WHOLE}.ftz?.sat?.${INTEGERS}.${FLOATS}`,
    (op, result, source, signature, mode) =>
      onValues(signature, (a) => {
        const whole = `${op.choose(TO_WHOLE)}(${a})`;
        if (bitsOf(result) === 64) {
          return `${a}!==${a}?1n<<63n:${
            clampTo(result, `BigInt(clamp(${whole},-1e20,1e20))`, true)
          }`;
        }
        const clamped = clampTo(result, whole);
        return source === "f64" ? `${a}!==${a}?${2 ** (bitsOf(result) - 1)}:${clamped}` : clamped;
      }, mode),
  ),

  conversion(
    `cvt.${WHOLE}.ftz?.sat?.${FLOATS}.${FLOATS}`,
    (op, result, source, signature, mode) =>
      result === source
        ? onValues(signature, (a) => `${op.choose(TO_WHOLE)}(${a})`, mode)
        : undefined,
  ),

  // A rounding is needed exactly when precision is lost.
  conversion(
    `cvt.${ROUNDING}?.ftz?.sat?.${FLOATS}.${FLOATS}`,
    (op, result, source, signature, mode) => {
      if (result !== source && bitsOf(result) === bitsOf(source)) return undefined;
      const rounds = op.has("rn") || mode.rounding !== undefined;
      return rounds === bitsOf(result) < bitsOf(source)
        ? onValues(signature, (a) => a, mode)
        : undefined;
    },
  ),

  conversion(
    "cvt.rn|rz.relu.f16|bf16.f32",
    (_, _result, _source, signature, mode) => onValues(signature, (a) => a, mode),
  ),

  family(
    "cvt.rn|rz.relu?.f16x2|bf16x2.f32",
    (op) =>
      onWords({ result: op.types[0]!, sources: ["f32", "f32"] }, (upper, lower) => {
        const [a, b] = [lower, upper].map((words) =>
          encode(laneOf(op.types[0]!), decode("f32", words), floatModeOf(op))[0]
        );
        return joinHalves(a!, b!);
      }),
  ),

  family("cvt.rn.satfinite.relu?.e4m3x2|e5m2x2.f32|f16x2", toFloat8),
  family("cvt.rn.relu?.f16x2.e4m3x2|e5m2x2", fromFloat8),

  // Keeps 10 bits of fraction, with ties away from zero.
  family("cvt.rna.tf32.f32", () =>
    onWords(
      { result: "b32", sources: ["f32"] },
      ([a]) => `((${a}&0x7f800000)===0x7f800000?${a}:${a}+0x1000)&-0x2000`,
    )),

  family("cvt.pack.sat.u16|s16.s32", pack),
  family("cvt.pack.sat.u8|s8.s32.b32", pack),
];
