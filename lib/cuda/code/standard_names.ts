// The names of C's standard library that make sense on a device, and that NVRTC does not define.

/** What each name stands for: a C type, or a macro's body. A macro's key holds its parameters. */
export type Meanings = Readonly<Record<string, string>>;

/** What a header declares. */
export interface StandardHeader {
  readonly types?: Meanings;
  readonly macros?: Meanings;
  /** Names that NVRTC defines, which the C++ form of the header also puts in `std`. */
  readonly builtIn?: readonly string[];
}

// 64 bits are `long long`, not `long`, as in libcu++ and in the overloads of `atomicAdd`.
const INTEGERS = { 8: "char", 16: "short", 32: "int", 64: "long long" } as const;
type Bits = keyof typeof INTEGERS;

/** The limits of a signed integer and its unsigned form, such as INT_MIN, INT_MAX and UINT_MAX. */
function limits(name: string, bits: Bits, suffix: string, unsigned: string = `U${name}`): Meanings {
  const max = 2n ** BigInt(bits - 1) - 1n;
  return {
    [`${name}_MIN`]: `(-${max}${suffix} - 1)`,
    [`${name}_MAX`]: `${max}${suffix}`,
    [`${unsigned}_MAX`]: `${2n * max + 1n}${bits < 32 ? "" : "U"}${suffix}`,
  };
}

function stdint(): StandardHeader {
  const types: Record<string, string> = {};
  const macros: Record<string, string> = { SIZE_MAX: "18446744073709551615ULL" };
  const declare = (stem: string, bits: Bits): void => {
    types[`${stem}_t`] = `signed ${INTEGERS[bits]}`;
    types[`u${stem}_t`] = `unsigned ${INTEGERS[bits]}`;
    Object.assign(macros, limits(stem.toUpperCase(), bits, bits === 64 ? "LL" : ""));
  };
  for (const bits of [8, 16, 32, 64] as const) {
    for (const stem of ["int", "int_least", "int_fast"]) declare(`${stem}${bits}`, bits);
    macros[`INT${bits}_C(n)`] = bits === 64 ? "n##LL" : "n";
    macros[`UINT${bits}_C(n)`] = bits === 64 ? "n##ULL" : bits === 32 ? "n##U" : "n";
  }
  declare("intptr", 64);
  declare("intmax", 64);
  return { types, macros };
}

/** PRId32 and its kin, for `printf`. */
function printFormats(): Meanings {
  return Object.fromEntries(
    [..."diuxX"].flatMap((letter) =>
      [8, 16, 32, 64].map((
        bits,
      ) => [`PRI${letter}${bits}`, `"${bits === 64 ? "ll" : ""}${letter}"`])
    ),
  );
}

const LIMITS: Meanings = {
  CHAR_BIT: "8",
  // Whether `char` is signed follows the host.
  CHAR_MIN: "('\\xff' < 0 ? -128 : 0)",
  CHAR_MAX: "('\\xff' < 0 ? 127 : 255)",
  ...limits("SCHAR", 8, "", "UCHAR"),
  ...limits("SHRT", 16, ""),
  ...limits("INT", 32, ""),
  ...limits("LONG", Deno.build.os === "windows" ? 32 : 64, "L"),
  ...limits("LLONG", 64, "LL"),
};

/** The facts of an IEEE format with `digits` bits of precision and values below 2 ** `range`. */
function floatLimits(name: string, suffix: string, digits: number, range: number): Meanings {
  const epsilon = 2 ** (1 - digits);
  const [least, greatest] = [2 ** (2 - range), (2 - epsilon) * 2 ** (range - 1)];
  const facts = {
    EPSILON: `${epsilon}${suffix}`,
    MIN: `${least}${suffix}`,
    MAX: `${greatest}${suffix}`,
    TRUE_MIN: `${least * epsilon}${suffix}`,
    MANT_DIG: digits,
    DIG: Math.floor((digits - 1) * Math.log10(2)),
    MIN_EXP: `(${3 - range})`,
    MAX_EXP: range,
    MIN_10_EXP: `(${Math.ceil(Math.log10(least))})`,
    MAX_10_EXP: Math.floor(Math.log10(greatest)),
  };
  return Object.fromEntries(
    Object.entries(facts).map(([fact, value]) => [`${name}_${fact}`, `${value}`]),
  );
}

const MATH_CONSTANTS: Meanings = {
  // NVRTC 12 has no built-in for these, and a division is the one form that it takes as a constant.
  INFINITY: "(1.0f / 0.0f)",
  NAN: "(-(0.0f / 0.0f))",
  HUGE_VALF: "(1.0f / 0.0f)",
  HUGE_VAL: "(1.0 / 0.0)",
  M_E: `${Math.E}`,
  M_LOG2E: `${Math.LOG2E}`,
  M_LOG10E: `${Math.LOG10E}`,
  M_LN2: `${Math.LN2}`,
  M_LN10: `${Math.LN10}`,
  M_PI: `${Math.PI}`,
  M_PI_2: `${Math.PI / 2}`,
  M_PI_4: `${Math.PI / 4}`,
  M_1_PI: `${1 / Math.PI}`,
  M_2_PI: `${2 / Math.PI}`,
  M_2_SQRTPI: `${2 / Math.sqrt(Math.PI)}`,
  M_SQRT2: `${Math.SQRT2}`,
  M_SQRT1_2: `${Math.SQRT1_2}`,
};

/** The maths functions of one real number. */
export const UNARY_MATH: readonly string[] = (
  "acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 fabs floor ilogb " +
  "lgamma llrint llround log log10 log1p log2 logb lrint lround nearbyint rint round sin sinh " +
  "sqrt tan tanh tgamma trunc"
).split(" ");

/** The maths functions of two real numbers. */
export const BINARY_MATH: readonly string[] =
  "atan2 copysign fdim fmax fmin fmod hypot nextafter pow remainder".split(" ");

const OTHER_MATH = "fma frexp ldexp modf nan remquo scalbln scalbn".split(" ");
const STDINT = stdint();

/** Each header, by the stem of its names: "math" is both <math.h> and <cmath>. */
export const STANDARD_HEADERS: Readonly<Record<string, StandardHeader>> = {
  assert: {},
  float: {
    macros: {
      FLT_RADIX: "2",
      ...floatLimits("FLT", "f", 24, 128),
      ...floatLimits("DBL", "", 53, 1024),
    },
  },
  inttypes: { types: STDINT.types, macros: { ...STDINT.macros, ...printFormats() } },
  limits: { macros: LIMITS },
  math: {
    macros: MATH_CONSTANTS,
    builtIn: [
      ...[...UNARY_MATH, ...BINARY_MATH, ...OTHER_MATH].flatMap((name) => [name, `${name}f`]),
      ...["abs", "isfinite", "isinf", "isnan", "signbit"],
    ],
  },
  stdbool: {},
  stddef: {
    macros: { "offsetof(type, member)": "((size_t) __INTADDR__(&((type*) 0)->member))" },
    builtIn: ["size_t", "ptrdiff_t"],
  },
  stdint: STDINT,
  stdio: { builtIn: ["size_t", "printf"] },
  stdlib: { builtIn: ["size_t", "abs", "labs", "llabs", "malloc", "free"] },
  string: { builtIn: ["size_t", "memcpy", "memset"] },
  time: { builtIn: ["clock_t", "clock"] },
};

/** In no standard header, but nvcc on Linux gives them to every program. */
export const SHORT_TYPE_NAMES: Meanings = {
  ushort: "unsigned short",
  uint: "unsigned",
  ulong: "unsigned long",
};
