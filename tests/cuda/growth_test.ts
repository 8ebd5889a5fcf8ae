// How cost grows with size. V8's coverage counters measure the work, so no clock is involved.
import { assert } from "../support/assert.ts";
import { runScript } from "./support.ts";

/** Asserts that each scene, a function of `gpu` and `size`, does linear work in the SDK. */
async function assertLinear(scenes: Record<string, string>, size: number): Promise<void> {
  const list = Object.values(scenes).map((body) => `async (gpu, size) => { ${body} }`);

  const { stdout, stderr } = await runScript(`
    import { Session } from "node:inspector/promises";
    const profiler = new Session();
    profiler.connect();
    await profiler.post("Profiler.enable");
    await profiler.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
    async function blocksRun() {
      const { result } = await profiler.post("Profiler.takePreciseCoverage");
      return result.filter(({ url }) => /lib.(cuda|parse)/.test(url))
        .flatMap(({ functions }) => functions).flatMap(({ ranges }) => ranges)
        .reduce((sum, { count }) => sum + count, 0);
    }
    for (const scene of [${list}]) {
      const work = [];
      for (const size of [${size}, ${2 * size}]) {
        await blocksRun();
        {
          using gpu = weft.Context.open({ driver: emulator() });
          await scene(gpu, size);
        }
        work.push(await blocksRun());
      }
      console.log(work[1] / work[0]);
    }`);
  assert.equal(stderr, "");
  const growth = stdout.split("\n").map(Number);
  const found = Object.keys(scenes).map((name, index) => [name, growth[index]!] as const);
  assert.deepEqual(found.filter(([, factor]) => !(factor > 1.5 && factor < 2.2)), []);
}

Deno.test("looking up every C++ name in a module takes linear work", async () => {
  const module = `
    const names = Array.from({ length: size }, (_, index) => "k" + (1000 + index));
    const module = gpu.load(".version 8.0\\n.target sm_61\\n.address_size 64\\n" + names.map((name) =>
      ".visible .entry _Z5" + name + "v() { ret; }\\n.global .u32 _ZN1n5" + name + "E;\\n").join(""));`;
  await assertLinear({
    kernels: `${module} for (const name of names) module.kernel(name, {});`,
    globals: `${module} for (const name of names) module.global("n::" + name, weft.u32);`,
  }, 200);
});
