import { Context, i32 } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest, gpuTest } from "../support/devices.ts";
import { counting, driverOf, openLike, runScript, slowCopier, spyOn } from "./support.ts";
import type {} from "./worker.ts";

deviceTest("work on one buffer keeps its order across streams", async (gpu) => {
  const copy = slowCopier(gpu);
  const [first, second] = [gpu.createStream(), gpu.createStream()];
  const [a, b, c] = [gpu.upload(counting(8)), gpu.alloc(i32, 8).fill(0), gpu.alloc(i32, 8)];
  copy(a, b, first);
  a.fill(-1, second); // a write after a read
  second.copy({ from: b, to: c }); // a read after a write
  assert.deepEqual(await c.read(), counting(8));
  assert.deepEqual([...await a.read()], Array(8).fill(-1));
});

deviceTest(
  "streams are not made to wait for shared reads, separate views, or order that is already known",
  async (other) => {
    using spy = spyOn(other);
    const { gpu } = spy;
    const copy = slowCopier(gpu);
    const [first, second, third] = [gpu.createStream(), gpu.createStream(), gpu.createStream()];
    const [table, out, event] = [gpu.upload(counting(4)), gpu.alloc(i32, 8), gpu.createEvent()];
    await gpu.done();
    copy(table, out.view(0, 4), first);
    copy(table, out.view(4), second);
    assert.equal(spy.count("waitForEvent"), 0);

    second.wait(event.record(first));
    third.wait(event.record(second));
    out.fill(1, third);
    assert.equal(spy.count("waitForEvent"), 2);

    await event.record(third).done();
    out.fill(2, first);
    assert.equal(spy.count("waitForEvent"), 2);
    assert.deepEqual([...await out.read()], Array(8).fill(2));
  },
);

deviceTest("an event is done only when the work before it is", async (gpu) => {
  using event = gpu.createEvent();
  assert.ok(event.isDone());
  await event.done();
  using pinned = gpu.allocPinned(i32, 4);
  const [from, to] = [gpu.upload(counting(4, 1)), gpu.alloc(i32, 4)];
  slowCopier(gpu)(from, to);
  gpu.stream.copy({ from: to, to: pinned.array });
  const reached = event.record().done();
  // Recording again, on an idle stream, must not cut the earlier wait short.
  event.record(gpu.createStream());
  await reached;
  assert.deepEqual(pinned.array, counting(4, 1));
  event.synchronize();
  assert.ok(event.isDone() && gpu.stream.isDone());
});

deviceTest("timing needs two recorded timing events", async (gpu) => {
  const [start, end] = [gpu.createEvent({ timing: true }), gpu.createEvent({ timing: true })];
  assert.throws(() => end.millisecondsSince(start), /record both events first/);
  assert.throws(() => end.millisecondsSince(gpu.createEvent()), /timing: true/);
  const copy = slowCopier(gpu);
  const [from, to] = [gpu.upload(counting(4)), gpu.alloc(i32, 4)];
  start.record();
  copy(from, to);
  assert.ok(end.record().millisecondsSince(start) > 0);
  assert.ok(await gpu.time(() => copy(from, to)) > 0);
  assert.ok(gpu.stream.isDone());
});

// In a process of its own: another test's thread, freeing memory, would hold the driver's lock.
gpuTest("awaiting a stream, an event or a read leaves the event loop free", async () => {
  const script = `
    import { counting, slowCopier } from ${JSON.stringify(import.meta.resolve("./support.ts"))};
    using gpu = weft.Context.open();
    const copy = slowCopier(gpu);
    const [from, to] = [gpu.upload(counting(4)), gpu.alloc(weft.i32, 4)];
    const event = gpu.createEvent();
    for (const wait of [() => gpu.stream.done(), () => event.record().done(), () => to.read()]) {
      // A first wait makes streams and threads, which on a busy machine can outlast the work.
      await wait();
      for (let count = 0; count < 20; count++) copy(from, to);
      const timer = new Promise((resolve) => setTimeout(resolve, 0, "timer"));
      const waiting = wait();
      console.log(await Promise.race([waiting, timer]));
      await waiting;
    }`;
  assert.deepEqual(await runScript(script), { code: 0, stdout: "timer\ntimer\ntimer", stderr: "" });
});

deviceTest("devices are listed, and one is chosen by its ordinal", (gpu) => {
  const driver = driverOf(gpu);
  const devices = Context.devices({ driver });
  assert.deepEqual(devices[0], gpu.device);
  assert.ok(gpu.device.computeCapability >= 50 && gpu.device.warpSize === 32);
  assert.match(gpu.driverVersion, /^1\d\.\d+$/);
  const { free, total } = gpu.memoryInfo();
  assert.ok(free > 0 && free <= total && total === gpu.device.totalMemory);
  using last = Context.open({ driver, device: devices.length - 1 });
  assert.equal(last.device.ordinal, devices.length - 1);
  assert.throws(() => Context.open({ driver, device: devices.length }), RangeError);
  assert.throws(() => Context.open({ driver, device: -1 }), RangeError);
});

deviceTest(
  "a Worker opens the device beside the main thread, and runs both kinds of kernel",
  async (gpu) => {
    // Under `deno test`, starting a Worker would type-check all of Weft again.
    const script = `using gpu = ${openLike(gpu)};
      const mine = gpu.upload(Int32Array.of(0, 1, 2));
      const worker = new Worker("${import.meta.resolve("./worker.ts")}", { type: "module" });
      const reply = new Promise((resolve) => worker.onmessage = ({ data }) => resolve(data));
      worker.postMessage(gpu.emulated);
      console.log(await reply);
      worker.terminate();
      console.log(await mine.read());`;
    const stdout = "Float32Array(2) [ 9, 18 ]\nInt32Array(3) [ 0, 1, 2 ]";
    assert.deepEqual(await runScript(script), { code: 0, stdout, stderr: "" });
  },
);
