import { dirname } from "node:path";
import { loadNvrtc } from "../../ffi/nvrtc.ts";
import { standardHeaders } from "../../lib/cuda/code/standard_headers.ts";
import { STANDARD_HEADERS } from "../../lib/cuda/code/standard_names.ts";
import { emulator } from "../../lib/emulator/mod.ts";
import { CompileError, type CompileOptions, Context, f64, ptr } from "../../mod.ts";
import { compileC, hasCc } from "../ffi/cc.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";
import { hasNvrtc, runScript } from "./support.ts";

const needsNvrtc = { ignore: !hasNvrtc };
const needsCudaHeaders = { ignore: !hasNvrtc || loadNvrtc().includePaths.length === 0 };
const EVERY_HEADER = Object.keys(standardHeaders(new Set())).map((name) => `#include <${name}>\n`)
  .join("");

/** Asserts what C++ expressions give in a kernel that follows `preamble`. */
async function assertValues(
  gpu: Context,
  preamble: string,
  expected: Record<string, number>,
  options: CompileOptions = {},
): Promise<void> {
  const expressions = Object.keys(expected);
  const body = expressions.map((expression, index) => `out[${index}] = ${expression};`).join("\n");
  const source = `${preamble}\n__global__ void evaluate(double* out) { ${body} }`;
  const out = gpu.alloc(f64, expressions.length);
  gpu.compile(source, { cache: false, ...options }).kernel("evaluate", { out: ptr(f64) })
    .launch({ out }, { grid: 1, block: 1 });
  const values = await out.read();
  assert.deepEqual(Object.fromEntries(expressions.map((text, at) => [text, values[at]])), expected);
}

const EVERYDAY = {
  "uint32_t(-1)": 2 ** 32 - 1,
  "int8_t(200)": -56,
  "sizeof(::uintptr_t) + sizeof(uint)": 12,
  "INT64_MIN": -(2 ** 63),
  "UINT64_C(1) << 40": 2 ** 40,
  "-INFINITY": -Infinity,
  "NAN": NaN,
  "M_PI": Math.PI,
  "FLT_EPSILON": 2 ** -23,
  "DBL_MAX": Number.MAX_VALUE,
  "INT_MAX": 2 ** 31 - 1,
  "offsetof(float4, z)": 8,
  "sqrt(2)": Math.SQRT2,
  "fmax(0.5f, 0.1)": 0.5,
  "sizeof(sqrt(2.0f))": 4,
};

deviceTest("C's everyday names need no header", async (gpu) => {
  await assertValues(gpu, "__device__ float least = INFINITY;", { ...EVERYDAY, least: Infinity });
}, needsNvrtc);

deviceTest("C's and C++'s everyday headers can be included", async (gpu) => {
  const preamble = `${EVERY_HEADER}
    #include <cuda.h>
    #include <cuda_runtime.h>
    #if UINT_MAX != 0xffffffff || !defined(M_PI) || CHAR_MAX < 127 || CUDA_VERSION < 12000
    #error The preprocessor cannot see the limits
    #endif
    static_assert(offsetof(int2, y) == 4 && HUGE_VAL > DBL_MAX, "");`;
  await assertValues(gpu, preamble, {
    ...EVERYDAY,
    "std::uint16_t(-1)": 65535,
    "std::floor(2.5f) + std::abs(-1) + std::sqrt(4)": 5,
    "std::isnan(NAN)": 1,
    "HUGE_VALF": Infinity,
  });
}, needsNvrtc);

deviceTest("a program's own declarations of standard names are kept", async (gpu) => {
  const own = `typedef unsigned long uint64_t;
    using int8_t = char;
    constexpr float M_PI = 3;
    #define INFINITY 1e9
    namespace mine { typedef ::uint16_t uint16_t; }`;
  const expected = { M_PI: 3, INFINITY: 1e9, "sizeof(mine::uint16_t)": 2, M_E: Math.E };
  await assertValues(gpu, own, expected);
  await assertValues(gpu, `${own}\n${EVERY_HEADER}`, expected);
  const headers = { "own.h": own };
  await assertValues(gpu, `${EVERY_HEADER}#include "own.h"`, expected, { headers });
}, needsNvrtc);

deviceTest("a user's header is used in place of ours of the same name", async (gpu) => {
  using folder = temporaryFolder();
  Deno.writeTextFileSync(folder.file("math.h"), "#define M_PI 4\n");
  const preamble = "#include <limits.h>\n#define MATH <math.h>\n#include MATH\n#include <float.h>";
  await assertValues(gpu, preamble, { CHAR_BIT: 8, M_PI: 4, FLT_MAX: 5 }, {
    includePaths: [folder.path],
    headers: { "float.h": "#define FLT_MAX 5\n" },
  });
}, needsNvrtc);

deviceTest("the headers agree with libcu++, before it or after it", async (gpu) => {
  const theirs = ["cstdint", "climits", "cfloat", "cmath", "cstddef"]
    .map((name) => `#include <cuda/std/${name}>\n`).join("");
  const expected = { ...EVERYDAY, "cuda::std::uint64_t(1) + std::uint64_t(1)": 2 };
  await assertValues(gpu, EVERY_HEADER + theirs, expected);
  await assertValues(gpu, theirs + EVERY_HEADER, expected);
  await assertValues(gpu, "#include <cooperative_groups.h>\n#include <stdint.h>", EVERYDAY);
}, needsCudaHeaders);

Deno.test(
  "an error is about the user's line, not about a name that was supplied",
  needsNvrtc,
  () => {
    using gpu = Context.open({ driver: emulator() });
    const source = "#include <math.h>\n__global__ void f(uint32_t* out) {\n  *out = M_PI + tau;\n}";
    assert.throws(() => gpu.compile(source, { cache: false }), (error) => {
      assert.ok(error instanceof CompileError);
      assert.deepEqual(error.log.match(/.*error:.*/g), [
        'kernel.cu(3): error: identifier "tau" is undefined',
      ]);
      return true;
    });
    assert.throws(() => gpu.compile("#include <vector>", { cache: false }), /source file "vector"/);
  },
);

Deno.test("every constant has the value and size that the host's C library gives it", {
  ignore: !hasCc || Deno.build.os !== "linux",
}, async () => {
  // The width of a "fast" integer is each library's own choice, and GCC takes no division by
  // zero as a constant.
  const claims = Object.values(STANDARD_HEADERS).flatMap(({ macros = {} }) =>
    Object.entries(macros)
  )
    .filter(([name, value]) => !/\(|FAST|^PRI/.test(name) && !value.includes("/ 0"))
    .map(([name, value]) =>
      `_Static_assert(${name} == ${value} && sizeof(${name}) == sizeof(${value}), "${name}");`
    );
  assert.ok(claims.length > 90);
  const includes = Object.keys(STANDARD_HEADERS).map((stem) => `#include <${stem}.h>`);
  await compileC([...includes, ...claims].join("\n"), ["-fsyntax-only", "-w"]);
});

Deno.test("CUDA's headers are found when the system's loader finds NVRTC", {
  ignore: needsCudaHeaders.ignore || Deno.build.os !== "linux",
}, async () => {
  using folder = temporaryFolder();
  const { path, version } = loadNvrtc();
  const name = `libnvrtc.so.${parseInt(version)}`;
  Deno.symlinkSync(Deno.realPathSync(path), folder.file(name));
  const source = "#include <cuda_fp16.h>\n__global__ void f(__half* x) { *x = *x + *x; }";
  const script = `using gpu = weft.Context.open({ driver: emulator() });
    console.log(...gpu.compile(${JSON.stringify(source)}, { cache: false }).kernelNames);`;
  for (const loaderPath of [dirname(path), `${folder.path}:${dirname(path)}`]) {
    const env = { WEFT_NVRTC: name, LD_LIBRARY_PATH: loaderPath };
    assert.deepEqual(await runScript(script, ["-A"], env), { code: 0, stdout: "f", stderr: "" });
  }
});
