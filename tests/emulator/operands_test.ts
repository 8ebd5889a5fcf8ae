// Ways to write operands that NVIDIA's compilers do not use, but people and other compilers do.
import { emulator } from "../../lib/emulator/mod.ts";
import { Context } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { moduleOf, runModule } from "./support.ts";

/** Runs `body` in one thread, where `i` is 0, and expects the first words of `data`. */
function wordsTest(name: string, body: string, want: readonly number[], declarations = ""): void {
  deviceTest(name, async (gpu) => {
    const words = await runModule(gpu, moduleOf(body, declarations));
    assert.deepEqual(words.slice(0, want.length), Uint32Array.from(want));
  });
}

wordsTest(
  "a function takes and gives registers, and leaves its caller's alone",
  `add.u32 x, i, 6; call (y), triple, (x); st.u32 [data], x; st.u32 [data+4], y;
  call (x), triple, (100); st.u32 [data+8], x;`,
  [6, 18, 300],
  ".func (.reg .b32 r) triple(.reg .b32 n) { mul.lo.u32 n, n, 3; mov.u32 r, n; ret; }",
);

wordsTest(
  "registers keep their values through recursion and an early return",
  "add.u32 x, i, 20; call (at), factorial, (x); st.u64 [data], at;",
  [0x82b40000, 0x21c3677c],
  `.func (.reg .b64 r) factorial(.reg .b32 n) { .reg .pred p; .reg .b32 m; .reg .b64 w;
    mov.u64 r, 1; setp.eq.u32 p, n, 0; @p ret;
    sub.u32 m, n, 1; call (r), factorial, (m); cvt.u64.u32 w, n; mul.lo.u64 r, r, w; ret; }`,
);

wordsTest(
  "a call that its guard skips leaves its result register alone",
  `mov.u32 x, 1; mov.u32 y, 1; setp.eq.u32 p, i, 0;
  @p call (x), twice, (1.5); @!p call (y), twice, (1.5); st.v2.u32 [data], {x, y};`,
  [0x40400000, 1],
  `.func (.param .f32 r) twice(.param .f32 n) { .reg .f32 v;
    ld.param.f32 v, [n]; add.f32 v, v, v; st.param.f32 [r], v; ret; }`,
);

// Not on a GPU, since the compiler in driver 580 crashes on it.
Deno.test("a function gives several results, and predicates pass both ways", async () => {
  using gpu = Context.open({ driver: emulator() });
  const module = moduleOf(
    "setp.eq.u32 p, i, 0; call (x, p), flip, (p); selp.u32 y, 8, 9, p; st.v2.u32 [data], {x, y};",
    `.func (.reg .b32 r, .reg .pred q) flip(.reg .pred given) {
      selp.u32 r, 3, 4, given; not.pred q, given; ret; }`,
  );
  assert.deepEqual((await runModule(gpu, module)).slice(0, 2), Uint32Array.of(3, 9));
});

wordsTest(
  "a vector register is used whole, by element, and as packed bits",
  `.reg .v4 .b32 v; .reg .v2 .b32 pair<2>; mov.v4.b32 v, {1, 2, 3, 4}; add.u32 v.w, v.a, v.g;
  mov.v4.b32 v, {v.w, v.x, v.y, v.z}; st.v4.b32 [data], v;
  ld.v2.b32 pair0, [data]; call (pair1), swap, (pair0); mov.b64 at, pair1; st.u64 [data+16], at;`,
  [6, 1, 2, 3, 1, 6],
  ".func (.reg .v2 .b32 r) swap(.reg .v2 .b32 n) { mov.v2.b32 r, {n.y, n.x}; ret; }",
);

wordsTest(
  "a number added to a register carries into its high word",
  `mov.u64 at, 0x1ffffffff; st.u64 [data], at + 2; mov.u64 at, 0; mov.u64 at, at + -1;
  st.u64 [data+8], at; mul.lo.u32 x, i + 3, 5; st.u32 [data+16], x;`,
  [1, 2, -1, -1, 15],
);

const EXPRESSIONS = {
  "(1 << 4) + 2 * 3": 22,
  "10 - 4 - 3": 3,
  "1 | 6 & 3 ^ 8": 11,
  "-7 / 2": -3,
  "-7 % 5": 4,
  "-1 < 0": 1,
  "-1 < 0U": 0,
  "-1 >> 60": -1,
  "~0 >> 60": 15,
  "(.u64) -1 >> 62": 3,
  "2 > 1 && !0 ? 5 : 6": 5,
};

wordsTest(
  "an expression of numbers stands for its value",
  Object.keys(EXPRESSIONS).map((text, row) => `st.u32 [data + 4 * ${row}], ${text};`).join("\n") +
    "mov.f32 x, 1.0 / 4.0 - 1.0; st.u32 [data+44], x;",
  [...Object.values(EXPRESSIONS), 0xbf400000],
);
