import {
  CHANNELS,
  decodeWeights,
  type Extent,
  OUTPUTS,
} from "../../../lib/filters/network/layers.ts";
import { startNetwork } from "../../../lib/filters/network/mod.ts";
import { networkOnHost } from "../../../lib/filters/network/reference.ts";
import { CODE } from "../../../lib/filters/passes/channels.ts";
import { machineOn } from "../../../lib/filters/passes/machine.ts";
import { weights as text } from "../../../lib/filters/restore/generated/denoise.ts";
import { limitTarget } from "../../../lib/kernels/builds.ts";
import { type Context, f32 } from "../../../mod.ts";
import { assert } from "../../support/assert.ts";
import { deviceTest, gpuTest } from "../../support/devices.ts";
import { Random } from "../../support/random.ts";

const weights = decodeWeights(text);
const TOLERANCE = 0.2 * CODE;

async function assertSameOutputs(gpu: Context, extent: Extent, target: number): Promise<void> {
  const random = new Random(target), places = extent.width * extent.height;
  const inputs = new Float16Array(places * CHANNELS).map(() => 40 * CODE * (random.float() - 0.5));
  const expected = new Float32Array(places * OUTPUTS);
  await networkOnHost(weights, extent)(inputs, expected, extent);
  assert.ok(expected.some((value) => Math.abs(value) > 3 * TOLERANCE));

  using resources = new DisposableStack();
  limitTarget(gpu, target);
  const network = await startNetwork(machineOn(gpu, resources), weights, extent);
  const outputs = resources.use(gpu.alloc(f32, expected.length)).fill(NaN);
  await network(resources.use(gpu.upload(inputs)), outputs, extent);
  (await outputs.read()).forEach((value, at) =>
    assert.ok(Math.abs(value - expected[at]!) < TOLERANCE, `sm_${target}, output ${at}: ${value}`)
  );
}

deviceTest("both builds of the network equal the reference across a tile's edges", async (gpu) => {
  for (const target of [61, 90]) {
    await assertSameOutputs(gpu, { width: 33, height: 2 }, target);
    await assertSameOutputs(gpu, { width: 3, height: 9 }, target);
  }
});

gpuTest("both builds of the network equal the reference over many tiles", async (gpu) => {
  for (const target of [61, 90]) await assertSameOutputs(gpu, { width: 139, height: 43 }, target);
});
