// The same kernels as nvcc writes them, which depends much on its options.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Context } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { gpuTest } from "../support/devices.ts";
import { ALGORITHMS } from "./ordinary/algorithms.ts";
import { assertClose, runCase } from "./ordinary/case.ts";
import { LANGUAGE } from "./ordinary/language.ts";
import { TOOLKIT } from "./ordinary/toolkit.ts";
import { emulated } from "./support.ts";

const version = `${spawnSync("nvcc", ["--version"]).stdout}`;
const ignore = !/release 13/.test(version);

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

// nvcc takes many times as long as the kernels do, so what it writes is kept between runs.
const CACHE = join(Deno.env.get("XDG_CACHE_HOME") ?? join(homedir(), ".cache"), "weft-tests");

function compile(source: string, target: number, option: string): string {
  const input = join(import.meta.dirname!, source);
  const args = ["-ptx", `-arch=sm_${target}`, option];
  // The sources include only the toolkit's headers.
  const key = JSON.stringify([version, args, Deno.readTextFileSync(input)]);
  const path = join(CACHE, `${createHash("sha256").update(key).digest("hex")}.ptx`);
  if (!existsSync(path)) {
    Deno.mkdirSync(CACHE, { recursive: true });
    const partial = `${path}.${crypto.randomUUID()}.tmp`;
    const { status, stderr } = spawnSync("nvcc", [...args, input, "-o", partial]);
    assert.equal(status, 0, `${stderr}`);
    Deno.renameSync(partial, path);
  }
  return Deno.readTextFileSync(path);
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
