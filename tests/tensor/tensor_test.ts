import { INTERNAL } from "../../lib/cuda/internal.ts";
import {
  CompileError,
  constPtr,
  type Context,
  encodeNpy,
  f16,
  f32,
  f64,
  i32,
  i64,
  kernel,
  ptr,
  Tensor,
  u32,
  u8,
} from "../../mod.ts";
import { runScript } from "../cuda/support.ts";
import { assert } from "../support/assert.ts";
import { deviceTest, gpuTest } from "../support/devices.ts";
import { assertEqual, at, build, sample, upload } from "./support.ts";

const values = async (tensor: Tensor) => [...await tensor.read()];

/** Counts the calls of one of the driver's methods from now on. */
function counting(gpu: Context, ...names: string[]): { calls: number } {
  const driver = gpu[INTERNAL].session.driver as unknown as Record<
    string,
    (...args: unknown[]) => unknown
  >;
  const count = { calls: 0 };
  for (const name of names) {
    const real = driver[name];
    driver[name] = (...args) => (count.calls++, real(...args));
  }
  return count;
}

deviceTest("a callback is compiled once for each text, set of types and uses", async (gpu) => {
  const loads = counting(gpu, "loadModule");
  const line = (length: number, gain: number, OFFSET = 1) => {
    const x = Tensor.from(gpu, new Float32Array(length).fill(2));
    return Tensor.map([x, gain], (a, k) => k * a + OFFSET, { uses: { OFFSET } });
  };
  for (const [length, gain] of [[4, 2], [7, 0.5], [1000, -3]]) {
    assert.equal((await values(line(length, gain)))[3], 2 * gain + 1);
  }
  assert.equal(loads.calls, 1);
  assert.deepEqual(await values(line(1, 1, 5)), [7]);
  assert.equal(loads.calls, 2);

  const TABLE = [1, 2];
  const lookUp = () =>
    Tensor.zeros(gpu, i32, [1]).map((index) => TABLE[index], { uses: { TABLE } });
  assert.deepEqual(await values(lookUp()), [1]);
  TABLE[0] = 9;
  assert.deepEqual(await values(lookUp()), [9]);
});

deviceTest("map gives the type that its callback returns", async (gpu) => {
  const bytes = Tensor.from(gpu, Uint8Array.of(200, 3));
  const results = [
    bytes.map((x) => x * x),
    bytes.map((x) => x / 2),
    bytes.map((x) => x > 5),
    bytes.map((x) => x >>> 1),
    bytes.map((x) => x / 3, { type: f64 }),
    bytes.map((x, index) => x + 100 + index, { type: u8 }),
    Tensor.map([bytes, 2 ** 24 + 1], (x, k) => x + k),
  ];
  assert.deepEqual(results.map(({ type }) => type.name), [
    "i32",
    "f32",
    "u8",
    "u32",
    "f64",
    "u8",
    "i32",
  ]);
  assert.deepEqual(await Promise.all(results.map(values)), [
    [40000, 9],
    [100, 1.5],
    [1, 0],
    [100, 1],
    [200 / 3, 1],
    [44, 104],
    [2 ** 24 + 201, 2 ** 24 + 4],
  ]);
  assert.equal(bytes.map((x) => x + 1, { out: bytes }), bytes);
  assert.deepEqual(await values(bytes), [201, 4]);
});

deviceTest("float sums are pairwise, and whole ones do not wrap", async (gpu) => {
  const length = gpu.emulated ? 2 ** 17 : 2 ** 26;
  const tenths = Tensor.generate(gpu, f32, [length], () => 0.1);
  const exact = length * Math.fround(0.1);
  const sums = [
    tenths.sum(),
    tenths.reshape([-1, 2]).sum({ axis: 0 }).sum(),
    tenths.cumsum().slice(-1),
  ];
  for (const sum of sums) assert.ok(Math.abs(await sum.item() / exact - 1) < 5e-7);
  assert.equal(await Tensor.generate(gpu, u32, [5000], () => 4e9).sum().item(), 2e13);
  assert.equal(await Tensor.generate(gpu, f16, [5000], () => 1).sum().item(), 5000);
});

gpuTest("sums are the same on every run, and the emulator's", async (gpu) => {
  const { emulator } = await import("../../lib/emulator/mod.ts");
  using other = (gpu.constructor as typeof Context).open({ driver: emulator() });
  const run = async (context: Context) => {
    const x = Tensor.random(context, f32, [50_001], { seed: 7, distribution: "normal" });
    return [await x.sum().item(), await x.cumsum().read()];
  };
  const expected = await run(other);
  for (let again = 0; again < 5; again++) assert.deepEqual(await run(gpu), expected);
});

gpuTest("the largest tensor works, in every kernel that indexes it", async (gpu) => {
  const length = 2 ** 31 - 1;
  if (gpu.memoryInfo().free < 2 ** 35) throw new Error("This needs 32 GiB of device memory");
  using x = Tensor.generate(gpu, u8, [length], (index) => index === 2147483646 ? 9 : index & 1);
  assert.equal(await x.sum().item(), 2 ** 30 - 1 + 9);
  assert.equal(await x.argmax().item(), length - 1);
  assert.deepEqual(await values(await x.filter((value) => value > 1)), [9]);
  assert.deepEqual(await values(x.histogram({ bins: 2, range: [0, 2] })), [
    2 ** 30 - 1,
    2 ** 30 - 1,
  ]);
  using sorted = x.toSorted();
  assert.deepEqual(await values(sorted.take([0, 2 ** 30 - 2, 2 ** 30 - 1, -1])), [0, 0, 1, 9]);
  using sums = x.cumsum();
  assert.deepEqual(await values(sums.slice(-2)), [2 ** 30 - 1, 2 ** 30 + 8]);
}, { ignore: !Deno.env.get("WEFT_TEST_HUGE") });

deviceTest("a product in large tiles is right at its edges", async (gpu) => {
  // One multiprocessor would be filled by one tile.
  const device = gpu.device;
  Object.defineProperty(gpu, "device", { value: { ...device, multiprocessors: 1 } });
  for (const [m, k, n] of [[129, 12, 132], [130, 9, 127]]) {
    const [a, b] = [sample(f32, [m, k], "small", 1), sample(f32, [k, n], "small", 2)];
    const expected = build(f32, [m, n], ([i, j]) => {
      return Array.from({ length: k }, (_, step) => at(a, [i, step]) * at(b, [step, j])).reduce(
        (x, y) => x + y,
        0,
      );
    });
    await assertEqual(upload(gpu, a).matmul(upload(gpu, b)), expected);
  }
  const [row, matrix] = [
    Tensor.from(gpu, Float32Array.of(1, 2)),
    Tensor.generate(gpu, f32, [2, 2], (i, j) => 2 * i + j),
  ];
  const products = [row.matmul(row), row.matmul(matrix), matrix.matmul(row)];
  assert.deepEqual(products.map(({ shape }) => shape), [[], [2], [2]]);
  assert.deepEqual(await Promise.all(products.map(values)), [[5], [4, 7], [2, 8]]);
});

deviceTest("random numbers have their distribution, and follow their seed", async (gpu) => {
  for (const type of [f16, f32, f64]) {
    const uniform = await values(Tensor.random(gpu, type, [4001], { seed: 1 }));
    assert.ok(uniform.every((x) => x >= 0 && x < 1));
    const normal = await values(
      Tensor.random(gpu, type, [4001], { seed: 1, distribution: "normal" }),
    );
    const moment = (list: number[], power: number) =>
      list.reduce((sum, x) => sum + x ** power, 0) / list.length;
    const errors = [
      moment(uniform, 1) - 1 / 2,
      moment(uniform, 2) - 1 / 3,
      moment(normal, 1) / 3,
      (moment(normal, 2) - 1) / 4,
      (moment(normal, 4) - 3) / 25,
    ];
    assert.ok(errors.every((error) => Math.abs(error) < 0.02), `${type.name}: ${errors}`);
  }
  const words = (seed?: number) => values(Tensor.random(gpu, u32, [4], { seed }));
  // The published answer of Philox4x32-10 for a counter and key of zeros.
  assert.deepEqual(await words(0), [0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8]);
  assert.notDeepEqual(await words(2 ** 32), await words(0));
  assert.notDeepEqual(await words(), await words());
});

deviceTest("nothing waits for the device but a read", async (gpu) => {
  const work = () => {
    const x = Tensor.random(gpu, f32, [70, 70], { seed: 1 });
    return [
      x.sum({ axis: 0 }),
      x.mean(),
      x.argmax(),
      x.cumsum(),
      x.toSorted(),
      x.histogram(),
      x.transpose().matmul(x),
    ];
  };
  const waits = counting(
    gpu,
    "synchronizeStream",
    "synchronizeEvent",
    "eventDone",
    "allocate",
    "copy",
  );
  const [sums] = work();
  assert.equal(waits.calls, 0);
  await sums.read();
  assert.ok(waits.calls > 0);
});

Deno.test("10,000 steps that dispose of nothing do not run out of memory", async () => {
  const script = `
    using gpu = weft.Context.open({ driver: emulator({ memoryBytes: 2 ** 24 }) });
    let x = weft.Tensor.zeros(gpu, weft.f32, [4]);
    for (let step = 0; step < 10_000; step++) {
      x = x.map((value) => value + 1);
      // Most of the memory, without the time that the emulator would take to fill it.
      new weft.Tensor(gpu.stream.alloc(weft.f32, 2 ** 10));
    }
    console.log(await x.max().item());`;
  assert.deepEqual(await runScript(script, []), { code: 0, stdout: "10000", stderr: "" });
});

gpuTest("10,000 steps of 64 MiB that dispose of nothing do not run out of memory", async () => {
  const script = `
    using gpu = weft.Context.open();
    let x = weft.Tensor.zeros(gpu, weft.f32, [2 ** 24]);
    for (let step = 0; step < 10_000; step++) x = x.map((value) => value + 1);
    console.log(await x.min().item());`;
  assert.deepEqual(await runScript(script), { code: 0, stdout: "10000", stderr: "" });
});

deviceTest(
  "a tensor is a kernel's argument, lies over a buffer, and works in a graph",
  async (gpu) => {
    const copy = kernel(
      { from: constPtr(f32), to: ptr(f32) },
      ({ from, to }, { x }) => to[x] = from[x] + from.length,
    );
    const buffer = gpu.alloc(f32, 4);
    const over = new Tensor(buffer, [2, 2]);
    copy.launch({
      from: over.map((_, index) => index / 2),
      to: over,
    }, { threads: 4 });
    over.dispose();
    assert.deepEqual([...await buffer.read()], [4, 4.5, 5, 5.5]);
    assert.throws(
      // @ts-expect-error: the element type differs
      () => copy.launch({ from: Tensor.zeros(gpu, i32, [1]), to: over }, { threads: 1 }),
      /of f32, not one of i32/,
    );

    using graph = gpu.stream.capture(() =>
      Tensor.map([over, over.mean()], (x, mean) => x - mean + 1, { out: over })
    );
    graph.launch();
    assert.deepEqual(await values(over), [0.25, 0.75, 1.25, 1.75]);
  },
);

deviceTest("a bad index in a callback or in take is the next wait's RangeError", async (gpu) => {
  const TABLE = [5, 6], x = Tensor.from(gpu, Int32Array.of(1, 0, 2, 1), [2, 2]);
  const uses = { TABLE };
  await assert.rejects(
    x.map((i) => TABLE[i], { uses }).read(),
    /Index 2 is outside TABLE[^]*tensor_test.ts/,
  );
  await assert.rejects(
    Tensor.sum([x], (i) => TABLE[i], { uses }).item(),
    /Index 2 is outside TABLE/,
  );
  await assert.rejects(x.filter((i) => TABLE[i] > 5, { uses }), /Index 2 is outside TABLE/);
  await assert.rejects(
    x.take([0, -3], { axis: 1 }).read(),
    /Index -3 is outside axis, whose length is 2/,
  );
  assert.equal(await x.sum().item(), 4);
}, { mayRace: true });

deviceTest("mistakes are errors that say what was wrong", async (gpu) => {
  const [x, y] = [Tensor.zeros(gpu, f32, [2, 3]), Tensor.zeros(gpu, f32, [4, 2])];
  const gain = 2, gone = Tensor.zeros(gpu, f32, [1]);
  gone.dispose();
  const mistakes: [() => unknown, new (...args: never[]) => Error, RegExp][] = [
    [() => Tensor.map([x, y], (a, b) => a + b), RangeError, /\[2, 3\] with \[4, 2\]/],
    [() => x.matmul(y), RangeError, /\[2, 3\] by \[4, 2\]/],
    [() => x.reshape([4, -1]), RangeError, /\[2, 3\] to \[4, -1\]/],
    [() => x.map((a) => a, { out: y }), RangeError, /\[2, 3\] into \[4, 2\]/],
    [
      () => Tensor.map([x, new Tensor(x.buffer.view(0, 3))], (a, b) => a - b, { out: x }),
      RangeError,
      /out overlaps an operand/,
    ],
    [() => x.map(((a: number) => [a]) as never), CompileError, /\(a\)=>\[/],
    [() => x.sum({ axis: 2 }), RangeError, /\[2, 3\] has no axis 2/],
    [() => x.item(), RangeError, /\[2, 3\] as one number/],
    [() => x.transpose([0, 0]), RangeError, /each axis once/],
    [() => Tensor.from(gpu, new Float32Array(5), [2, 3]), RangeError, /6 elements, and 5/],
    [() => Tensor.zeros(gpu, u8, [2 ** 16, 2 ** 15]), RangeError, /more than the 2147483647/],
    [
      () =>
        Tensor.map(
          [Tensor.zeros(gpu, u8, [2 ** 16, 1]), Tensor.zeros(gpu, u8, [2 ** 16])],
          (a) => a,
        ),
      RangeError,
      /more than the 2147483647/,
    ],
    [() => Tensor.zeros(gpu, u8, [1, 1, 1, 1, 1, 1, 1]), RangeError, /more than 6 dimensions/],
    [() => new Tensor(x.buffer.view(1)), RangeError, /multiple of 16 bytes/],
    [() => Tensor.fromNpy(gpu, encodeNpy(BigInt64Array.of(2n ** 60n))), RangeError, /past 2\^53/],
    [() => Tensor.zeros(gpu, i64 as never, [1]), TypeError, /not i64/],
    [() => Tensor.zeros(gpu, f32, 3 as never), TypeError, /a list such as/],
    [() => Tensor.from(gpu, [1, 2] as never), TypeError, /typed array/],
    [() => x.sum({ axes: 0 } as never), TypeError, /no option "axes"/],
    [() => x.sum(0 as never), TypeError, /expected \{ axis \}/],
    [() => (x.toSorted as (order: unknown) => unknown)(() => 0), TypeError, /takes nothing/],
    [() => x.take(x), TypeError, /indices of f32/],
    [() => Tensor.random(gpu, u8, [1], { distribution: "normal" }), TypeError, /floats/],
    [() => gone.sum(), TypeError, /disposed/],
    [() => x.map((a) => gain * a), CompileError, /tensor_test.ts[^]*gain is not a parameter/],
  ];
  for (const [mistake, type, message] of mistakes) {
    await assert.rejects(async () => await mistake(), (error: Error) => {
      assert.match(error.message, message);
      return error instanceof type;
    }, `${mistake}`);
  }
});

deviceTest("console.log shows the type, the shape and the corners", (gpu) => {
  const shown = (shape: number[]) =>
    Deno.inspect(
      Tensor.generate(gpu, f32, shape, (...at) => at.reduce((a, b) => 10 * a + b, 0) / 10),
    );
  assert.equal(shown([]), "Tensor f32[]  0");
  assert.equal(shown([0, 2]), "Tensor f32[0, 2]");
  assert.equal(shown([20]), "Tensor f32[20]  0  0.1  0.2  0.3  …  1.6  1.7  1.8  1.9");
  assert.equal(shown([2, 1, 2]), "Tensor f32[2, 1, 2]\n  0, 0:   0   0.1\n  1, 0:  10  10.1");
  assert.match(shown([9, 2]), /2: {2}2 {2}2.1\n {2}…\n {2}6:/);
});
