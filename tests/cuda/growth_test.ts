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
      // The first round takes the work that is done only once in a process.
      for (const size of [2, ${size}, ${2 * size}]) {
        await blocksRun();
        {
          using gpu = weft.Context.open({ driver: emulator() });
          await scene(gpu, size);
        }
        work.push(await blocksRun());
      }
      console.log(work[2] / work[1]);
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

Deno.test("many streams that use one buffer take linear work", async () => {
  /** Each stream does `work` twice over, with no wait by the host until the end. */
  const onEveryStream = (work: string): string => `
    const copy = gpu.load(ptx).kernel("slow_copy",
      { from: weft.constPtr(weft.i32), to: weft.ptr(weft.i32), n: weft.i32, steps: weft.i32 });
    const read = (from, stream) => copy.launch(
      { from, to: gpu.alloc(weft.i32, 1), n: 1, steps: 0 }, { grid: 1, block: 1, stream });
    const buffer = gpu.alloc(weft.i32, 2 * size).fill(0);
    const streams = Array.from({ length: size }, () => gpu.createStream());
    for (const round of [0, 1]) streams.forEach((stream, at) => { ${work} });
    buffer.fill(1);
    await buffer.read();`;
  await assertLinear({
    writing: onEveryStream("buffer.fill(at, stream)"),
    reading: onEveryStream("read(buffer, stream)"),
    slices: onEveryStream("buffer.view(at, at + 1).fill(at, stream)"),
    overlapping: onEveryStream("buffer.view(at, 2 * size - at).fill(at, stream)"),
    "reading, then slices": onEveryStream(
      "round ? buffer.view(at, at + 1).fill(at, stream) : read(buffer, stream)",
    ),
  }, 150);
});
