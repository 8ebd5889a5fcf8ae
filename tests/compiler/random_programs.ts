// Random bodies whose answers JavaScript fixes exactly. Whole numbers are wrapped before they can
// overflow, and each `f32` operation is rounded by Math.fround, so floats can steer control flow
// too. Only what is stored in `near` is left to round as it will.
import * as fc from "fast-check";

export const THREADS = 48;
export const OUTPUTS = 6;

const I32 = [
  0,
  1,
  -1,
  2,
  -2,
  3,
  7,
  31,
  32,
  33,
  255,
  -128,
  65536,
  16777217,
  2 ** 31 - 1,
  -(2 ** 31),
];
const U32 = [0, 1, 5, 2 ** 31 - 1, 2 ** 31, 2 ** 31 + 1, 2 ** 32 - 1, 3e9];
// deno-fmt-ignore
const FLOATS = [0, -0, 0.5, -0.5, 1.5, -2.5, 0.1, 1 / 3, 0.49999999999999994, 255.75, 1e-40, 16777216,
  2 ** 31, -(2 ** 31), 2 ** 32 + 512, -1e10, 1e20, 3e38, NaN, Infinity, -Infinity];

function row(edges: number[], ordinary: fc.Arbitrary<number>) {
  return fc.array(fc.oneof(fc.constantFrom(...edges), ordinary), {
    minLength: THREADS,
    maxLength: THREADS,
  });
}

const moderate = fc.integer({ min: -1e6, max: 1e6 }).map((n) => n / 997);
export const inputs = fc.record({
  ints: row(I32, fc.oneof(fc.integer({ min: -20, max: 20 }), fc.integer())),
  words: row(U32, fc.integer({ min: 0, max: 2 ** 32 - 1 })),
  singles: row(FLOATS, moderate),
  doubles: row(FLOATS, moderate),
});

const HELPERS = `
  const clamp = (v, low, high) => v < low ? low : v > high ? high : v;
  function firstOver(limit, ...values) {
    for (const value of values) if (value > limit) return value;
    return limit;
  }
  const turned = ({ a, b }) => ({ a: b, b: ~a });
  const bump = (target, by) => { target.a = (target.a + by) | 0; };`;

class Writer {
  #names = 0;
  #counters: string[] = [];
  #loops: string[] = [];
  #inSwitch = false;

  constructor(readonly below: (count: number) => number) {}

  pick<T>(...choices: T[]): T {
    return choices[this.below(choices.length)]!;
  }

  /** One of the first `leaves` forms at the bottom of an expression, and any form above. */
  form(depth: number, leaves: number, ...forms: (() => string)[]): string {
    return forms[this.below(depth > 0 ? forms.length : leaves)]!();
  }

  index(length: number, d: number): string {
    return this.form(
      d,
      2,
      () => String(this.below(length)),
      () => `t % ${length}`,
      () => `(${this.i32(d - 1)} >>> 0) % ${length}`,
      () => `clamp(${this.i32(d - 1)}, 0, ${length - 1})`,
      () => `Math.abs(${this.small(d - 1)} % ${length})`,
      () => `Math.floor(Math.min(Math.abs(${this.f32(d - 1)} || 0), ${length - 1}))`,
    );
  }

  /** From -2^15 to 2^15, so that products fit. */
  small(d: number): string {
    const small = () => this.small(d - 1);
    return this.form(
      d,
      3,
      () => `(${this.below(41) - 20})`,
      () => this.pick("t", "thread.lane", "thread.local.x", "s", ...this.#counters),
      () => `narrow[${this.below(3)}]`,
      () => `narrow[${this.index(3, d - 1)}]`,
      () => `(${this.i32(d - 1)} % ${this.pick("1000", "-7", "16", "1")})`,
      () => `(${this.i32(d - 1)} ${this.pick("& 255", ">> 17", "& 1")})`,
      () => `Math.${this.pick("min", "max")}(${small()}, ${small()})`,
      () =>
        `Math.${this.pick("clz32", "sign")}(${this.pick(this.i32, this.u32).call(this, d - 1)})`,
      () =>
        `Math.${this.pick("floor", "ceil", "trunc", "round")}(${small()} / ${this.pick(2, -3, 8)})`,
      () => `(+${this.bool(d - 1)})`,
      () => `TABLE[${this.index(5, d - 1)}]`,
    );
  }

  i32(d: number): string {
    const [int, small, any] = [
      () => this.i32(d - 1),
      () => this.small(d - 1),
      () => this.any(d - 1),
    ];
    return this.form(
      d,
      4,
      () => this.pick("a", "b", "p.a", "p.b", "q.a", "q.b", "k"),
      () => `ints[t]`,
      () => `(${this.pick(...I32)})`,
      () => this.small(d),
      () => `ints[${this.index(THREADS, d - 1)}]`,
      () => `list[${this.index(4, d - 1)}]`,
      () => `(${small()} * ${small()} ${this.pick("+", "-")} ${small()})`,
      () => `((${this.whole(d - 1)} ${this.pick("+", "-")} ${this.whole(d - 1)}) | 0)`,
      () => `((${this.whole(d - 1)} * ${small()}) | 0)`,
      () => `((${this.whole(d - 1)} ${this.pick("/", "%")} ${this.whole(d - 1)}) | 0)`,
      () => `(${any()} ${this.pick("&", "|", "^", "<<", ">>")} ${any()})`,
      () => `(~${any()})`,
      () => `Math.imul(${any()}, ${any()})`,
      () => `(${this.bool(d - 1)} ? ${int()} : ${int()})`,
      () => `(${int()} ${this.pick("||", "&&")} ${int()})`,
      () => `Math.${this.pick("min", "max")}(${int()}, ${int()})`,
      () => `firstOver(${int()}, ${int()}, ${int()})`,
      () => `(${this.pick("a", "b", "p.a", "q.b")} ${this.pick("=", "^=")} ${int()})`,
      () => `(${this.rounded(d - 1)} * ${small()} + ${small()} | 0)`,
      () => `((${small()} % 9) ** (${small()} & 7) | 0)`,
    );
  }

  u32(d: number): string {
    const word = () => this.u32(d - 1);
    return this.form(
      d,
      3,
      () => "u",
      () => "words[t]",
      () => `(${this.pick(...U32)} >>> 0)`,
      () => `(${this.any(d - 1)} >>> ${this.any(d - 1)})`,
      () => `((${word()} ${this.pick("+", "-")} ${this.whole(d - 1)}) >>> 0)`,
      () => `Math.${this.pick("min", "max")}(${word()}, ${word()})`,
      () => `(${word()} % ${this.pick(10, 2 ** 31 + 3)})`,
      () => `Math.${this.pick("floor", "ceil", "round")}(${word()} / ${this.pick(1, 7, 3e9)})`,
    );
  }

  whole(d: number): string {
    return this.below(3) === 2 ? this.u32(d) : this.i32(d);
  }

  /** Whole, or the NaN or infinity that a zero divisor makes. */
  divided(d: number): string {
    const part = () => this.below(2) ? this.small(d - 1) : this.divided(d - 1);
    const divisor = () => `(${part()} + 0)`;
    const rounding = () => this.pick("floor", "ceil", "trunc", "round");
    return this.form(
      d,
      2,
      () => "r",
      () => this.small(0),
      () => `(${part()} % ${part()})`,
      () => `Math.${rounding()}(${part()} / ${divisor()})`,
      () => `(${part()} ${this.pick("+", "-")} ${part()})`,
      () => `(${part()} * ${this.below(5) - 2})`,
      () => `Math.${this.pick("min", "max")}(${part()}, ${part()})`,
      () => `(-Math.abs(${part()}))`,
    );
  }

  /** A whole `f32` below 2^20, or NaN. */
  rounded(d: number): string {
    return `Math.${this.pick("floor", "ceil", "trunc", "round")}(${this.f32(d)} % 1000000)`;
  }

  /** Whatever is only compared, converted or stored in a float, and so need not fit 32 bits. */
  wide(d: number): string {
    return this.form(
      1,
      0,
      () => this.whole(d),
      () => this.divided(d),
      () => `(${this.u32(d - 1)} + (${this.i32(d - 1)} | ${-(2 ** 31)}))`,
      () => `Math.${this.pick("min", "max")}(${this.u32(d - 1)}, ${this.i32(d - 1)})`,
      () => `(${this.whole(d - 1)} % ${this.whole(d - 1)})`,
      () => {
        const [a, b] = [this.whole(d - 1), this.whole(d - 1)];
        // -2^31 / -1 overflows.
        const quotient = this.pick(
          `Math.max(${a}, ${1 - 2 ** 31}) / (${b} + 0)`,
          `${a} / (${b} & -2)`,
        );
        return `Math.${this.pick("floor", "ceil", "trunc")}(${quotient})`;
      },
    );
  }

  any(d: number): string {
    return this.pick(this.i32, this.small, this.wide, this.f32, this.f64).call(this, d);
  }

  float(
    d: number,
    leaves: string[],
    round: string,
    convert: string,
    operand: () => string,
  ): string {
    return this.form(
      d,
      2,
      () => this.pick(...leaves),
      () => `${convert}(${this.pick("0.1", "-2.5", "3", "1e-3", "0.5", "NaN", "Infinity")})`,
      () => `${round}(${operand()} ${this.pick("+", "-", "*", "/", "%")} ${operand()})`,
      () => `${round}(Math.sqrt(${operand()}))`,
      () =>
        `${round}(Math.${
          this.pick("floor", "ceil", "round", "trunc", "abs", "sign", "f16round")
        }(${operand()}))`,
      () => `Math.${this.pick("min", "max")}(${operand()}, ${operand()})`,
      () => `(-${operand()})`,
      () => `(${this.bool(d - 1)} ? ${operand()} : ${operand()})`,
      // A whole number has no -0, and adding 0 takes JavaScript's away.
      () => `${convert}(${this.wide(d - 1)} + 0)`,
      () => `${convert}(${this.pick(this.f32, this.f64).call(this, d - 1)})`,
    );
  }

  f32(d: number): string {
    return this.float(
      d,
      ["f", "singles[t]", "scratch[1]"],
      "Math.fround",
      "Math.fround",
      () => this.f32(d - 1),
    );
  }

  f64(d: number): string {
    return this.float(d, ["g", "doubles[t]"], "thread.f64", "thread.f64", () => this.f64(d - 1));
  }

  bool(d: number): string {
    const relation = () => this.pick("<", "<=", ">", ">=", "===", "!==");
    return this.form(
      d,
      3,
      () => "flag",
      () => `(t ${relation()} ${this.below(THREADS)})`,
      () =>
        `(${this.pick("singles[t]", "a", "u", "r")} ${relation()} ${
          this.pick("0.1", "0.5", "-2.5", "16777217", "1e20")
        })`,
      () => `(${this.any(d - 1)} ${relation()} ${this.any(d - 1)})`,
      () => `(${this.small(d - 1)} ${relation()} ${this.small(d - 1)})`,
      () => `(${this.rounded(d - 1)} * 1001 ${relation()} ${this.i32(d - 1)})`,
      () => `(${this.bool(d - 1)} ${this.pick("&&", "||", "===")} ${this.bool(d - 1)})`,
      () => `(!${this.pick(this.bool, this.any).call(this, d - 1)})`,
    );
  }

  block(d: number): string {
    return `{ ${Array.from({ length: 1 + this.below(3) }, () => this.statement(d)).join("\n")} }`;
  }

  loop(d: number): string {
    const [name, label] = [`i${this.#names}`, `loop${this.#names++}`];
    const bound = this.below(2) ? String(1 + this.below(3)) : `(${this.i32(1)} & 3)`;
    const inSwitch = this.#inSwitch;
    this.#counters.push(name);
    this.#loops.push(label);
    this.#inSwitch = false;
    const body = this.block(d - 1);
    this.#counters.pop();
    this.#loops.pop();
    this.#inSwitch = inSwitch;
    return this.pick(
      `${label}: for (let ${name} = 0; ${name} < ${bound}; ${name}++) ${body}`,
      `${label}: for (let ${name} = ${bound} * 3; ${name} >= 1; ${name} >>= 1) ${body}`,
      `${label}: for (const ${name} of [t, -3]) ${body}`,
      `{ let ${name} = ${bound}; ${label}: while (${name}-- > 0) ${body} }`,
      `{ let ${name} = 0; ${label}: do ${body} while (++${name} < ${bound}); }`,
    );
  }

  switch(d: number): string {
    const inSwitch = this.#inSwitch;
    this.#inSwitch = true;
    const heads = ["case 0:", "case -1:", `case ${this.small(0)}:`];
    heads.splice(this.below(5), 0, "default:");
    const cases = heads.map((head) =>
      `${head} ${this.statement(d - 1)} ${this.pick("break;", "")}`
    );
    this.#inSwitch = inSwitch;
    return `switch (${this.i32(1)} % 3) { ${cases.join("\n")} }`;
  }

  jump(): string {
    const labelled = this.#loops.flatMap((label) => [`break ${label}`, `continue ${label}`]);
    const plain = this.#loops.length > 0 ? ["break", "continue"] : this.#inSwitch ? ["break"] : [];
    return `if (${this.bool(1)}) ${this.pick(...labelled, ...plain, ...labelled, "return")};`;
  }

  statement(d: number): string {
    const slot = () => `t * ${OUTPUTS} + ${this.below(OUTPUTS)}`;
    const nested = [
      () =>
        `if (${this.bool(2)}) ${this.block(d - 1)} ${
          this.below(2) ? `else ${this.block(d - 1)}` : ""
        }`,
      () => this.loop(d),
      () => this.loop(d),
      () => this.switch(d),
    ];
    if (d > 0 && this.below(3) > 0) return this.pick(...nested)();
    return this.pick(
      () => `${this.pick("a", "b", "p.a", "q.b")} = ${this.i32(3)};`,
      () => `s = ${this.small(2)};`,
      () => `u = ${this.u32(2)};`,
      () => `r = ${this.divided(2)} % 10000;`,
      () => `f = ${this.f32(2)};`,
      () => `g = ${this.f64(2)};`,
      () => `flag = ${this.bool(2)};`,
      () => `list[${this.index(4, 1)}] ${this.pick("=", "^=")} ${this.i32(2)};`,
      () => `narrow[${this.index(3, 1)}] ${this.pick("=", "=", "|=")} ${this.any(2)};`,
      () => `scratch[${this.index(2, 1)}] = ${this.f64(1)};`,
      () => `[a, b] = [b, ${this.i32(1)}];`,
      () => `q = turned({ a: q.a, b: ${this.i32(1)} });`,
      () => `bump(p, ${this.i32(1)});`,
      () => `exact[${slot()}] = ${this.wide(2)} + 0;`,
      () => `bytes[t] = ${this.any(2)};`,
      () => this.jump(),
    )();
  }

  /** With every lane there, though they have come by different ways. */
  exchange(): string {
    return this.pick(
      () =>
        `a = await thread.${this.pick("shuffle", "shuffleUp", "shuffleDown", "shuffleXor")}(a, ${
          this.small(0)
        });`,
      () => `g = await thread.shuffleXor(g, ${this.below(32)});`,
      () => `u = await thread.ballot(${this.bool(1)});`,
      () => `flag = await thread.${this.pick("any", "all")}(${this.bool(1)});`,
      () => `tile[t] = b; await thread.sync(); b = tile[${THREADS - 1} - t]; await thread.sync();`,
    )();
  }

  body(): string {
    const waits = this.below(4) === 3;
    const parts = Array.from({ length: 2 + this.below(2) }, () => {
      return this.statement(2) + (waits ? this.exchange() : "");
    });
    const slot = (index: number) => `exact[t * ${OUTPUTS} + ${index}]`;
    const rough = this.pick(
      `f * ${this.f32(0)} * 0.3`,
      `Math.${this.pick("sin", "cos", "exp", "log", "atan", "tanh", "cbrt", "log1p", "asinh")}(f)`,
      `Math.${this.pick("hypot", "atan2", "pow")}(f, ${this.f32(0)})`,
      `a / (b + 0)`,
    );
    return `${
      waits ? "async " : ""
    }({ ints, words, singles, doubles, k, exact, near, bytes }, thread) => {
      ${HELPERS}
      const t = thread.x, ${
      waits ? `tile = thread.shared(i32, ${THREADS}),` : ""
    } p = { a: t, b: k };
      const list = [1, t, -5, k], narrow = new ${this.pick("Int8", "Uint8", "Int16")}Array(3);
      const scratch = Float32Array.of(0.1, t);
      let a = ints[t], b = t - 7, s = 3, u = words[t], r = t % (t & 3), f = singles[t], g = doubles[t];
      let flag = t % 3 === 0, q = { a: 1, b: -t };
      ${parts.join("\n")}
      ${
      slot(0)
    } += a ^ Math.imul(b, 31) ^ p.a ^ q.a << 1 ^ q.b ^ list[t & 3] ^ narrow[t % 3] << 8 ^ s << 16;
      ${slot(1)} += flag ? u : r;
      ${slot(2)} = f;
      ${slot(3)} = g;
      near[t] = ${rough.replace("a / (b + 0)", "(a + 0) / (b + 0)")};
    }`;
  }
}

export const TABLE = [3, -1, 400, 0, 17];

/** The text of a body. */
export const programs: fc.Arbitrary<string> = fc.array(fc.noBias(fc.nat(5039)), {
  minLength: 600,
  maxLength: 600,
})
  .map((choices) => {
    let used = 0;
    // Once the choices run out, the first form of each kind, which is always a leaf, ends the text.
    return new Writer((count) => (choices[used++] ?? 0) % count).body();
  });
