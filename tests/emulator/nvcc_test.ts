// The same kernels as nvcc writes them, which depends much on its options.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Context } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { gpuTest } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";
import { ALGORITHMS } from "./ordinary/algorithms.ts";
import { assertClose, runCase } from "./ordinary/case.ts";
import { LANGUAGE } from "./ordinary/language.ts";
import { TOOLKIT } from "./ordinary/toolkit.ts";
import { emulated } from "./support.ts";

const ignore = !/release 13/.test(`${spawnSync("nvcc", ["--version"]).stdout}`);

const SOURCES = {
  "../cuda_sources/algorithms.cu": ALGORITHMS,
  "../cuda_sources/language.cu": LANGUAGE,
  "ordinary/toolkit.cu": TOOLKIT,
};

const BUILDS = [
  [75, "-lineinfo"],
  [80, "-G"],
  [90, "--use_fast_math"],
  [120, "-O3"],
] as const;

function compile(source: string, target: number, option: string): string {
  using folder = temporaryFolder();
  const [input, output] = [join(import.meta.dirname!, source), folder.file("out.ptx")];
  const { status, stderr } = spawnSync("nvcc", [
    "-ptx",
    `-arch=sm_${target}`,
    option,
    input,
    "-o",
    output,
  ]);
  assert.equal(status, 0, `${stderr}`);
  return Deno.readTextFileSync(output);
}

for (const [source, cases] of Object.entries(SOURCES)) {
  for (const [target, option] of BUILDS) {
    let ptx: string | undefined;
    const check = async (gpu: Context) => {
      const module = gpu.load(ptx ??= compile(source, target, option));
      for (const name of Object.keys(cases)) {
        // Fast sines are meaningless at the large angles that this case has.
        if (option === "--use_fast_math" && name === "float_functions") continue;
        // The lanes of one warp contend for its lock, which hung an H200 on driver 580.
        if (!gpu.emulated && name === "standard_atomics") continue;
        assertClose(await runCase(module, cases, name), name);
      }
    };
    const title = `${source} runs as nvcc -arch=sm_${target} ${option} writes it`;
    Deno.test(`${title} [emulator]`, { ignore }, async () => {
      using gpu = emulated({ computeCapability: target });
      await check(gpu);
    });
    if (target <= 80) gpuTest(title, check, { ignore });
  }
}
