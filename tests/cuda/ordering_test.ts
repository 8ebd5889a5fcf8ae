import { constPtr, type DeviceBuffer, f32, i32, ptr, u32 } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { Random } from "../support/random.ts";
import { counting, ptx } from "./support.ts";

const LENGTH = 4;
const ONE = { grid: 1, block: 32 };

deviceTest(
  "random work on several streams gives what it would in the script's order",
  async (gpu) => {
    const kernel = gpu.load(ptx)
      .kernel("slow_copy", { from: constPtr(i32), to: ptr(i32), n: i32, steps: i32 });
    const streams = [gpu.stream, gpu.createStream(), gpu.createStream()];
    for (let seed = 0; seed < 60; seed++) {
      const random = new Random(seed);
      using whole = gpu.upload(counting(3 * LENGTH));
      using apart = gpu.upload(counting(LENGTH, 100));
      const buffers = [0, 1, 2].map((at) => whole.view(at * LENGTH, (at + 1) * LENGTH)).concat(
        apart,
      );
      const model = [0, LENGTH, 2 * LENGTH, 100].map((from) => counting(LENGTH, from));
      const reads: [Promise<Int32Array>, Int32Array][] = [];
      let stream = gpu.stream;
      for (let step = 0; step < 60; step++) {
        if (random.int(0, 2) === 0) stream = random.pick(streams);
        const source = random.int(0, 3);
        const target = (source + random.int(1, 3)) % 4;
        const [from, to] = [buffers[source]!, buffers[target]!];
        const steps = gpu.emulated ? 0 : random.pick([0, 20_000]);
        const launch = () => kernel.launch({ from, to, n: LENGTH, steps }, { ...ONE, stream });
        const action = random.pick(["launch", "launch", "launch", "fill", "read", "graph", "wait"]);
        if (action === "launch") launch();
        else if (action === "fill") to.fill(step, stream);
        else if (action === "read") reads.push([from.read(), model[source]!.slice()]);
        else if (action === "wait") stream.synchronize();
        else {
          using graph = stream.capture(launch);
          graph.launch(random.pick(streams));
        }
        if (action === "fill") model[target]!.fill(step);
        if (action === "launch" || action === "graph") model[target]!.set(model[source]!);
      }
      buffers.forEach((buffer, index) => reads.push([buffer.read(), model[index]!]));
      for (const [read, expected] of reads) assert.deepEqual(await read, expected, `seed ${seed}`);
    }
  },
);

deviceTest(
  "a repeated launch goes to the stream being captured, and then no longer",
  async (gpu) => {
    const module = gpu.load(ptx);
    const [weigh, out] = [module.kernel("weigh", { out: ptr(f32) }), gpu.alloc(f32, 1)];
    const [launches, stream] = [module.global("launches", u32).fill(0), gpu.createStream()];
    const launch = () => weigh.launch({ out }, { grid: 1, block: 1 });
    launch();
    const graph = stream.capture(launch);
    launch();
    for (let count = 0; count < 10; count++) graph.launch();
    assert.deepEqual([...await launches.read()], [12]);
  },
);

deviceTest("a launch that repeats the last still sees what has changed since", (gpu) => {
  const kernel = gpu.load(ptx).kernel("mangled", { out: ptr(i32) });
  const [out, other] = [gpu.alloc(i32, 1), gpu.alloc(i32, 1)];
  kernel.launch({ out }, ONE);
  assert.throws(() => kernel.launch({ out }, { ...ONE, shared: 1 } as never), /no option/);
  const block = [1];
  kernel.launch({ out }, { grid: 1, block });
  block[0] = 0;
  assert.throws(() => kernel.launch({ out }, { grid: 1, block }), /block\.x/);
  kernel.launch({ out }, ONE);
  // Only the graph holds it from here on, and must know that it does.
  const graph = gpu.stream.capture(() => kernel.launch({ out }, ONE));
  kernel.launch({ out }, ONE);
  out.dispose();
  assert.throws(() => kernel.launch({ out }, ONE), /the buffer has been disposed/);
  gpu.synchronize();
  graph.launch();
  gpu.synchronize();
  kernel.launch({ out: other }, ONE);
  gpu.dispose();
  assert.throws(() => kernel.launch({ out: other }, ONE), /context is closed/);
});

deviceTest(
  "random spans of one buffer, on a crowd of streams, keep the script's order",
  async (gpu) => {
    const SIZE = 96;
    const streams = Array.from({ length: 48 }, () => gpu.createStream());
    for (let seed = 0; seed < 20; seed++) {
      const random = new Random(seed);
      using buffer = gpu.upload(counting(SIZE));
      const model = counting(SIZE);
      const copies: [DeviceBuffer<typeof i32>, Int32Array][] = [];
      for (let step = 0; step < 200; step++) {
        const stream = random.pick(streams);
        const start = random.int(0, SIZE - 1);
        const end = Math.min(start + random.pick([1, 1, 2, 3, 9, 40, SIZE]), SIZE);
        if (random.int(0, seed % 10) === 0) {
          buffer.view(start, end).fill(step, stream);
          model.fill(step, start, end);
        } else {
          const to = gpu.alloc(i32, end - start);
          stream.copy({ from: buffer.view(start, end), to });
          copies.push([to, model.slice(start, end)]);
        }
      }
      // The emulator runs only what a wait needs, so the newest first exposes any missing order.
      for (const [copy, expected] of [...copies, [buffer, model] as const].reverse()) {
        assert.deepEqual(await copy.read(), expected, `seed ${seed}`);
        copy.dispose();
      }
    }
  },
);
