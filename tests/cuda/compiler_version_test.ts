// Compilers that are newer than the driver, the emulator or the card.
import { dirname } from "node:path";
import { loadNvrtc } from "../../ffi/nvrtc.ts";
import type { DriverContext } from "../../lib/driver/driver.ts";
import { emulator } from "../../lib/emulator/mod.ts";
import { Context, CudaError, i32, ptr } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest, gpuTest } from "../support/devices.ts";
import { hasNvrtc, openLike, runScript } from "./support.ts";

const newest = Deno.env.get("WEFT_TEST_NEWEST_NVRTC");
const SOURCE = "__global__ void version(int* out) { *out = __CUDACC_VER_MAJOR__; }";

/** A script that prints the major version of the compiler that built its kernel. */
function printVersion(open: string, options: string[] = []): string {
  return `{
    using gpu = ${open};
    const out = gpu.alloc(weft.i32, 1);
    gpu.compile(${JSON.stringify(SOURCE)}, { cache: false, options: ${JSON.stringify(options)} })
      .kernel("version", { out: weft.ptr(weft.i32) }).launch({ out }, { grid: 1, block: 1 });
    console.log(...await out.read());
  }`;
}

deviceTest("what the newest NVRTC builds runs", async (gpu) => {
  const { stdout, stderr } = await runScript(printVersion(openLike(gpu)), ["-A"], {
    WEFT_NVRTC: newest!,
  });
  assert.ok(Number(stdout) >= 13, stderr);
}, { ignore: !newest });

// Both features read the compiler's messages, whose wording a new version could change.
Deno.test("with the newest NVRTC, everyday C compiles and a wrong declaration is refused", {
  ignore: !newest,
}, async () => {
  const source =
    "#include <float.h>\n__global__ void f(uint32_t* x) { *x = sqrt(FLT_DIG) * M_PI; }";
  const script = `using gpu = weft.Context.open({ driver: emulator() });
    gpu.compile(${
    JSON.stringify(source)
  }, { cache: false }).kernel("f", { x: weft.ptr(weft.f32) });`;
  const { stderr } = await runScript(script, ["-A"], { WEFT_NVRTC: newest! });
  assert.match(stderr, /is declared ptr\(f32\), but its source has unsigned\*/);
});

gpuTest("the driver names the PTX version that it knows, which a retry relies on", (gpu) => {
  assert.throws(
    () => gpu.load(".version 99.0\n.target sm_61\n.address_size 64\n"),
    (error: CudaError) => /current version is '\d+\.\d+'/.test(error.log!),
  );
});

/** Stands for a driver of CUDA 11.8, which is a major version behind any NVRTC that Weft finds. */
function olderDriver(load: DriverContext["loadModule"] | undefined = undefined): Context {
  const real = emulator();
  const open = (ordinal: number): DriverContext => {
    const context = real.open(ordinal);
    const loadModule = (image: string | Uint8Array): bigint => {
      assert.equal(typeof image, "string", "machine code of a later major version cannot load");
      if (/^\.version 7\.8$/m.test(image as string)) return (load ?? context.loadModule)(image);
      const log = "Unsupported .version; current version is '7.8'";
      throw new CudaError({ call: "", code: 222, codeName: "", description: "too new", log });
    };
    return { ...context, loadModule };
  };
  return Context.open({ driver: { ...real, emulated: false, version: () => 11080, open } });
}

Deno.test("PTX from a later major version runs if it uses nothing new", {
  ignore: !hasNvrtc,
}, async () => {
  using gpu = olderDriver();
  const module = gpu.compile(SOURCE, { cache: false });
  const out = gpu.alloc(i32, 1);
  module.kernel("version", { out: ptr(i32) }).launch({ out }, { grid: 1, block: 1 });
  assert.ok((await out.read())[0]! >= 12);
  assert.doesNotMatch(module.ptx!, /\.version 7\.8/);

  using strict = olderDriver(() => {
    const codeName = "CUDA_ERROR_INVALID_PTX";
    throw new CudaError({ call: "", code: 218, codeName, description: "unknown instruction" });
  });
  assert.throws(() => strict.compile(SOURCE, { cache: false }), /too new/);
});

const twelve = hasNvrtc && loadNvrtc().version.startsWith("12.") ? loadNvrtc().path : undefined;
const emulating = (computeCapability: number): string =>
  `weft.Context.open({ driver: emulator({ computeCapability: ${computeCapability} }) })`;

Deno.test("of two compilers, the first that can build for the card is used", {
  ignore: !newest || !twelve || Deno.build.os !== "linux",
}, async () => {
  const on525 = "weft.Context.open({ driver: { ...emulator(), version: () => 12000 } })";
  const script = [
    printVersion(emulating(61)),
    printVersion(emulating(70)),
    printVersion(emulating(90), ["-arch=compute_61"]),
    printVersion(on525),
    printVersion("weft.Context.open({ driver: { ...emulator(), version: () => 99000 } })"),
  ].join("");
  const env = { WEFT_NVRTC: "", CUDA_HOME: dirname(newest!), CUDA_PATH: dirname(dirname(twelve!)) };
  const { stdout, stderr } = await runScript(script, ["-A"], env);
  const versions = stdout.split("\n").map(Number);
  assert.deepEqual(versions.slice(0, 4), [12, 12, 12, 12], stderr);
  assert.ok(versions[4]! >= 13, stderr);
});

Deno.test("a card that the only compiler has dropped is told which to install", {
  ignore: !newest,
}, async () => {
  const { stderr } = await runScript(printVersion(emulating(61)), ["-A"], { WEFT_NVRTC: newest! });
  assert.match(stderr, /RangeError: Cannot compile for compute capability 6\.1.*NVRTC 12/);
});
