// Kernels that index wrongly on purpose. Under compute-sanitizer, none may touch bad memory.
import {
  constPtr,
  type Context,
  f32,
  i32,
  kernel,
  type KernelBody,
  optional,
  ptr,
  u32,
} from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";

const PARAMETERS = {
  x: constPtr(i32),
  out: ptr(i32),
  big: u32,
  none: optional(ptr(i32)),
  nan: f32,
};
const X = [1, 2, 3, 4];
const TABLE = [5, 6], ROWS = [TABLE, TABLE];
const at = (array: Readonly<Int32Array>, index: number) => array[index];

const CASES: Record<string, [body: KernelBody<typeof PARAMETERS>, message: RegExp]> = {
  "one past the end": [
    ({ x, out }, t) => {
      out[t.x & 3] = x[t.x];
    },
    /^Index 4 is outside x, whose length is 4, for thread \(4, 0, 0\) of the kernel at file:.*bad_index_test.ts:\d+, in:\n {4}out\[t.x & 3\] = x\[t.x\];$/,
  ],
  "a negative store": [({ out }, t) => {
    if (t.x > 40) out[40 - t.x] = 1;
  }, /Index -1 is outside out.*thread \(41, 0, 0\)/],
  "far away": [({ out }, t) => void (out[t.x * 30_000_000 + 4] = 1), /Index 4 is outside out/],
  "a large u32": [({ out, big }) => void (out[big] = 1), /Index 4000000000 is/],
  "one that would wrap to a good one": [
    ({ out, big, x }) => void (out[x[0] + -big + -big + 3705032704] = 1),
    /Index -4294967295 is/,
  ],
  "a constant": [({ out }) => void (out[2 ** 32] = 1), /Index 4294967296 is/],
  "a rounded NaN": [({ out, nan }) => void (out[Math.floor(nan)] = 1), /Index NaN is/],
  "a rounded 2^32": [
    ({ out, big }) => void (out[Math.ceil(Math.fround(big)) + 294967296] = 1),
    /Index 4294967296 is/,
  ],
  "a rounded f64": [({ out }, t) => void (out[Math.floor(t.f64(t.x) - 0.5)] = 1), /Index -1 is/],
  "a remainder by zero": [({ out, x }, t) => void (out[t.x % (x[0] - 1)] = 1), /Index NaN is/],
  "a quotient by zero": [
    ({ out, x }) => void (out[Math.floor(x[1] / (x[0] - 1))] = 1),
    /Index Infinity is/,
  ],
  "a null pointer": [
    ({ none }) => void (none![0] = 1),
    /Index 0 is outside none, whose length is 0/,
  ],
  "a table": [({ out }, t) => void (out[0] = TABLE[t.x] & 0), /Index 2 is outside TABLE/],
  "a tuple": [({ out }, t) => {
    const pair = [0, 0];
    pair[t.x] = 0;
    out[0] = pair[0];
  }, /Index 2 is outside pair, whose length is 2/],
  "a local array": [({ out }, t) => {
    const own = new Int32Array(9);
    out[0] = own[t.x];
  }, /Index 9 is outside own/],
  "an atomic": [({ out }, t) => void t.atomicAdd(out, t.x, 1), /Index 4 is outside out/],
  "a helper": [
    ({ x, out }, t) => void (out[0] = at(x, t.x) & 0),
    /outside x,.*in the helper at:\n {4}array\[index\]$/,
  ],
  "the thread's first of two": [({ x, out }) => void (out[0] = x[9] + x[8]), /Index 9 is/],
  "a search that never finds": [({ x, out }) => {
    let i = 0;
    while (x[i] !== 99) i++;
    out[0] = i;
  }, /Index 4 is outside x/],
  "a search of a local array that never finds": [({ out }) => {
    const own = Int32Array.of(1, 2);
    let i = 0;
    while (own[i] !== 99) i++;
    out[0] = i;
  }, /Index 2 is outside own/],
  "a read and a store in one statement": [({ x, out }, t) => out[t.x] = x[t.x], /outside x/],
  "a read and an atomic in one statement": [
    ({ x, out }, t) => t.atomicAdd(out, t.x, x[t.x]),
    /outside x/,
  ],
  "a return that comes before the check": [({ out }) => {
    for (let i = 0;; i++) {
      if (i === 6) return;
      out[i] = 1;
    }
  }, /Index 4 is outside out/],
  "an inner loop that comes before the check": [({ x }, t) => {
    for (let k = 0, step = 1; k < t.size.x; step = x[k++]) for (let j = 0; j < 10;) j += step;
  }, /Index 4 is outside x/],
  "a bound that a bad read keeps raising": [({ x }, t) => {
    let end = t.size.x;
    for (let i = 0; i < end; i++) if (x[i] === 0) end++;
  }, /Index 4 is outside x/],
  "a row of a table": [
    ({ out }, t) => out[0] = ROWS[t.x & 1][t.x >> 1],
    /Index 2 is outside ROWS\[t.x & 1\]/,
  ],
  "a table of rows": [({ out }, t) => out[0] = ROWS[t.x][0], /Index 2 is outside ROWS,/],
  "a step of 0 from a bad read": [({ x, out }) => {
    const step = x[7];
    for (let i = 0; i < 9; i += step) out[0] = 0;
  }, /Index 7 is outside x/],
  "shared memory after a barrier": [async ({ out }, t) => {
    const tile = t.shared(i32, 64);
    tile[t.x + 1] = 1;
    await t.sync();
    if (t.x < 4) out[t.x] = tile[t.x - 1];
  }, /Index -1 is outside tile, whose length is 64, for thread \(0, 0, 0\)/],
  "a bad read that would skip a barrier": [async ({ x, out }, t) => {
    if (x[t.x > 50 ? 9 : 0] > 0) await t.sync();
    const first = await t.shuffle(t.x, 0);
    await t.sync();
    if (t.x === 0) out[0] = first;
  }, /Index 9 is outside x.*thread \(51, 0, 0\)/],
};

async function errorOf(promise: Promise<unknown>): Promise<string> {
  const error = await promise.then(() => undefined, (error) => error);
  assert.ok(error instanceof RangeError, `${error}`);
  return error.message;
}

/** A view, between guards that no store may reach. */
function guarded(gpu: Context) {
  const whole = gpu.alloc(i32, 12).fill(-7);
  return { whole, out: whole.view(4, 8) };
}

for (const [name, [body, message]] of Object.entries(CASES)) {
  deviceTest(`a bad index is the same error as in the reference: ${name}`, async (gpu) => {
    const made = kernel(PARAMETERS, body, { uses: { TABLE, ROWS, at } });
    const [shape, scalars] = [{ grid: 1, block: 64 }, { big: 4e9, none: null, nan: NaN }];
    const { whole, out } = guarded(gpu);
    made.launch({ x: gpu.upload(Int32Array.from(X)), out, ...scalars }, shape);
    const error = await errorOf(gpu.done());
    assert.match(error, message);
    assert.deepEqual([...await whole.read()].toSpliced(4, 4), Array(8).fill(-7));
    const host = { x: Int32Array.from(X), out: new Int32Array(4), ...scalars };
    assert.equal(await errorOf(made.reference(host, shape)), error);
  }, { mayRace: true });
}

const shift = kernel({ x: constPtr(i32), out: ptr(i32), by: i32 }, ({ x, out, by }, thread) => {
  out[thread.x] = x[thread.x + by] + 10;
});

deviceTest("a bad read gives 0, any wait throws once, and the context goes on", async (gpu) => {
  const x = gpu.upload(Int32Array.from(X)), out = gpu.alloc(i32, 4), event = gpu.createEvent();
  const waits = [
    () => out.read(),
    () => gpu.done(),
    () => gpu.synchronize(),
    () => gpu.stream.done(),
    () => gpu.stream.synchronize(),
    () => event.record().done(),
    () => event.record().synchronize(),
    () => gpu.stream.copy({ from: out, to: new Int32Array(4) }),
  ];
  for (const wait of waits) {
    shift.launch({ x, out, by: 2 }, { threads: 4 });
    await assert.rejects(async () => await wait(), /Index 4 is outside x/, `${wait}`);
    assert.deepEqual([...await out.read()], [13, 14, 10, 10]);
  }
});

deviceTest("of many bad indexes, the earliest launch's first thread's is thrown", async (gpu) => {
  const n = gpu.emulated ? 3000 : 3_000_000;
  const x = gpu.alloc(i32, 1000).fill(0), out = gpu.alloc(i32, n);
  for (const by of [7, 900]) shift.launch({ x, out, by }, { threads: n });
  await assert.rejects(
    gpu.done(),
    /Index 1000 is outside x, whose length is 1000, for thread \(993, 0, 0\)/,
  );
  await gpu.done();
});

deviceTest("a bad index in a graph is thrown at each replay", async (gpu) => {
  const x = gpu.upload(Int32Array.from(X)), out = gpu.alloc(i32, 4);
  using graph = gpu.createStream().capture(() => shift.launch({ x, out, by: 1 }, { threads: 4 }));
  for (let replay = 0; replay < 2; replay++) {
    graph.launch();
    await assert.rejects(out.read(), /Index 4 is outside x/);
  }
  graph.update(() => shift.launch({ x, out, by: 0 }, { threads: 4 }));
  graph.launch();
  assert.deepEqual([...await out.read()], [11, 12, 13, 14]);
});

deviceTest("a thread that waits on another's bad read does not wait for ever", async (gpu) => {
  const x = gpu.upload(Int32Array.from(X));
  kernel({ x: ptr(i32) }, async ({ x }, thread) => {
    const step = thread.shared(i32, 1);
    if (thread.x === 0) step[0] = x[9];
    await thread.sync();
    let turns = 0;
    for (let i = 0; i < 9; i += step[0]) turns++;
    thread.atomicAdd(x, 0, turns);
  }).launch({ x }, { grid: 1, block: 64 });
  await assert.rejects(gpu.done(), /Index 9 is outside x/);
});

deviceTest("closing a context prints a bad index that no wait has thrown", (gpu) => {
  shift.launch({ x: gpu.alloc(i32, 1).fill(0), out: gpu.alloc(i32, 1), by: 1 }, { threads: 1 });
  const [warn, warnings] = [console.warn, [] as string[]];
  console.warn = (text) => warnings.push(text);
  try {
    gpu.dispose();
  } finally {
    console.warn = warn;
  }
  assert.match(warnings.join(), /Index 1 is outside x/);
});

Deno.test("checks that are proved needless, or turned off, are left out", () => {
  const body: KernelBody<{ out: typeof PARAMETERS.out }> = ({ out }, thread) => {
    out[thread.x] = 1;
  };
  const reports = (made: { ptx: string }) => made.ptx.includes("Report the bad index");
  assert.ok(reports(kernel({ out: ptr(i32) }, body)));
  assert.ok(!reports(kernel({ out: ptr(i32) }, body, { checked: false })));
  const looping = (LAST: number) =>
    kernel({ n: i32 }, ({ n }, thread) => {
      const tile = thread.shared(i32, 1000);
      for (let i = 0; i < n; i++) if (i <= LAST) tile[i + (n & 15)] = tile[thread.lane];
    }, { uses: { LAST } });
  assert.deepEqual([984, 985].map((last) => reports(looping(last))), [false, true]);
});
