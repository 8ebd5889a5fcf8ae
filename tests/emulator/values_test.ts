// Results worked out from the PTX manual and IEEE 754, and those where hardware departs from them.
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { emulated, moduleOf, runModule } from "./support.ts";

/** Code, its sources a, b and c, and what it leaves in x. */
const VALUES: readonly (readonly [string, readonly number[], number])[] = [
  ["mul.hi.s32 x, a, b", [-2, 0x7fffffff], -1],
  ["mul.hi.u32 x, a, b", [-1, -1], -2],
  ["div.s32 x, a, b", [-7, 2], -3],
  ["rem.s32 x, a, b", [-7, 2], -1],
  ["add.sat.s32 x, a, b", [0x7fffffff, 1], 0x7fffffff],
  ["shl.b32 x, a, b", [1, 32], 0],
  ["shr.s32 x, a, b", [-8, 99], -1],
  ["shf.r.wrap.b32 x, a, b, c", [0x11223344, 0xaabbccdd, 40], 0xdd112233],
  ["bfe.s32 x, a, b, c", [0x0f00, 8, 4], -1],
  ["bfi.b32 x, a, b, c, 8", [0xab, -1, 4], 0xfffffabf],
  ["fns.b32 x, a, b, c", [0b101100, 0, 3], 5],
  ["prmt.b32 x, a, b, c", [0x03020180, 0x07060504, 0x8751], 0xff070501],
  ["lop3.b32 x, a, b, c, 0xe8", [0b1100, 0b1010, 0b0110], 0b1110],
  ["dp4a.u32.s32 x, a, b, c", [0xff010203, 0xff020202, 1000], 757],
  ["vabsdiff4.u32.u32.u32 x, a, b, c", [0x00ff1020, 0xff002010, 0], 0xffff1010],
  ["max.s16x2.relu x, a, b", [0xffff0005, 0x80000003], 0x00000005],
  ["cvt.pack.sat.u8.s32.b32 x, a, b, c", [300, -5, 0x1234], 0x1234ff00],
  ["sub.cc.u32 x, a, b; subc.u32 x, c, 0", [1, 2, 10], 9],
  ["sub.cc.u32 x, a, b; addc.u32 x, c, 0", [2, 1, 10], 11],
  // 1 + 2^-24 lies midway between two floats.
  ["add.rn.f32 x, a, b", [0x3f800000, 0x33800000], 0x3f800000],
  ["add.rp.f32 x, a, b", [0x3f800000, 0x33800000], 0x3f800001],
  ["sub.rm.f32 x, a, b", [0x3f800000, 0x3f800000], 0x80000000],
  ["mul.rz.f32 x, a, b", [0x7f000000, 0x7f000000], 0x7f7fffff],
  // (1 + 2^-23)^2 - (1 + 2^-22) is 2^-46 only if the product is not rounded.
  ["fma.rn.f32 x, a, a, b", [0x3f800001, 0xbf800002], 0x28800000],
  ["mul.rn.f32 x, a, b", [0x00800000, 0x3f7fffff], 0x00800000],
  ["mul.rn.ftz.f32 x, a, b", [0x00800000, 0x3f7fffff], 0],
  ["mul.rn.ftz.f32 x, a, b", [0x00800001, 0x3f7ffffe], 0x00800000],
  ["add.sat.f32 x, a, b", [0x7fc00000, 0], 0],
  ["min.f32 x, a, b", [0x7fc00000, 0x40000000], 0x40000000],
  ["cvt.rni.s32.f32 x, a", [0x40200000], 2],
  ["cvt.rzi.u32.f32 x, a", [0xbf800000], 0],
  ["cvt.rz.f32.u32 x, a", [-1], 0x4f7fffff],
  ["cvt.rn.f16x2.f32 x, a, b", [0x477ff000, 0x33000001], 0x7c000001],
  ["cvt.rn.bf16x2.f32 x, a, b", [0x3f808000, 0x3f818000], 0x3f803f82],
  ["fma.rn.f16x2 x, a, b, c", [0x40003c00, 0x42004200, 0x3c00bc00], 0x47004000],
  ["vshr.u32.u32.u32.clamp.add x, a, b, c", [0x80000000, 40, 7], 7],
  ["vshr.s32.s32.u32.wrap x, a, b", [-9, 33], -5],
  ["vshl.u32.u32.u32.wrap x, a.b1, b", [0x1234ff78, 28], 0xf0000000],
  ["vadd.s32.u32.s32.sat x, a, b.h1", [-1, 0xffff0000], 0x7fffffff],
  ["vabsdiff.u32.s32.u32.add x, a.b3, b.h0, c", [0x80000000, 0x1ffff, 1], 65664],
  ["vmin.s32.s32.s32.max x, a, b, c", [-9, 4, -5], -5],
  ["vset.s32.u32.lt x, a, b", [-1, -1], 1],
  // 1000 is past e4m3's 448, and 17 lies midway between 16 and 18.
  ["cvt.rn.satfinite.e4m3x2.f32 h, a, b; cvt.u32.u16 x, h", [0xc47a0000, 0x41880000], 0xfe58],
  // Infinity, and three quarters of the least subnormal.
  ["cvt.rn.satfinite.e5m2x2.f16x2 h, a; cvt.u32.u16 x, h", [0x7c0000c0], 0x7b01],
  ["cvt.u16.u32 h, a; cvt.rn.f16x2.e4m3x2 x, h", [0x81_7e], 0x9800_5f00],
  ["cvt.u16.u32 h, a; cvt.rn.relu.f16x2.e5m2x2 x, h", [0xbc_7c], 0x0000_7c00],
  ["cvt.rna.tf32.f32 x, a", [0x3f801000], 0x3f802000],
];

const hex = (word: number): string => `0x${(word >>> 0).toString(16)}`;

deviceTest("instructions give their known values", async (gpu) => {
  // Adding the thread's index, which is 0, keeps a compiler from working out the results itself.
  const body = VALUES.map(([code, sources], row) =>
    sources.map((word, i) => `add.u32 ${"abc"[i]}, i, ${hex(word)};`).join("") +
    `${code}; st.u32 [data+${4 * row}], x;`
  );
  const words = await runModule(
    gpu,
    moduleOf(`.reg .b32 a, b, c; .reg .b16 h; ${body.join("\n")}`),
  );
  assert.deepEqual(
    VALUES.map(([code], row) => `${code}: ${hex(words[row]!)}`),
    VALUES.map(([code, , want]) => `${code}: ${hex(want)}`),
  );
});

Deno.test("32 bytes move at once, from an address aligned to them", async () => {
  using gpu = emulated({ computeCapability: 100 });
  const run = (offset: number) =>
    runModule(
      gpu,
      moduleOf(`.reg .b64 w<4>; st.global.v8.u32 [data], {1, 2, 3, 4, 5, 6, 7, 8};
        ld.global.v4.b64 {w0, w1, w2, w3}, [data]; st.v4.b64 [data+${offset}], {w3, w2, w1, w0};`)
        .replace("8.0 .target sm_90", "8.8 .target sm_100"),
    );
  assert.deepEqual([...(await run(32)).subarray(8, 16)], [7, 8, 5, 6, 3, 4, 1, 2]);
  await assert.rejects(run(16), /writes 32 bytes at offset 16 .* misaligned/);
});
