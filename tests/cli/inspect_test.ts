import { pathToFileURL } from "node:url";
import { emulator } from "../../lib/emulator/mod.ts";
import { MAX_PTX_BYTES } from "../../lib/parse/mod.ts";
import { Context, f32, f64, i32 } from "../../mod.ts";
import { ptx } from "../cuda_sources/generated/sdk.compute_61.ptx.ts";
import { ptx as texturesPtx } from "../cuda_sources/generated/sdk_textures.compute_61.ptx.ts";
import { assert } from "../support/assert.ts";
import { weft, weftInProcess } from "../support/cli.ts";
import { deviceTest } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";
import { hasShared, sharedPath } from "../support/shared.ts";
import { typeErrors } from "../support/type_check.ts";

const ONE = { grid: 1, block: 1 };
const ODD_NAMES = `.version 8.0
.target sm_61
.address_size 64
.visible .global .u32 constructor = 3;
.visible .global .texref $module;
.visible .entry __proto__(.param .u64 __proto__, .param .u32 %class) {
  .reg .b64 %rd; .reg .b32 %r;
  ld.param.u64 %rd, [__proto__];
  ld.param.u32 %r, [%class];
  st.global.u32 [%rd], %r;
  ret;
}`;

async function inspect(text: string, ...flags: string[]): Promise<string> {
  using folder = temporaryFolder();
  const path = folder.file("module.ptx");
  Deno.writeTextFileSync(path, text);
  const { code, stdout, stderr } = await weftInProcess(["inspect", path, ...flags]);
  assert.deepEqual([code, stderr], [0, ""]);
  return stdout;
}

/** The wrapper's source, importing this checkout. */
async function wrapperOf(text: string): Promise<string> {
  const sdk = JSON.stringify(import.meta.resolve("../../mod.ts"));
  return (await inspect(text, "--types")).replaceAll('"@weft/cuda"', sdk);
}

async function importWrapper(text: string) {
  using folder = temporaryFolder();
  Deno.writeTextFileSync(folder.file("wrapper.ts"), await wrapperOf(text));
  return (await import(pathToFileURL(folder.file("wrapper.ts")).href)).wrap;
}

Deno.test("inspect lists kernels, parameters and globals, however the file was saved", async () => {
  const listing = await inspect(ptx);
  assert.match(listing, /^PTX 8\.0 for sm_61\n/);
  assert.match(
    listing,
    /kernel saxpy\n +p0 +\.f32 +f32\n +p1 +\.u64 +ptr\(f32\)\n.*\n +p3 +\.u32 +i32\n/,
  );
  assert.match(listing, /kernel write_far_away\n +p0 +\.u64 +ptr\(\)\n +p1 +\.u64 +u64\n/);
  assert.match(listing, /kernel mangled \(_Z7mangledPi\)/);
  assert.match(listing, /globals\n +weights +\.const \.b8\[12\]\n +launches +\.global \.u32\n$/);
  assert.equal(await inspect(`\uFEFF${ptx.replaceAll("\n", "\r\n")}`), listing);
});

Deno.test("inspect tells textures and surfaces from pointers", async () => {
  const listing = await inspect(texturesPtx);
  assert.match(listing, /kernel fetch_ints\n +p0 +\.u64 +texture\n +p1 +\.u64 +ptr\(\)/);
  assert.match(listing, /kernel double_surface\n +p0 +\.u64 +surface/);
});

deviceTest("the wrapper launches kernels and reads globals", async (gpu) => {
  const { kernels, globals } = (await importWrapper(ptx))(gpu.load(ptx));
  const x = gpu.upload(Float32Array.of(1, 2));
  kernels.saxpy.launch({ p0: 2, p1: x, p2: x, p3: 2 }, { threads: 2 });
  assert.deepEqual([...await x.read(), ...await globals.launches.read()], [3, 6, 5]);
  assert.deepEqual([...await globals.weights.as(f32).read()], [1, 2, 3]);

  // A struct's members are found from the kernel's loads, the pointer among them.
  const out = gpu.alloc(f64, 10);
  const zeros = (fields: object) =>
    Object.fromEntries(
      Object.entries(fields).map((
        [name, { length }],
      ) => [name, length ? Array(length).fill(0) : 0]),
    );
  const { p1, p2, p3 } = kernels.padded.parameters;
  kernels.padded.launch({
    p0: 1,
    p1: { ...zeros(p1.fields), at8: 3.5, at48: gpu.upload(Int32Array.of(8)) },
    p2: { ...zeros(p2.fields), at8: 9 },
    p3: zeros(p3.fields),
    p4: out,
  }, ONE);
  assert.deepEqual([...await out.read()], [1, 0, 3.5, 0, 0, 0, 0, 8, 9, 0]);
});

Deno.test("PTX can come on a pipe", async () => {
  const { code, stdout } = await weft(["inspect", "-"], { stdin: new TextEncoder().encode(ptx) });
  assert.deepEqual([code, stdout], [0, await inspect(ptx)]);
});

Deno.test("names that mean something in JavaScript stay names", async () => {
  using gpu = Context.open({ driver: emulator() });
  const { kernels, globals, bindTexture } = (await importWrapper(ODD_NAMES))(gpu.load(ODD_NAMES));
  const out = gpu.alloc(i32, 1);
  Object.values<typeof kernels>(kernels)[0].launch({ ["__proto__"]: out, "%class": 7 }, ONE);
  assert.deepEqual([...await out.read(), ...await globals.constructor.read()], [7, 3]);
  assert.deepEqual(Object.keys(bindTexture), ["$module"]);
});

Deno.test("wrappers type-check, and make a wrong argument a compile error", async () => {
  const errors = await typeErrors({
    "sdk.ts": await inspect(ptx, "--types"),
    "textures.ts": await inspect(texturesPtx, "--types"),
    "odd.ts": await inspect(ODD_NAMES, "--types"),
    "use.ts": `import "./textures.ts";
    import "./odd.ts";
    import type { wrap } from "./sdk.ts";
    export function use({ kernels, globals }: ReturnType<typeof wrap>) {
      const p1 = globals.weights.as(kernels.saxpy.parameters.p0);
      kernels.saxpy.launch({ p0: 1, p1, p2: p1, p3: 1 }, { threads: 1 });
      // @ts-expect-error: a buffer of u32 is not one of f32
      kernels.saxpy.launch({ p0: 1, p1, p2: globals.launches, p3: 1 }, { threads: 1 });
    }`,
  });
  assert.equal(errors, "");
});

deviceTest("the wrappers of the five originals fit them", async (gpu) => {
  const names = ["bwdif", "color_match", "filter_tables", "nv12_resize", "texture_read"];
  const [bwdif, match, tables] = await Promise.all(names.map(async (name) => {
    const text = Deno.readTextFileSync(sharedPath(`originals/${name}.ptx`));
    return (await importWrapper(text))(gpu.load(text));
  }));
  assert.equal(bwdif.kernels.bwdif_uchar.parameters.p1.name, "texture");
  assert.deepEqual([...await match.globals.PQ_Lpeak.read()], [10000]);
  assert.equal(tables.globals.bayerMatrix.as(i32).length, 16);
  match.bindTexture.texture0_RECT(gpu.allocArray(f32, { width: 1, height: 1, channels: 4 }));
}, { ignore: !hasShared });

Deno.test("what is not PTX, or is too large, gets one line", async () => {
  using folder = temporaryFolder();
  const files = {
    "a.cu": "__global__ void f() {}",
    "a.cubin": "\x7fELF",
    "cut.ptx": ptx.slice(0, 700),
    "huge.ptx": "",
  };
  for (const [name, text] of Object.entries(files)) Deno.writeTextFileSync(folder.file(name), text);
  Deno.truncateSync(folder.file("huge.ptx"), MAX_PTX_BYTES + 1);
  const cases = {
    "a.cu": /CUDA source/,
    "a.cubin": /not PTX text/,
    "cut.ptx": /line \d+/,
    "huge.ptx": /limit of 64 MiB/,
    "absent.ptx": /No such file/,
    ".": /directory/,
  };
  await Promise.all(
    Object.entries(cases).map(async ([name, message]) => {
      const { code, stdout, stderr } = await weftInProcess(["inspect", folder.file(name)]);
      assert.deepEqual([code, stdout], [1, ""]);
      assert.match(stderr, /^weft: Cannot inspect [^\n]+\n$/);
      assert.match(stderr, message);
    }),
  );
});
