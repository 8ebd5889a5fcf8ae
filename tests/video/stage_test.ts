import { SILENT } from "../../lib/base/log.ts";
import { describeReport } from "../../lib/video/describe.ts";
import { Frame, type FrameFacts, type FrameFormat } from "../../lib/image/mod.ts";
import {
  deinterlace,
  type Flow,
  type Lease,
  observeRuns,
  openVideo,
  type Plan,
  planeParam,
  type Step,
  trim,
  videoOf,
} from "../../lib/video/mod.ts";
import type { AnyFrame } from "../../lib/video/lease.ts";
import { DeviceFrame } from "../../lib/image/device_frame.ts";
import { kernel, ptr, u32 } from "../../mod.ts";
import { recordingLog } from "../io/support.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";
import { assertBackEndsAgree } from "../support/steps.ts";
import { invertOnHost, numbered, numbersOf, ON_CPU, SMALL } from "./support.ts";

declare module "../../lib/image/mod.ts" {
  interface FrameFacts {
    readonly corner?: number;
  }
}

type Stage = <F extends AnyFrame>(flow: Flow<F>) => AsyncIterable<Lease<F>>;

function staged(tags: Partial<FrameFormat>, stageAnywhere: Stage, more?: Partial<Plan>): Step {
  return {
    name: "mine",
    plan: (input) => ({ output: { ...input, ...tags }, stageAnywhere, ...more }),
  };
}

/** Yields frame n as often as `times(n)` says. */
function repeating(tags: Partial<FrameFormat>, times: (index: number) => number): Step {
  return staged(tags, async function* ({ inputs, count }) {
    let index = 0;
    for await (using lease of inputs) {
      const copies = times(index++);
      count("skipped", copies === 0 ? 1 : 0);
      for (let copy = 0; copy < copies; copy++) yield lease.share();
    }
  });
}

const readCorner = kernel({ luma: planeParam, out: ptr(u32) }, ({ luma, out }) => {
  out[0] = luma.data[0]!;
});

/** Attaches each frame's first sample to it. */
const noteCorner: Step = {
  name: "noteCorner",
  plan: (output) => ({
    output,
    async *stageOnCpu({ inputs }) {
      for await (using lease of inputs) yield lease.share({ corner: lease.frame.bytes()[0] });
    },
    async *stageOnGpu({ inputs, gpu, resources, readBack }) {
      const out = resources.use(gpu.alloc(u32, 1));
      let measured = 0;
      const corners = readBack(inputs, ({ frame }) => {
        readCorner.launch({ luma: frame.planes[0]!, out }, { threads: 1 });
        measured++;
        return out;
      });
      let given = 0;
      for await (const [lease, [corner]] of corners) {
        assert.equal(measured, Math.min(++given + 4, inputs.frameCount!), "it must run ahead");
        lease.frame.facts = { ...lease.frame.facts, corner };
        yield lease;
      }
    },
  }),
};

deviceTest("a stage drops and adds frames, which are timed by their count", async (gpu) => {
  const video = videoOf(numbered(10)).pipe(
    noteCorner,
    repeating({ rate: [20, 1] }, (index) => index % 5 === 2 ? 0 : 1),
    repeating({ rate: [50, 1] }, (index) => 2 + index % 2),
  );
  const { frames, facts, counts } = await assertBackEndsAgree(gpu, video);
  const expected = [0, 1, 3, 4, 5, 6, 8, 9].flatMap((n, i) => Array(2 + i % 2).fill(n));
  assert.deepEqual(frames.map((frame) => frame.bytes()[0]), expected);
  assert.deepEqual(facts.map(({ corner }) => corner), expected);
  assert.deepEqual(facts.map(({ time }) => time), expected.map((_, i) => i / 50));
  assert.deepEqual([counts, (await video.info()).frameCount], [{ skipped: 2 }, 20]);
  assert.match(describeReport(await video.run(ON_CPU)), /20 written, .*; 2 skipped; cpu/);
});

Deno.test("a count that disagrees with the rate is refused, early in a long clip", async () => {
  const run = (frames: Iterable<Frame>, step: Step) => videoOf(frames).pipe(step).run(ON_CPU);
  await assert.rejects(
    run(numbered(20), repeating({}, (index) => index % 5 ? 1 : 0)),
    /mine made 16 frames of 20, but going from a rate of 25\/1 to 25\/1 takes 20/,
  );
  await assert.rejects(run(numbered(9), repeating({ rate: [20, 1] }, () => 1)), /made 9 frames/);
  const [frame] = numbered(1);
  function* endless() {
    while (true) yield frame!;
  }
  await assert.rejects(run(endless(), repeating({}, () => 2)), /give its output the true rate/);
});

Deno.test("frames that are picked out keep their times, and are held to fill a steady file", async () => {
  using folder = temporaryFolder();
  const picked = videoOf(numbered(10))
    .pipe(repeating({ variableRate: true }, (index) => [2, 3, 7].includes(index) ? 1 : 0));
  const timesOf = (video: typeof picked) =>
    Array.fromAsync(video.frames(ON_CPU), ({ facts }) => Math.round(1000 * facts.time));
  assert.deepEqual(await timesOf(picked), [80, 120, 280]);
  assert.deepEqual(await timesOf(picked.pipe(trim({ start: 0.12, duration: 1 }))), [0, 160]);

  const log = recordingLog();
  const report = await picked.save(folder.file("a.y4m"), { ...ON_CPU, log });
  assert.deepEqual(await numbersOf(openVideo(folder.file("a.y4m"))), [2, 2, 2, 3, 3, 3, 3, 7]);
  assert.deepEqual([report.framesRead, report.framesRepeated], [10, 5]);
  assert.match(log.warnings.join(), /result of mine lacks 5 frames, the first at 0:00:00\.00/);

  const none = videoOf(numbered(3)).pipe(repeating({ variableRate: true }, () => 0));
  assert.deepEqual(await numbersOf(none.frames(ON_CPU)), []);
  await assert.rejects(none.first(ON_CPU), /the steps left none/);
  await assert.rejects(none.save(folder.file("b.y4m"), ON_CPU), /the steps left no frames/);
  assert.deepEqual(folder.names(), ["a.y4m"]);
});

deviceTest("a stage reads a second clip, whose own steps run too", async (gpu) => {
  using folder = temporaryFolder();
  const path = folder.file("other.y4m");
  await videoOf(numbered(12)).save(path, ON_CPU);
  const other = openVideo(path).pipe(trim({ start: 0.2 }), invertOnHost);
  const alternate = staged({ rate: [50, 1] }, async function* ({ inputs, others: [second] }) {
    assert.deepEqual([second!.name, second!.frameCount], [path, 7]);
    const seconds = second![Symbol.asyncIterator]();
    for await (const lease of inputs) {
      const { value } = await seconds.next();
      assert.equal(value.frame.constructor, lease.frame.constructor);
      yield* [lease, value];
    }
  }, { otherClips: [other] });

  const video = videoOf(numbered(3)).pipe(noteCorner, alternate);
  const { frames } = await assertBackEndsAgree(gpu, video);
  assert.deepEqual(frames.map((frame) => frame.bytes()[0]), [0, 250, 1, 249, 2, 248]);
  await assert.rejects(video.save(path, { ...ON_CPU, force: true }), /input/);
});

deviceTest("a loop and a bare run leave frames on the device", async (gpu) => {
  const video = videoOf(numbered(30)).pipe(deinterlace({ rate: "frame" }), noteCorner);
  const { copyTo } = DeviceFrame.prototype;
  using restore = new DisposableStack();
  restore.defer(() => DeviceFrame.prototype.copyTo = copyTo);
  DeviceFrame.prototype.copyTo = () => assert.fail("A frame was downloaded");

  const seen: FrameFacts[] = [];
  const report = await video.run({ gpu, onFrame: (facts) => seen.push(facts) });
  const all = Array.from({ length: 30 }, (_, index) => index);
  assert.deepEqual([report.framesWritten, seen.map(({ corner }) => corner)], [30, all]);

  using corners = gpu.alloc(u32, 30);
  const memory = new Set();
  for await (const { planes, facts } of videoOf(numbered(30)).deviceFrames({ gpu })) {
    const index = Math.round(25 * facts.time);
    readCorner.launch({ luma: planes[0]!, out: corners.view(index) }, { threads: 1 });
    memory.add(planes[0]!.data);
  }
  assert.deepEqual([...await corners.read()], all);
  assert.ok(memory.size < 6);
});

Deno.test("on the CPU back end, a loop over device frames gets the emulator", async () => {
  for await (const frame of videoOf(numbered(3).slice(2)).deviceFrames(ON_CPU)) {
    assert.equal((await frame.read()).bytes()[0], 2);
    return;
  }
  assert.fail("There was no frame");
});

Deno.test("a stage that misuses its leases is refused by name", async () => {
  const run = (step: Step, count = 3) =>
    videoOf(Array(count).fill(Frame.alloc(SMALL))).pipe(step).run(ON_CPU);
  const looping = (body: (lease: Lease<never>) => unknown[], tags = {}): Step =>
    staged(tags, async function* ({ inputs }) {
      for await (const lease of inputs) yield* body(lease as Lease<never>) as Lease<never>[];
    });
  await assert.rejects(run(looping((lease) => [lease, lease])), /mine used a lease that it had/);
  await assert.rejects(run(looping((lease) => [lease.frame])), /must yield leases, not a Frame/);
  await assert.rejects(run(looping((lease) => [lease.share()]), 1100), /holds more than 1024/);
  await assert.rejects(run(looping((lease) => [lease], { width: 8 })), /is 22x12 .*, not 8x12/);
  await assert.rejects(
    run(looping((lease) => [lease.share({ time: 1 }), lease], { variableRate: true })),
    /gave a frame the time 0 s, which is before 1 s/,
  );
  await assert.rejects(run(staged({}, (() => []) as never)), /must be an async generator/);
  await assert.rejects(run(staged({}, ({ inputs }) => inputs, { after: 1 })), /cannot have after/);
});

Deno.test("a stage's clean-up runs when a loop ends early", async () => {
  const cleaned = Promise.withResolvers<void>();
  const tidy = staged({}, async function* ({ inputs }) {
    try {
      yield* inputs;
    } finally {
      cleaned.resolve();
    }
  });
  await videoOf(numbered(9)).pipe(tidy, invertOnHost).first(ON_CPU);
  await cleaned.promise;
});

deviceTest("a lease may be kept until the run's clean-up, or past it", async (gpu) => {
  const corner = new Uint8Array(1), kept: Lease<DeviceFrame>[] = [];
  const keeping: Step = {
    name: "keeping",
    plan: (output) => ({
      output,
      async *stageOnGpu({ inputs, resources }) {
        resources.defer(() => {
          using last = kept.pop()!;
          gpu.stream.copy({ from: last.frame.planes[0]!.data.view(0, 1), to: corner });
          gpu.stream.synchronize();
        });
        for await (const lease of inputs) {
          kept.push(lease.share());
          yield lease;
        }
      },
    }),
  };
  await videoOf(numbered(3)).pipe(keeping).run({ gpu });
  assert.equal(corner[0], 2);
  for (const lease of kept) lease.release();
});

Deno.test("a survey sees frames from across the clip, and none is lost to it", async () => {
  using folder = temporaryFolder();
  await videoOf(numbered(40)).save(folder.file("a.y4m"), ON_CPU);
  const sources = [
    [openVideo(folder.file("a.y4m")), false, [5, 15, 25, 35]],
    [openVideo(folder.file("a.y4m")).pipe(trim({ start: 0.96 })), false, [26, 30, 34, 38]],
    [videoOf(numbered(40)), false, [5, 15, 25, 35]],
    [videoOf(numbered(40).values()), true, [5, 15, 25, 35]],
  ] as const;
  for (const [video, isReadOnce, expected] of sources) {
    const surveying: Step = {
      name: "surveying",
      async surveyClip({ samples, source }) {
        assert.deepEqual([source.isReadOnce, await numbersOf(samples(4))], [isReadOnce, expected]);
        return invertOnHost;
      },
      plan: () => assert.fail("The survey's step takes its place"),
    };
    const numbers = await numbersOf(video.pipe(surveying).frames(ON_CPU));
    assert.deepEqual([numbers.length, numbers.at(-1)], [expected[0] === 5 ? 40 : 16, 255 - 39]);
  }
});

Deno.test("a script's step seeks by a hint, as trim does", async () => {
  using folder = temporaryFolder();
  await videoOf(numbered(50)).save(folder.file("a.y4m"), ON_CPU);
  const span = { start: 1, duration: 0.2 };
  const run = (keep?: typeof span) =>
    openVideo(folder.file("a.y4m"))
      .pipe({ name: "mine", sourceHints: { span }, plan: (output) => ({ output, keep }) })
      .run(ON_CPU);
  assert.equal((await run(span)).framesRead, 5);
  await assert.rejects(run(), /must keep the span that it hinted at/);
});

Deno.test("an observer follows every run, where the run's own options do not", async () => {
  const heard: string[] = [];
  const video = videoOf(numbered(2));
  {
    using _ = observeRuns((observed) => ({
      log: SILENT,
      onFrame: ({ time }) => heard.push(`${observed === video} ${time}`),
      onReport: ({ framesWritten }) => heard.push(`report ${framesWritten}`),
      onEnd: () => heard.push("end"),
    }));
    await video.run({ backend: "cpu" });
    await video.first({ backend: "cpu", onFrame: () => heard.push("own") });
  }
  await video.run(ON_CPU);
  assert.deepEqual(heard, ["true 0", "true 0.04", "report 2", "end", "own", "end"]);
});
