// Each script runs as a user's does: in a process of its own, without V8's --expose-gc.
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { openLike, runScript } from "./support.ts";

// A small device of either kind, so that filling it does not starve other tests of the real one.
const SMALL_DEVICE = `
  import { libcuda } from ${JSON.stringify(import.meta.resolve("../../ffi/driver.ts"))};
  const TOTAL = 2 ** 24;
  const sizes = new Map();
  const used = () => sizes.values().reduce((sum, size) => sum + size, 0);
  let peak = 0;
  const small = (real) => ({ ...real, open(ordinal) {
    const context = real.open(ordinal);
    const key = {};
    return {
      ...context,
      device: { ...context.device, totalMemory: TOTAL },
      allocate(bytes) {
        if (used() + bytes > TOTAL) throw new weft.CudaError({ code: 2 });
        const address = context.allocate(bytes);
        sizes.set(key[address] = {}, bytes);
        peak = Math.max(peak, used());
        return address;
      },
      free: (address) => (sizes.delete(key[address]), context.free(address)),
    };
  } });`;

async function onSmallDevice(emulated: boolean, body: string): Promise<string> {
  const driver = `const driver = small(${emulated ? "emulator()" : "libcuda"});`;
  const { stdout, stderr } = await runScript(SMALL_DEVICE + driver + body, ["--allow-ffi"]);
  assert.equal(stderr, "");
  return stdout;
}

deviceTest("a cell run a hundred times never holds half of the device", async ({ emulated }) => {
  const script = `
    let gpu, buffer;
    for (let run = 0; run < 100; run++) {
      gpu = weft.Context.open({ driver });
      buffer = gpu.alloc(weft.u8, TOTAL / 32).fill(run);
      gpu.stream.alloc(weft.u8, 16).fill(run, gpu.createStream());
      gpu.stream.alloc(weft.u8, 16);
      await new Promise((resolve) => setTimeout(resolve));
    }
    console.log((await buffer.read())[0], peak < TOTAL / 2);`;
  assert.equal(await onSmallDevice(emulated, script), "99 true");
});

deviceTest("a loop that forgets most of the device each time goes on", async ({ emulated }) => {
  const script = `
    const gpu = weft.Context.open({ driver });
    const step = async (value) => {
      return (await gpu.alloc(weft.u8, TOTAL * 0.75).fill(value).view(0, 1).read())[0];
    };
    for (let value = 0; value < 5; value++) console.log(await step(value));`;
  assert.equal(await onSmallDevice(emulated, script), "0\n1\n2\n3\n4");
});

deviceTest("100,000 cycles of allocate, launch and dispose leave nothing behind", async (like) => {
  // Other tests share a real device's free memory, so `deno task bench cycles` checks that.
  const script = `
    import { collectGarbage } from ${
    JSON.stringify(import.meta.resolve("../../lib/cuda/lifetimes/reclaim.ts"))
  };
    const gpu = ${openLike(like)};
    const kernel = gpu.load(ptx).kernel("pointer_then_short", { out: weft.ptr(weft.i32), value: weft.i16 });
    async function cycles(count) {
      for (let cycle = 0; cycle < count; cycle++) {
        using out = (cycle % 100 === 0 ? gpu : gpu.stream).alloc(weft.i32, 16);
        kernel.launch({ out, value: 1 }, { grid: 1, block: 1 });
        if (cycle % 100 === 0) await gpu.stream.done();
      }
      gpu.trimPool();
      for (let round = 0; round < 3; round++) {
        await new Promise((resolve) => setTimeout(resolve, 10));
        collectGarbage();
      }
      return { heap: Deno.memoryUsage().heapUsed, free: gpu.memoryInfo().free };
    }
    const [before, after] = [await cycles(10_000), await cycles(100_000)];
    console.log(JSON.stringify([after.heap - before.heap, before.free - after.free]));`;
  const { stdout, stderr } = await runScript(script);
  assert.equal(stderr, "");
  const [heapGrowth, deviceGrowth] = JSON.parse(stdout);
  assert.ok(heapGrowth < 2 ** 20, `The heap grew by ${heapGrowth} bytes`);
  if (like.emulated) assert.equal(deviceGrowth, 0);
});
