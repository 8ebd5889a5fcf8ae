import { constPtr, f32, i32, kernel, ptr } from "../../mod.ts";
import { assert } from "../support/assert.ts";

Deno.test("reference calls the body itself, once a thread, on the caller's typed arrays", async () => {
  const [log, logged] = [console.log, [] as unknown[][]];
  const y = new Float32Array(3);
  console.log = (...values) => logged.push(values);
  try {
    await kernel({ a: f32, y: ptr(f32) }, ({ a, y }, thread) => {
      y[thread.x] += 1;
      console.log(thread.x, a, y);
    }).reference({ a: 0.1, y }, { threads: 2 });
  } finally {
    console.log = log;
  }
  assert.deepEqual(logged.map(([x, a]) => [x, a]), [[0, Math.fround(0.1)], [1, Math.fround(0.1)]]);
  assert.equal(logged[0][2], y);
  assert.deepEqual([...y], [1, 1, 0]);
});

Deno.test("reference runs a body that does not compile, and still checks its arguments' indexes", async () => {
  const seen: number[] = [];
  const spy = kernel({ x: constPtr(i32) }, ({ x }, thread) => void seen.push(x[thread.x]));
  const x = Int32Array.of(4, 5);
  await spy.reference({ x }, { threads: 2 });
  assert.deepEqual(seen, [4, 5]);
  await assert.rejects(
    spy.reference({ x }, { threads: 3 }),
    /Index 2 is outside x.*thread \(2, 0, 0\)/,
  );
});

Deno.test("reference refuses a barrier that is not awaited", async () => {
  const hasty = kernel({}, (_, thread) => void thread.sync());
  await assert.rejects(
    hasty.reference({}, { grid: 1, block: 2 }),
    /thread.sync\(\) is not awaited/,
  );
});

Deno.test("reference passes on what the body throws", async () => {
  const failing = kernel({}, async (_, thread) => {
    await thread.sync();
    throw new SyntaxError(`from ${thread.x}`);
  });
  await assert.rejects(failing.reference({}, { grid: 1, block: 2 }), /^SyntaxError: from 0/);
});

Deno.test("a method, and a helper that is one, can be a body", async () => {
  const methods = {
    next(n: number) {
      return n + 1;
    },
    async body({ y }: { y: Int32Array }, thread: { sync(): Promise<void> }) {
      await thread.sync();
      y[methods.next(0)] = 1;
    },
  };
  const made = kernel({ y: ptr(i32) }, methods.body, { uses: { methods } });
  await assert.rejects(
    made.reference({ y: new Int32Array(1) }, { grid: 1, block: 1 }),
    /Index 1 [^]*y\[methods.next\(0\)\] = 1;/,
  );
});
