import { nvrtcCompanions } from "../../ffi/nvrtc_search.ts";
import { loadNvrtc } from "../../ffi/nvrtc.ts";
import {
  CompileError,
  type CompileOptions,
  type Context,
  CudaError,
  f16,
  f32,
  i32,
  ptr,
} from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest, gpuTest } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";
import { hasNvrtc, openLike, runScript, spyOn } from "./support.ts";

const needsNvrtc = { ignore: !hasNvrtc };
const ONE = { grid: 1, block: 1 };
const ANSWER =
  '#include "answer.cuh"\nextern "C" __global__ void answer(int* out) { *out = ANSWER; }';

async function answer(gpu: Context, options: CompileOptions, source = ANSWER): Promise<number> {
  const out = gpu.alloc(i32, 1);
  gpu.compile(source, { cache: false, ...options }).kernel("answer", { out: ptr(i32) }).launch({
    out,
  }, ONE);
  return (await out.read())[0]!;
}

deviceTest("source compiles with headers and defines, a byte-order mark and CR LF", async (gpu) => {
  const saved = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const headers = { "answer.cuh": saved("#define ANSWER \\\n (TENS * 10 + ODD)\n") };
  assert.equal(await answer(gpu, { headers, defines: { TENS: 4, ODD: true } }, saved(ANSWER)), 41);
  assert.throws(() => gpu.compile("", { defines: { "A B": 1 } }), /Cannot define "A B"/);
}, needsNvrtc);

deviceTest("a header on disk may have a byte-order mark and CR LF", async (gpu) => {
  using folder = temporaryFolder();
  Deno.mkdirSync(folder.file("more"));
  Deno.writeTextFileSync(folder.file("answer.cuh"), '\uFEFF#include "more/middle.cuh"\r\n');
  Deno.writeTextFileSync(folder.file("more/middle.cuh"), '\uFEFF#include "inner.cuh"\r\n');
  Deno.writeTextFileSync(folder.file("more/inner.cuh"), "#define ANSWER \\\r\n 6\r\n");
  assert.equal(await answer(gpu, { includePaths: [folder.path] }), 6);
  assert.equal(await answer(gpu, { name: folder.file("answer.cu") }), 6);
}, needsNvrtc);

deviceTest("a module lists its parts by the names in their source", (gpu) => {
  const source = `__device__ int count;
    namespace n { __global__ void say() { printf("%d", count++); } }
    template <class T> __global__ void zero(T* out) { *out = 0; }`;
  const module = gpu.compile(source, { names: ["zero<int>", "zero<float>"], cache: false });
  assert.deepEqual(module.kernelNames.toSorted(), ["n::say", "zero<float>", "zero<int>"]);
  assert.ok(module.globalNames.includes("count") && !module.globalNames.includes("$str"));
  assert.throws(() => module.kernel("say", {}), /Cannot find kernel "say".*n::say/);
}, needsNvrtc);

deviceTest("templates are found by their C++ names", async (gpu) => {
  const source =
    "namespace n { template <class T, int N> __global__ void set(T* out) { *out = T(N) / 2; } }";
  const module = gpu.compile(source, {
    names: ["n::set<float, 3>", "n::set<int, 5>"],
    cache: false,
  });
  const [floats, ints] = [gpu.alloc(f32, 1), gpu.alloc(i32, 1)];
  module.kernel("n::set<float, 3>", { out: ptr(f32) }).launch({ out: floats }, ONE);
  module.kernel("n::set<int, 5>", { out: ptr(i32) }).launch({ out: ints }, ONE);
  assert.deepEqual([...await floats.read(), ...await ints.read()], [1.5, 2]);
}, needsNvrtc);

deviceTest("a kernel or global in a namespace is found by its C++ name", async (gpu) => {
  const source = "namespace a::b { __device__ int x; __global__ void set() { x = 4; } }";
  const module = gpu.compile(source, { cache: false });
  module.kernel("a::b::set", {}).launch({}, ONE);
  assert.deepEqual([...await module.global("a::b::x", i32).read()], [4]);
}, needsNvrtc);

deviceTest("the headers installed with NVRTC are found", async (gpu) => {
  const source =
    "#include <cuda_fp16.h>\n__global__ void twice(__half x, __half* out) { *out = x + x; }";
  const out = gpu.alloc(f16, 1);
  gpu.compile(source, { cache: false }).kernel("twice", { x: f16, out: ptr(f16) }).launch({
    x: 1.25,
    out,
  }, ONE);
  assert.deepEqual([...await out.read()], [2.5]);
}, { ignore: !hasNvrtc || nvrtcCompanions(loadNvrtc().path).includePaths.length === 0 });

deviceTest("a compile error shows its source line, once", (gpu) => {
  const source = "__global__ void f(int* out) {\n  *out = missing + 1;\n}";
  assert.throws(() => gpu.compile(source, { name: "mine.cu", cache: false }), (error) => {
    assert.ok(error instanceof CompileError);
    assert.match(error.message, /mine\.cu\(2\): error.*"missing"/);
    return error.message.split("*out = missing + 1;").length === 2;
  });
}, needsNvrtc);

deviceTest("only code for the emulator carries its source's lines, unless asked", (gpu) => {
  const source = "__global__ void f(int* out) {\n\n  *out = 1;\n}";
  const hasLine = (options: string[]): boolean =>
    /\.loc\s+1 3 /.test(gpu.compile(source, { options, cache: false }).ptx!);
  assert.deepEqual([[], ["-lineinfo"]].map(hasLine), [gpu.emulated, true]);
}, needsNvrtc);

deviceTest("the cache hits on a second run, and misses when a header changes", async (gpu) => {
  using temporary = temporaryFolder();
  const folder = temporary.path;
  const cache = `${folder}/cache`;
  const entries = () => [...Deno.readDirSync(cache)].map(({ name }) => `${cache}/${name}`);
  const inMemory = (value: number) =>
    answer(gpu, { cache, headers: { "answer.cuh": `#define ANSWER ${value}` } });
  assert.equal(await inMemory(1234), 1234);
  // Only a hit can give what the entry is changed to say.
  const [entry] = entries();
  Deno.writeTextFileSync(entry!, Deno.readTextFileSync(entry!).replace(" 1234;", " 4321;"));
  assert.equal(await inMemory(1234), 4321);
  Deno.truncateSync(entry!, 10);
  assert.equal(await inMemory(1234), 1234);
  assert.equal(await inMemory(2), 2);

  Deno.writeTextFileSync(`${folder}/answer.cuh`, '#include "inner.cuh"');
  for (const value of [3, 4, 3]) {
    Deno.writeTextFileSync(`${folder}/inner.cuh`, `#define ANSWER ${value}`);
    assert.equal(await answer(gpu, { cache, includePaths: [folder] }), value);
  }
  assert.equal(entries().length, 4);
  const unusable = { cache: `${folder}/inner.cuh`, includePaths: [folder] };
  assert.equal(await answer(gpu, unusable), 3);
}, needsNvrtc);

gpuTest("machine code is built when the driver finds NVRTC's PTX too new", async (other) => {
  const tooNew = new CudaError({ call: "", code: 222, codeName: "", description: "" });
  using spy = spyOn(other, (real) => ({
    loadModule(image) {
      if (typeof image === "string") throw tooNew;
      return real.loadModule(image);
    },
  }));
  assert.equal(await answer(spy.gpu, { headers: { "answer.cuh": "#define ANSWER 5" } }), 5);
}, needsNvrtc);

deviceTest(
  "compiling needs only FFI and a way to find NVRTC, and caches where it may",
  async (gpu) => {
    using folder = temporaryFolder();
    const script = `using gpu = ${openLike(gpu)};
    console.log(...gpu.compile('extern "C" __global__ void f() {}').kernelNames);`;
    const env = { WEFT_NVRTC: loadNvrtc().path, WEFT_CACHE_DIR: folder.path };
    const least = ["--allow-ffi", "--allow-env", "--allow-read"];
    for (
      const [flags, entries] of [[least, 0], [
        [...least, `--allow-write=${folder.path}`],
        1,
      ]] as const
    ) {
      assert.deepEqual(await runScript(script, [...flags], env), {
        code: 0,
        stdout: "f",
        stderr: "",
      });
      assert.equal(folder.names().length, entries);
    }
  },
  needsNvrtc,
);

deviceTest("a kernel's printf has been shown when a blocking wait ends", async (gpu) => {
  const source = '__global__ void f() { printf("kernel\\n"); }';
  const script = `using gpu = ${openLike(gpu)};
    const kernel = gpu.compile(${JSON.stringify(source)}, { cache: false }).kernel("f", {});
    for (let round = 0; round < 2; round++) {
      kernel.launch({}, { grid: 1, block: 1 });
      gpu.synchronize();
      console.log("host");
    }`;
  assert.equal((await runScript(script)).stdout, "kernel\nhost\nkernel\nhost");
}, needsNvrtc);
