import { readParameterNames } from "../../lib/cuda/code/source_names.ts";
import type { Fields, ParameterType } from "../../lib/cuda/types/parameters.ts";
import * as weft from "../../mod.ts";
import { constPtr, f16, f32, f64, i32, ptr, u16, u32, u64, u8, vector } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";
import { hasNvrtc } from "./support.ts";

const needsNvrtc = { ignore: !hasNvrtc };
const [FLOATS, DOUBLES, INTS] = [ptr(f32), ptr(f64), ptr(i32)];

function verdict(module: weft.Module, kernel: string, declared: Fields): string {
  try {
    module.kernel(kernel, declared);
    return "taken";
  } catch (error) {
    const { message } = error as Error;
    return /another order/.test(message) ? "order" : /source has/.test(message) ? "type" : message;
  }
}

deviceTest("a wrong declaration is refused, also when the code comes from the cache", (gpu) => {
  using cache = temporaryFolder();
  for (const _ of ["compiled", "cached"]) {
    const source = "__global__ void k(const float* x, float* y) { *y = *x; }";
    const module = gpu.compile(source, { cache: cache.path, options: ["-w"] });
    assert.throws(
      () => module.kernel("k", { y: ptr(f32), x: constPtr(f32) }),
      /TypeError: .* kernel k: .*\(x, y\).* another order \(y, x\)/,
    );
    assert.throws(
      () => module.kernel("k", { x: FLOATS, y: weft.optional(DOUBLES) }),
      /parameter 2, "y", is declared optional\(ptr\(f64\)\), but its source has float\*/,
    );
    assert.equal(verdict(module, "k", { x: ptr(f32), y: constPtr(f32) }), "taken");
    assert.equal(verdict(module, "k", { y: FLOATS, z: FLOATS }), "taken");
  }
}, needsNvrtc);

deviceTest("a parameter takes its own elements and raw memory, and no other", (gpu) => {
  const pair = weft.struct({ a: f32, b: i32 });
  const to = (target: ParameterType): ParameterType => ({ ...ptr(), target } as ParameterType);
  const float4 = { ...ptr(vector(f32, 4)), target: vector(f32, 4) };
  const cases: [string, taken: ParameterType[], refused: ParameterType[]][] = [
    ["const float* __restrict__", [FLOATS, float4, ptr(), ptr(u8), u64], [DOUBLES, INTS, ptr(f16)]],
    ["volatile int* const", [INTS, ptr(u32)], [FLOATS, ptr(u16), ptr(u64)]],
    ["real*", [DOUBLES], [FLOATS, ptr(u64)]],
    ["size_t*", [ptr(u64), ptr(weft.i64)], [ptr(u32), DOUBLES]],
    ["uint16_t*", [ptr(u16), ptr(f16)], [INTS]],
    ["bool*", [ptr(u8)], [INTS]],
    ["__half*", [ptr(f16), ptr(u16)], [FLOATS]],
    ["__nv_bfloat16*", [ptr(u16)], [ptr(f16)]],
    ["float4*", [FLOATS, float4, ptr(f16)], [DOUBLES, INTS]],
    ["double2*", [DOUBLES], [FLOATS]],
    ["ushort2*", [ptr(u16), ptr(u32)], [FLOATS]],
    ["uint4*", [FLOATS, INTS], [float4]],
    ["uchar4*", [ptr(u8), ptr(u32)], []],
    ["unsigned char*", [FLOATS, ptr(u16)], []],
    ["const void*", [FLOATS, to(pair)], []],
    ["Pair*", [FLOATS, ptr(u32), ptr(), to(pair)], [to(weft.struct({ a: f32 }))]],
    ["Opaque*", [FLOATS, to(pair)], []],
    ["float**", [ptr(u64)], []],
    ["unsigned long long", [FLOATS, u64, weft.texture], []],
    ["float4", [vector(f32, 4), vector(f64, 2)], [vector(i32, 4)]],
  ];
  const source = `typedef double real; struct Pair { float a; int b; }; struct Opaque;
    struct __half { short bits; }; struct __nv_bfloat16 { short bits; };` +
    cases.map(([type], index) => `extern "C" __global__ void k${index}(${type} p) {}`).join("\n");
  const module = gpu.compile(source, { cache: false });
  cases.forEach(([type, taken, refused], index) => {
    assert.deepEqual(
      [type, ...[...taken, ...refused].map((p) => verdict(module, `k${index}`, { p }))],
      [type, ...taken.map(() => "taken"), ...refused.map(() => "type")],
    );
  });
}, needsNvrtc);

deviceTest("templates, macros and conditions mean what they mean to the compiler", (gpu) => {
  const source = `#include "kernels.cuh"
    #define KERNEL extern "C" __global__ __launch_bounds__(64)
    // void plain(float* y, float* x);
    KERNEL void plain(float* x /* , int* z */, float y[]) {}
    namespace n { template <class T> __global__ void each(T* x, T* y) {} }
    namespace { __global__ void hidden(float* x, float* y) {} }
    namespace a { __global__ void twin(float* x, float* y) {} }
    namespace b { __global__ void twin(int* y, int* x) {} }
    __device__ void shared_name(int* y, int* x) {}
    __global__ void shared_name(float* x, float* y) {}
    #if WIDE
    KERNEL void either(double* x, double* y) {}
    #else
    KERNEL void either(float* y, float* x) {}
    #endif
    #define float double
    KERNEL void redefined(float* x, float* y) {}`;
  const module = gpu.compile(source, {
    headers: { "kernels.cuh": "__global__ void included(float* x, float* y) {}" },
    names: ["n::each<int>", "&n::each<double>"],
    defines: { WIDE: true },
    cache: false,
  });
  const kernels: [string, ParameterType, reordered: string, retyped: string][] = [
    ["plain", FLOATS, "order", "type"],
    ["included", FLOATS, "order", "type"],
    ["hidden", FLOATS, "order", "type"],
    ["n::each<int>", INTS, "order", "type"],
    ["&n::each<double>", DOUBLES, "order", "type"],
    ["redefined", DOUBLES, "order", "type"],
    ["a::twin", FLOATS, "taken", "type"],
    ["b::twin", INTS, "taken", "type"],
    ["either", DOUBLES, "taken", "type"],
    ["shared_name", FLOATS, "taken", "taken"],
  ];
  for (const [name, p, reordered, retyped] of kernels) {
    const declarations: Fields[] = [{ x: p, y: p }, { y: p, x: p }, { x: p, y: ptr(u16) }];
    assert.deepEqual(
      [name, ...declarations.map((declared) => verdict(module, name, declared))],
      [name, "taken", reordered, retyped],
    );
  }
}, needsNvrtc);

deviceTest("many kernels, and many parameters, are all checked", (gpu) => {
  const indexes = Array.from({ length: 120 }, (_, index) => index);
  const source = indexes.map((index) => `__global__ void k${index}(float* p) {}\n`).join("") +
    `__global__ void wide(${indexes.map((index) => `float* p${index}`)}) {}`;
  const module = gpu.compile(source, { cache: false });
  const right = Object.fromEntries(indexes.map((index) => [`p${index}`, FLOATS]));
  assert.equal(verdict(module, "k119", { p: INTS }), "type");
  assert.equal(verdict(module, "wide", right), "taken");
  assert.equal(verdict(module, "wide", { ...right, p119: INTS }), "type");
}, needsNvrtc);

Deno.test("names are read from the text only where they are plain to see", () => {
  const cases: [string, string[][]][] = [
    ["void k(Matrix<float, N<2, 3>> m, int*n = f(1, 2), T a[2][3]) {", [["m", "n", "a"]]],
    ['auto s = "k(int b) {", r = R"(\nk(int c);)"; void k(\\\r\nint a) noexcept {', [["a"]]],
    ["void k(float*, Plane, IN(x), void (*f)(int)) {", [["", "", "", ""]]],
    ["void k(int b); template <> void k<int>(int a) {", [["b"], ["a"]]],
    ["void k(int a,\n#if X\nint b\n#endif\n) {", [[]]],
    ["#define MAKE(a, b) __global__ void k(int a, int b) {}\nMAKE(b, a)", []],
    ["#define MAKE(n) void n(int a) {}\n#if 0\nvoid k(int b) {}\n#endif\nMAKE(k)", [[]]],
  ];
  for (const [text, readings] of cases) {
    assert.deepEqual(readParameterNames([text], new Set(["k"])).get("k") ?? [], readings, text);
  }
});
