import { emulator } from "../../lib/emulator/mod.ts";
import { Context, kernel } from "../../mod.ts";
import { ptx, SAXPY } from "./support.ts";

async function tripleTwice(emulated: boolean): Promise<Float32Array> {
  using gpu = await Context.openAsync(emulated ? { driver: emulator() } : {});
  const x = gpu.upload(Float32Array.of(1, 2));
  gpu.load(ptx).kernel("saxpy", SAXPY).launch({ a: 2, x, y: x, n: 2 }, { threads: 2 });
  // And again in TypeScript, with one thread too many.
  kernel(SAXPY, ({ a, x, y }, thread) => void (y[thread.x] += a * x[thread.x]))
    .launch({ a: 2, x, y: x, n: 2 }, { threads: 3 });
  return await gpu.done().then(() => new Float32Array(), () => x.read());
}

const scope = self as unknown as Worker;
scope.onmessage = async ({ data }) => scope.postMessage(await tripleTwice(data));
