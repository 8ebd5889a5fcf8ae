import { pinnedRegion } from "../../lib/cuda/memory/pinned.ts";
import { type Context, type PinnedBuffer, u32, u64 } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { emulated, moduleOf } from "./support.ts";

const addressOf = ({ array }: PinnedBuffer): bigint => pinnedRegion(array.buffer)!.address;

async function run(gpu: Context, body: string, data: bigint): Promise<void> {
  gpu.load(moduleOf(body)).kernel("k", { data: u64 }).launch({ data }, { grid: 1, block: 1 });
  await gpu.done();
}

deviceTest("a kernel reads and writes pinned memory through its address", async (gpu) => {
  using host = gpu.allocPinned(u32, 3);
  host.array.set([5, 0, 0]);
  const body =
    "ld.global.u32 x, [data]; st.global.u32 [data+4], x; st.volatile.global.u32 [data+8], 9;";
  await run(gpu, body, addressOf(host));
  assert.deepEqual(host.array, Uint32Array.of(5, 5, 9));
});

Deno.test("pinned memory has bounds, and is gone once freed", async () => {
  using overrun = emulated();
  using host = overrun.allocPinned(u32, 3);
  await assert.rejects(
    run(overrun, "st.u32 [data+12], i;", addressOf(host)),
    /12-byte pinned buffer .* out of bounds/,
  );
  using gpu = emulated();
  const freed = gpu.allocPinned(u32, 3);
  const address = addressOf(freed);
  freed.dispose();
  await assert.rejects(run(gpu, "ld.u32 x, [data];", address), /pinned buffer .* has been freed/);
});
