import { ptx } from "../../examples/kernels/generated/quadratic.compute_61.ptx.ts";
import { Frame } from "../../lib/image/mod.ts";
import { time } from "../../lib/notebook/mod.ts";
import { showReport } from "../../lib/notebook/tables.ts";
import { type Report, videoOf } from "../../lib/video/mod.ts";
import { f32, i32, ptr, u16, u8 } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { ESCAPED, MARKUP, shown } from "./support.ts";

/** The lines of a table's text, with one space between its cells. */
async function linesOf(value: object): Promise<string[]> {
  const text = (await shown(value))["text/plain"];
  return text.split("\n").map((line) => line.trim().replace(/ +/g, " "));
}

deviceTest("a buffer shows its type, length and first values", async (gpu) => {
  const floats = gpu.upload(Float32Array.of(0.1, -0, NaN, 1e-30, 2 ** 24 - 1, 6, 7, 8, 9, 10, 11));
  assert.deepEqual(await linesOf(floats), [
    `f32[11]: 44 bytes on ${gpu.device.name}`,
    "0 1 2 3 4 5 6 7 8 9 …",
    "0.1 -0 NaN 1e-30 16777215 6 7 8 9 10 …",
  ]);
  assert.equal((await linesOf(gpu.upload(Float16Array.of(0.1, 65504))))[2], "0.1 65504");
  assert.equal((await linesOf(gpu.upload(BigUint64Array.of(2n ** 63n))))[2], "9223372036854775808");
  assert.deepEqual(await linesOf(gpu.alloc(u8, 0)), [`u8[0]: 0 bytes on ${gpu.device.name}`]);
  floats.dispose();
  assert.deepEqual(await linesOf(floats), ["f32[11]: disposed"]);
});

deviceTest("pitched rows, arrays and pinned memory show their shapes and corners", async (gpu) => {
  const counting = Uint16Array.from({ length: 24 }, (_, index) => index);
  const pitched = await linesOf(gpu.allocPitched(u16, 3, 8).write(counting));
  assert.match(pitched[0]!, /^u16\[8, 3\]: 48 bytes .* pitch of \d+ bytes/);
  assert.deepEqual(pitched.slice(4), ["row 2 6 7 8", "row 3 9 10 11", "…"]);

  const array = gpu.allocArray(u16, { width: 3, height: 2, channels: 4 }).write(counting);
  const texels = await linesOf(array);
  assert.match(texels[0]!, /^u16\[2, 3, 4\]/);
  assert.equal(texels[3], "row 1 12 13 14 15 16 17 18 19 20 21 …");
  const volume = gpu.allocArray(u16, { width: 3, height: 2, depth: 4 }).write(counting);
  assert.equal((await linesOf(volume))[3], "row 1 3 4 5");

  const pinned = gpu.allocPinned(i32, 2);
  pinned.array.set([-5, 7]);
  assert.deepEqual(await linesOf(pinned), ["i32[2]: 8 bytes in pinned host memory", "0 1", "-5 7"]);
});

deviceTest("a context, a module and a kernel show as tables", async (gpu) => {
  const device = (await linesOf(gpu)).join("\n");
  assert.ok(device.startsWith(gpu.device.name));
  assert.match(device, /Compute capability \d+\.\d\n.*\nMemory .* free of /);

  const module = gpu.load(ptx);
  assert.deepEqual((await linesOf(module)).slice(2), [
    "quadratic kernel u64, u32",
    "coefficients constant 12 bytes",
    "negatives global 4 bytes",
  ]);
  const kernel = module.kernel("quadratic", { [MARKUP]: ptr(f32), n: i32 });
  const page = (await shown(kernel))["text/html"]!;
  assert.ok(page.includes(`${ESCAPED}: ptr(f32), n: i32`), page);
  assert.equal(page.includes("Registers"), !gpu.emulated);

  gpu.dispose();
  assert.deepEqual(await linesOf(gpu), [`${gpu.device.name}: closed`]);
});

deviceTest("time runs each piece of work once more than it counts", async (gpu) => {
  const values = gpu.alloc(f32, 1000);
  let calls = 0;
  const timing = await time(gpu, { fill: () => values.fill(++calls), [MARKUP]() {} }, { runs: 4 });
  assert.equal((await values.read())[0], 5);
  assert.deepEqual(Object.keys(timing.milliseconds), ["fill", MARKUP]);
  assert.match((await linesOf(timing))[2]!, /^fill( [\d.]+ [µm]?s){3} 4$/);
  assert.ok((await shown(timing))["text/html"]!.includes(ESCAPED));

  await assert.rejects(time(gpu, { fill: 1 } as never), /a function or \{ name: function \}/);
  await assert.rejects(time(gpu, () => {}, { runs: 0 }), /runs/);
});

Deno.test("a report shows what the steps counted", async () => {
  const frame = Frame.alloc({ width: 8, height: 8, pixelFormat: "gray" });
  const report = await videoOf([frame]).run({ backend: "cpu" });
  const textOf = (counts: Report["counts"]) => showReport({ ...report, counts })["text/plain"];
  assert.match(textOf({ matched: 8, deinterlaced: 0 }), /Counted +8 matched, 0 deinterlaced/);
  assert.doesNotMatch(textOf({}), /Counted/);
});
