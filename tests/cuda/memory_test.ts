import { hostArray, SCALARS } from "../../lib/cuda/types/scalars.ts";
import { Context, CudaError, f16, f32, f64, i32, i64, u16, u8 } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { Random } from "../support/random.ts";
import { counting, driverOf, slowCopier, spyOn } from "./support.ts";

deviceTest("every element type goes up, is filled in part, and comes back", async (gpu) => {
  for (const type of SCALARS) {
    const data = hostArray(type, Uint8Array.from({ length: 5 * type.size }, (_, i) => i).buffer);
    using buffer = gpu.upload(data);
    assert.equal(buffer.type, type);
    assert.deepEqual(await buffer.read(), data);
    const value = type.name.startsWith("u") ? 200 : -3;
    buffer.view(1, 4).fill(value);
    data.fill((type.name.endsWith("64") && type !== f64 ? BigInt(value) : value) as never, 1, 4);
    assert.deepEqual(await buffer.read(), data);
  }
});

deviceTest("a long 64-bit fill sets both halves of every element", async (gpu) => {
  using buffer = gpu.alloc(f64, 300_000).fill(0.1);
  assert.ok((await buffer.read()).every((value) => value === 0.1));
  assert.deepEqual([...await gpu.alloc(i64, 1).fill(-2n).read()], [-2n]);
  assert.throws(() => gpu.alloc(u8, 1).fill(256), /Cannot fill: the value must be .* 0 to 255/);
});

deviceTest("views share memory, and slices copy it", async (gpu) => {
  using buffer = gpu.upload(counting(6));
  using slice = buffer.slice(2, 4);
  buffer.view(2).view(1, 3).write(Int32Array.of(-1, -2)).dispose();
  buffer.write(Int32Array.of(9));
  assert.deepEqual([...await buffer.read()], [9, 1, 2, -1, -2, 5]);
  assert.deepEqual([...await slice.read()], [2, 3]);
  assert.deepEqual([...await buffer.view(3, 4).as(u16).read()], [65535, 65535]);
  assert.equal(buffer.view(2).address - buffer.address, 8n);
});

deviceTest("empty buffers work", async (gpu) => {
  using empty = gpu.upload(new Float16Array(0)).fill(1);
  assert.equal(empty.type, f16);
  assert.deepEqual(await empty.slice().read(), new Float16Array(0));
});

deviceTest(
  "views, lengths and copies out of range are refused before the driver is called",
  (other) => {
    using spy = spyOn(other);
    const { gpu } = spy;
    const buffer = gpu.alloc(i32, 8);
    const foreign = other.alloc(i32, 8);
    const rows = (data: typeof buffer, pitch: number) => ({ data, pitch });
    spy.calls.length = 0;
    const outOfRange = [
      () => buffer.view(-1),
      () => buffer.view(0, 9),
      () => buffer.view(3, 2),
      () => buffer.view(0.5),
      () => buffer.as(u8).view(1, 5).as(i32),
      () => buffer.view(0, 3).as(f64),
      () => buffer.write(counting(9)),
      () => gpu.alloc(u8, -1),
      () => gpu.alloc(u8, NaN),
      () => gpu.alloc(f64, 2 ** 52),
      () => gpu.stream.copy({ from: buffer, to: counting(7) }),
      () => gpu.stream.copy({ from: buffer.view(0, 4), to: buffer.view(3, 7) }),
      () =>
        gpu.stream.copy2D({
          from: rows(buffer, 16),
          to: { data: counting(9) },
          width: 3,
          height: 3,
        }),
      () =>
        gpu.stream.copy2D({
          from: rows(buffer, 4),
          to: { data: counting(4) },
          width: 2,
          height: 2,
        }),
      () =>
        gpu.stream.copy2D({
          from: rows(buffer, 12),
          to: rows(buffer.view(2), 12),
          width: 2,
          height: 2,
        }),
    ];
    for (const attempt of outOfRange) assert.throws(attempt, RangeError, `${attempt}`);
    const wrongKind = [
      () => buffer.write(new Float32Array(8) as never),
      () => buffer.write([1, 2] as never),
      () => gpu.upload([1, 2] as never),
      () => gpu.alloc("f32" as never, 1),
      () => gpu.stream.copy({ from: foreign, to: buffer }),
      () => gpu.stream.copy({ from: counting(1), to: counting(1) }),
    ];
    for (const attempt of wrongKind) {
      assert.throws(attempt, {
        name: "TypeError",
        message: /^Cannot /,
      });
    }
    assert.deepEqual(spy.calls, []);
  },
);

deviceTest("a disposed buffer refuses every use, and can be disposed again", async (gpu) => {
  const buffer = gpu.alloc(i32, 4);
  buffer.dispose();
  buffer.dispose();
  assert.ok(buffer.disposed);
  const uses = [
    () => buffer.fill(0),
    () => buffer.write(counting(4)),
    () => buffer.view(0),
    () => buffer.address,
  ];
  for (const use of uses) assert.throws(use, /the buffer has been disposed/);
  await assert.rejects(buffer.read(), /the buffer has been disposed/);
});

deviceTest("pitched rows keep their padding to themselves", async (gpu) => {
  using rows = gpu.allocPitched(i32, 7, 3);
  assert.equal(rows.pitch, rows.stride * 4);
  rows.data.fill(-1);
  assert.deepEqual(await rows.write(counting(21)).read(), counting(21));
  assert.deepEqual([...await rows.data.view(rows.stride - 1, rows.stride + 1).read()], [-1, 7]);
});

deviceTest("pitched rows are filled", async (gpu) => {
  assert.deepEqual([...await gpu.allocPitched(u8, 1, 2).fill(3).read()], [3, 3]);
});

deviceTest("a 2D copy moves a rectangle, and one field onto the other", async (gpu) => {
  using picture = gpu.upload(counting(16));
  const corner = new Int32Array(4);
  const inner = { data: picture.view(5), pitch: 16 };
  gpu.stream.copy2D({ from: inner, to: { data: corner }, width: 2, height: 2 });
  assert.deepEqual([...corner], [5, 6, 9, 10]);
  const field = (start: number) => ({ data: picture.view(start), pitch: 32 });
  gpu.stream.copy2D({ from: field(0), to: field(4), width: 4, height: 2 });
  assert.deepEqual([...await picture.read()], [0, 1, 2, 3, 0, 1, 2, 3, 8, 9, 10, 11, 8, 9, 10, 11]);
});

deviceTest(
  "2D copies of any pitch and start equal the host's, between every kind of memory",
  (gpu) => {
    const random = new Random(3);
    for (let round = 0; round < 40; round++) {
      const [width, height] = [random.int(1, 70), random.int(1, 9)];
      const rowsOf = <T>(make: (length: number) => T) => {
        const pitch = width + random.int(0, 40);
        return { data: make(pitch * height), pitch };
      };
      const skip = random.int(0, 7);
      const onDevice = (length: number) => gpu.alloc(u8, skip + length).view(skip);
      const source = Uint8Array.from({ length: width * height }, () => random.int(0, 255));
      const result = new Uint8Array(source.length);
      const route = [
        { data: source },
        rowsOf(onDevice),
        rowsOf(onDevice),
        { data: gpu.allocArray(u8, { width: width + skip, height }), x: skip },
        rowsOf((length) => gpu.allocPinned(u8, length).array),
        rowsOf(onDevice),
        { data: result },
      ];
      for (let leg = 1; leg < route.length; leg++) {
        gpu.stream.copy2D({ from: route[leg - 1]!, to: route[leg]!, width, height });
      }
      assert.deepEqual(result, source, `round ${round}`);
    }
  },
);

deviceTest("a 3D copy moves a box through device memory and a CUDA array", async (gpu) => {
  using cube = gpu.upload(counting(27));
  using box = gpu.alloc(i32, 8);
  const size = { width: 2, height: 2, depth: 2 };
  gpu.stream.copy3D({
    from: { data: cube.view(13), pitch: 12, layerRows: 3 },
    to: { data: box },
    ...size,
  });
  assert.deepEqual([...await box.read()], [13, 14, 16, 17, 22, 23, 25, 26]);

  using array = gpu.allocArray(i32, { width: 3, height: 3, depth: 3 }).write(new Int32Array(27));
  const place = { data: array, x: 1, y: 1, z: 1 };
  gpu.stream.copy3D({ from: { data: box }, to: place, ...size });
  const inBox = new Set(await box.read());
  assert.deepEqual(await array.read(), counting(27).map((value) => inBox.has(value) ? value : 0));
  assert.throws(
    () => gpu.stream.copy3D({ from: { data: box }, to: { ...place, z: 2 }, ...size }),
    RangeError,
  );
});

deviceTest("pinned memory is copied in the stream's order, through any view", async (gpu) => {
  using pinned = gpu.allocPinned(i32, 8);
  using source = gpu.upload(counting(4, 1));
  using middle = gpu.alloc(i32, 4);
  pinned.array.fill(0);
  slowCopier(gpu)(source, middle);
  gpu.stream.copy({ from: middle, to: pinned.array.subarray(2, 6) });
  await gpu.stream.done();
  assert.deepEqual([...pinned.array], [0, 0, 1, 2, 3, 4, 0, 0]);
});

deviceTest("freed pinned memory leaves no array pointing at it", (other) => {
  using spy = spyOn(other);
  const [freed, moved] = [spy.gpu.allocPinned(u8, 8), spy.gpu.allocPinned(u8, 8)];
  const view = freed.array.subarray(4);
  freed.dispose();
  assert.equal(view.length, 0);
  assert.throws(() => spy.gpu.alloc(u8, 0).write(view), /pinned buffer has been disposed/);
  const alias = new Uint8Array(moved.array.fill(7).buffer.transfer());
  moved.dispose();
  assert.equal(spy.count("freePinned"), 1);
  assert.equal(alias[7], 7);
});

deviceTest("pooled memory is usable on any stream, and is returned", async (other) => {
  using spy = spyOn(other);
  const { gpu } = spy;
  using stream = gpu.createStream();
  for (let round = 0; round < 20; round++) {
    using buffer = stream.alloc(f32, 1000).fill(round);
    assert.equal((await buffer.read())[999], round);
  }
  gpu.trimPool();
  assert.equal(spy.count("freeOn"), 20);
});

deviceTest(
  "running out of memory says how much was asked for and how much is free",
  async (gpu) => {
    const message = /asked for 1 TiB of device memory, and [\d.]+ \w+ of [\d.]+ GiB is free/;
    for (const owner of [gpu, gpu.stream]) {
      assert.throws(() => owner.alloc(u8, 2 ** 40), (error) => {
        return error instanceof CudaError && error.code === 2 && message.test(error.message);
      });
    }
    assert.deepEqual([...await gpu.upload(counting(1)).read()], [0]);
  },
);

deviceTest("two contexts, interleaved across await, each reach their own", async (first) => {
  using second = await Context.openAsync({ driver: driverOf(first) });
  const work = async (gpu: Context, value: number) => {
    const copy = slowCopier(gpu);
    const [from, to] = [gpu.alloc(i32, 4), gpu.alloc(i32, 4)];
    for (let round = 0; round < 2; round++) {
      copy(from.fill(value + round), to);
      assert.deepEqual([...await to.read()], Array(4).fill(value + round));
    }
  };
  await Promise.all([work(first, 100), work(second, 200)]);
  second.dispose();
  await work(first, 300);
});
