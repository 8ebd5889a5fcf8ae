// Slips that only the type checker would otherwise catch, and `deno run` skips it.
import { Context, f32, i32, ptr, struct, u8 } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest, gpuTest } from "../support/devices.ts";
import { driverOf, ptx, SAXPY, spyOn } from "./support.ts";

deviceTest("a misspelt or misplaced option is refused, not ignored", (other) => {
  using spy = spyOn(other);
  const { gpu } = spy;
  const kernel = gpu.load(ptx).kernel("small_blocks", {});
  const [from, to] = [gpu.alloc(f32, 128), gpu.alloc(f32, 128)];
  const rows = { from: { data: from }, to: { data: to }, width: 1, height: 1 };
  const copyFrom = (from: object) => gpu.stream.copy2D({ ...rows, from } as never);
  const array = gpu.allocArray(f32, { width: 2, height: 2 });
  spy.calls.length = 0;
  const cases: [() => unknown, RegExp][] = [
    [
      () => kernel.launch({}, { threads: 1, sharedMem: 4 } as never),
      /no option "sharedMem".*sharedBytes/,
    ],
    [() => gpu.createTexture(from, { adress: "wrap" } as never), /no option "adress"/],
    [() => gpu.allocArray(f32, { width: 2, hight: 2 } as never), /no option "hight"/],
    [() => gpu.createEvent({ timed: true } as never), /no option "timed"/],
    [() => gpu.compile("", { flags: [] } as never), /no option "flags"/],
    [() => gpu.compile("", { options: "-O3" } as never), /options must be a list of strings/],
    [() => gpu.stream.copy({ from, to, length: 1 } as never), /no option "length"/],
    [() => gpu.stream.copy2D({ ...rows, depth: 2 } as never), /use copy3D/],
    [() => gpu.stream.copy2D({ ...rows, pitch: 8 } as never), /no option "pitch"/],
    [() => gpu.stream.copy3D({ ...rows, depth: 1, z: 1 } as never), /no option "z"/],
    [() => copyFrom({ data: from, stride: 4 }), /no option "stride".*pitch/],
    [() => copyFrom({ data: from, pitch: 16, x: 2 }), /from rows at x, y or z: take a view/],
    [() => copyFrom({ data: array, pitch: 16 }), /from an array: there is no option "pitch"/],
    [() => copyFrom(array), /from must be \{ data, ... \}, not a CudaArray/],
    [() => gpu.createTexture({ data: from, chanels: 4 } as never), /no option "chanels"/],
    [
      () => gpu.createTexture({ data: from, pitch: 32, filter: "linear" } as never),
      /give filter in an object after the data/,
    ],
    [() => Context.devices({ device: 0 } as never), /no option "device"/],
    [() => Context.open(1 as never), /expected \{ device, driver \}, not 1/],
    [() => Context.open({ driver: driverOf as never }), /what emulator\(\) returns/],
    [() => kernel.module.kernel("saxpy", [f32] as never), /named types in order/],
    [() => struct({ x: f32 }, { align: 16 } as never), /no option "align"/],
    [() => struct({ x: f32, 1: u8 }), /would reorder the name "1"/],
  ];
  for (const [mistake, message] of cases) assert.throws(mistake, { name: "TypeError", message });
  assert.deepEqual(spy.calls.filter((call) => !/^(find|function)/.test(call)), []);
});

deviceTest("an option of the wrong type is refused, not coerced", (gpu) => {
  const array = gpu.allocArray(f32, { width: 2 });
  const sample = (sampling: object) => gpu.createTexture(array, sampling);
  const compile = (options: object) => gpu.compile("", options);
  const cases: [() => unknown, RegExp][] = [
    [() => sample({ address: 0 }), /address must be one of/],
    [() => sample({ address: Array(4).fill("clamp") }), /address must be one of/],
    [() => sample({ normalizedCoordinates: "false" }), /normalizedCoordinates must be true or/],
    [() => sample({ borderColor: "blue" }), /borderColor must be four numbers/],
    [() => gpu.createEvent({ timing: "false" as never }), /timing must be true or false/],
    [() => compile({ defines: { TILE: undefined } }), /macro TILE must be .*, not undefined/],
    [() => compile({ defines: new Map([["TILE", 8]]) }), /defines must be an object/],
    [() => compile({ headers: ["a.cuh"] }), /headers must be an object/],
    [() => compile({ name: new URL("file:///a.cu") }), /name must be a string/],
    [() => compile({ cache: 0 }), /cache must be a folder's path or false/],
    [() => ptr(ptr(f32) as never), /declare a pointer: the element type must be/],
  ];
  for (const [mistake, message] of cases) assert.throws(mistake, { name: "TypeError", message });
});

deviceTest("a border colour that integer texels cannot hold is refused", (gpu) => {
  const array = gpu.allocArray(u8, { width: 2 });
  for (const value of [0.5, -1, 256]) {
    const create = () => gpu.createTexture(array, { borderColor: [value, 0, 0, 0] });
    assert.throws(create, { name: "RangeError", message: /borderColor .* from 0 to 255/ });
  }
});

deviceTest("an ordinal past 32 bits does not wrap round to the first device", (gpu) => {
  assert.throws(() => Context.open({ driver: driverOf(gpu), device: 2 ** 32 }), RangeError);
});

deviceTest("pitched rows or pinned memory in a buffer's place say what to pass", (gpu) => {
  const [from, to] = [gpu.allocPinned(f32, 4) as never, gpu.alloc(f32, 4)];
  assert.throws(() => gpu.stream.copy({ from, to }), /Pass its array/);

  const rows = gpu.allocPitched(f32, 2, 2) as never;
  const saxpy = gpu.load(ptx).kernel("saxpy", SAXPY);
  assert.throws(
    () => saxpy.launch({ a: 1, x: rows, y: rows, n: 1 }, { threads: 1 }),
    /Pass its data/,
  );
});

deviceTest("a parameter's name is only ever text", async (gpu) => {
  const name = '"]); throw 1; //\n\u2028`${0}\\';
  const out = gpu.alloc(i32, 1);
  gpu.load(ptx).kernel("mangled", { [name]: ptr(i32) }).launch({ [name]: out }, { threads: 1 });
  assert.deepEqual([...await out.read()], [7]);
});

deviceTest("console.log shows what an object is, and not its bookkeeping", (gpu) => {
  const buffer = gpu.alloc(f32, 3);
  assert.equal(Deno.inspect(buffer), "DeviceBuffer(f32, 3)");
  assert.equal(Deno.inspect(gpu), `Context(${gpu.device.name})`);
  assert.equal(
    Deno.inspect(gpu.load(ptx).kernel("saxpy", SAXPY)),
    "Kernel saxpy(a: f32, x: constPtr(f32), y: ptr(f32), n: i32)",
  );
  buffer.dispose();
  assert.equal(Deno.inspect(buffer), "DeviceBuffer(f32, 3, disposed)");
});

gpuTest("an array or texture past the device's limits says what they are", (gpu) => {
  const tooLarge = { name: "RangeError", message: /the device's limit is \d+/ };
  assert.throws(() => gpu.allocArray(u8, { width: 2 ** 20 }), tooLarge);
  assert.throws(() => gpu.allocArray(u8, { width: 1, height: 1, depth: 2 ** 20 }), tooLarge);
  assert.throws(() => gpu.createTexture(gpu.allocPitched(u8, 2 ** 18, 1)), tooLarge);
  assert.throws(() => gpu.createTexture(gpu.allocPitched(u8, 1, 2 ** 17)), tooLarge);
});
