// Every entry point's options, as a script that is not type-checked may get them wrong.
import { SILENT } from "../../lib/base/log.ts";
import { IDENTITY_GRADE } from "../../lib/image/colour/grade_curve.ts";
import { emulator } from "../../lib/emulator/mod.ts";
import { DeviceFrame, Frame, gradeToCube } from "../../lib/image/mod.ts";
import {
  bwdifKernel,
  colorMatchKernel,
  resizeKernel,
  textureReadKernel,
} from "../../lib/kernels/mod.ts";
import { strip, time } from "../../lib/notebook/mod.ts";
import {
  convert,
  convolve,
  crop,
  deinterlace,
  demosaic,
  fitGrade,
  match,
  openVideo,
  pad,
  type Plan,
  processPicture,
  readPicture,
  resize,
  savePicture,
  type Step,
  threshold,
  trim,
  videoOf,
} from "../../lib/video/mod.ts";
import { Context, f32 } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { temporaryFolder } from "../support/folder.ts";

const SIZE = { width: 8, height: 8 };
const GRAY = { ...SIZE, pixelFormat: "gray" } as const;
const ON_CPU = { backend: "cpu", log: SILENT } as const;

/** A call, options that it takes, one more that is misspelt, and one that is mistyped. */
type Row = [call: (options: never) => unknown, valid: object, misspelt: object, mistyped: object];

async function assertNamesMistakes(rows: readonly Row[]): Promise<void> {
  for (const [call, valid, ...mistakes] of rows) {
    for (const mistake of mistakes) {
      const message = new RegExp(`^(Cannot|Unknown) .*\\b${Object.keys(mistake)[0]}\\b`);
      await assert.rejects(
        async () => await call({ ...valid, ...mistake } as never),
        { name: "TypeError", message },
        `${call} took ${Object.keys(mistake)}`,
      );
    }
    await call(valid as never);
  }
}

Deno.test("video and image functions name a misspelt or mistyped option", async () => {
  using folder = temporaryFolder();
  const frame = Frame.alloc(GRAY);
  const clip = videoOf([frame]);
  const png = folder.file("in.png");
  const raw = folder.file("in.raw");
  await savePicture(frame, png, ON_CPU);
  await Deno.writeFile(raw, frame.bytes());
  const planned = (plan: Plan) => clip.pipe({ name: "mine", plan: () => plan }).info();
  const step = { name: "mine", plan: () => ({ output: GRAY }) };

  await assertNamesMistakes([
    [resize, SIZE, { fitler: "box" }, { width: "8" }],
    [resize, GRAY, { widht: 4 }, { filter: 3 }],
    [resize, SIZE, { filters: "box" }, { height: undefined }],
    [crop, SIZE, { X: 2 }, { x: "2" }],
    [pad, SIZE, { hieght: 9 }, { y: null }],
    [trim, {}, { strat: 1 }, { duration: "1" }],
    [deinterlace, {}, { mehtod: "bwdif" }, { fieldOrder: true }],
    [convolve, { taps: "sharpen" }, { amuont: 1 }, { taps: 3 }],
    [demosaic, { pattern: "rggb" }, { blakc: 1 }, { gains: "1,1,1" }],
    [threshold, { above: 1 }, { chanel: "r" }, { above: "1" }],
    [convert, {}, { form: {} }, { to: "rgb24" }],
    [(from) => convert({ from }), {}, { matirx: "709" }, { range: true }],
    [(to) => convert({ to }), {}, { pixelformat: "gray" }, { pixelFormat: 8 }],
    [(light) => convert({ light }), {}, { paek: 1000 }, { white: "203" }],
    [match, { reference: frame }, { onfit() {} }, { reference: "look.png" }],
    [(options) => fitGrade(frame, frame, options), {}, { fti: "quantile" }, { log: console.log }],
    [(options) => gradeToCube(IDENTITY_GRADE, options), { size: 2 }, { szie: 2 }, { size: "2" }],
    [(options) => openVideo(png, options), {}, { steam: 0 }, { decoderArgs: "-threads 2" }],
    [(options) => readPicture(png, options), ON_CPU, { sginal: 1 }, { displayAspect: "16:9" }],
    [(format) => openVideo(raw, { raw: format }).info(), GRAY, { rnage: "full" }, { rate: 25 }],
    [(tags) => videoOf([frame], tags).info(), {}, { fieldorder: "tff" }, { aspect: 1 }],
    [(options) => clip.save(folder.file("a.y4m"), options), ON_CPU, { froce: true }, {
      encoderArgs: "-crf 20",
    }],
    [(options) => savePicture(frame, folder.file("a.png"), options), ON_CPU, { encoder_args: [] }, {
      force: "no",
    }],
    [(options) => Array.fromAsync(clip.frames(options)), ON_CPU, { borow: true }, { borrow: 1 }],
    [(options) => clip.first(options), ON_CPU, { bakend: "cpu" }, { onProgress: true }],
    [(options) => clip.info(options), {}, { Log: SILENT }, { signal: new AbortController() }],
    [(options) => processPicture(frame, [], options), ON_CPU, { froce: true }, { gpu: true }],
    [(step) => clip.pipe(step), step, { deinterlace: "auto" }, { deinterlaces: true }],
    [planned, { output: GRAY }, { CPU() {} }, { before: "1" }],
    [planned, { output: GRAY }, { outputPerInput: 2 }, { cpu: true }],
    [(output) => planned({ output }), GRAY, { matirx: "709" }, { pixelFormat: undefined }],
    [(keep) => planned({ output: GRAY, keep }), { start: 0 }, { durration: 1 }, { start: "0" }],
    [Frame.alloc, GRAY, { pixelformat: "gray" }, { width: "8" }],
    [(format) => Frame.fromBytes(format, frame.bytes()), GRAY, { rtae: [25, 1] }, { rate: 25 }],
    [(format) => new Frame(format, frame.planes), GRAY, { tranfser: "pq" }, { matrix: "bt709" }],
    [(plane) => new Frame(GRAY, [plane]), frame.planes[0]!, { strdie: 8 }, { stride: "8" }],
    [(options) => strip(clip, options), {}, { cuont: 1 }, { timeLimit: "1" }],
  ]);
});

Deno.test("functions on a device name a misspelt or mistyped option", async () => {
  using gpu = Context.open({ driver: emulator() });
  const { stream } = gpu;
  const frame = DeviceFrame.alloc(gpu, GRAY);
  const [from, to] = [frame, DeviceFrame.alloc(gpu, GRAY)].map(({ planes }) => planes[0]!);
  const rows = { from: from!, to: to!, ...SIZE };
  const line = { from: gpu.alloc(f32, 4), to: gpu.alloc(f32, 4) };
  const array = gpu.allocArray(f32, { width: 4 });
  const pixels = () =>
    DeviceFrame.alloc(gpu, { width: 1, height: 1, pixelFormat: "bgraf32" }).planes[0]!;
  const box = await resizeKernel(gpu, "resize_luma");
  const bwdif = await bwdifKernel(gpu, "bwdif_uchar");
  const grader = await colorMatchKernel(gpu);
  const reader = await textureReadKernel(gpu, "F4TextureRead");
  const current = bwdif.createTexture(from!);
  const fields = { previous: current, current, next: current, keep: "top", fieldOrder: "tff" };
  const graded = {
    source: grader.createTexture(pixels()),
    target: pixels(),
    grade: grader.uploadGrade(IDENTITY_GRADE),
  };
  const read = { source: reader.createTexture(pixels()), target: pixels(), threshold: 0 };

  await assertNamesMistakes([
    [(options) => gpu.createEvent(options), {}, { timming: true }, { timing: 1 }],
    [(options) => gpu.allocArray(f32, options), SIZE, { dpeth: 1 }, { channels: "4" }],
    [(options) => gpu.createTexture(array, options), {}, { fitler: "point" }, { address: null }],
    [(data) => gpu.createTexture(data), from!, { chanels: 1 }, { type: "u8" }],
    [(options) => stream.copy(options), line, { form: line.from }, { to: [0] }],
    [(options) => stream.copy2D(options), rows, { hieght: 1 }, { width: "8" }],
    [(options) => stream.copy3D(options), { ...rows, depth: 1 }, { dpeth: 1 }, { depth: "1" }],
    [(from) => stream.copy2D({ ...rows, from }), from!, { layerrows: 8 }, { pitch: "32" }],
    [
      (from) => stream.copy2D({ from, to: { data: line.to }, width: 1, height: 1 }),
      { data: array },
      { X: 1 },
      { x: "1" },
    ],
    [(format) => DeviceFrame.alloc(gpu, format), GRAY, { stiing: "left" }, { height: "8" }],
    [(options) => DeviceFrame.alloc(gpu, GRAY, options), {}, { pading: 1 }, { padding: "1" }],
    [(options) => DeviceFrame.upload(gpu, Frame.alloc(GRAY), options), {}, { Padding: 1 }, {
      padding: true,
    }],
    [(format) => frame.withFormat(format), GRAY, { matirx: "709" }, { range: 1 }],
    [box.launch, { source: from, target: to }, { steam: stream }, { stream: 0 }],
    [bwdif.launch, { ...fields, target: to }, { spatialonly: true }, { spatialOnly: "no" }],
    [grader.launch, graded, { ouptut: "f32" }, { block: "16x16" }],
    [reader.launch, read, { treshold: 1 }, { threshold: "1" }],
    [(options) => reader.createTexture(pixels(), options), {}, { smaple: "f32" }, { sample: f32 }],
    [(options) => time(gpu, () => {}, options), { runs: 1 }, { rnus: 1 }, { runs: "1" }],
  ]);
});

Deno.test("a mistake is found before a frame is read or a file is made", async () => {
  using folder = temporaryFolder();
  const unread = videoOf({ [Symbol.iterator]: () => assert.fail("The clip was read") });
  await assert.rejects(unread.save(folder.file("a.y4m"), { froce: true } as never), /"force"\?/);
  await assert.rejects(unread.save(folder.file("a.y4m"), "h264" as never), /expected \{ backend/);
  assert.deepEqual(folder.names(), []);
  assert.throws(() => videoOf([], { rtae: [25, 1] } as never), /"rate"\?/);
  assert.throws(() => unread.pipe({ name: "mine", paln() {} } as never), /"plan"\?/);
});

Deno.test("a class's methods and getters are checked too", async () => {
  const run = (plan: object) =>
    videoOf([Frame.alloc(GRAY)]).pipe({ name: "mine", plan: () => plan as Plan }).info();
  class Misspelt {
    output = GRAY;
    CPU(): void {}
  }
  class Mistyped {
    output = GRAY;
    get after(): string {
      return "1";
    }
  }
  await assert.rejects(run(new class extends Misspelt {}()), /no option "CPU"/);
  await assert.rejects(run(new Mistyped()), /after must be a number/);
});

Deno.test("a frame refuses samples of another type, and takes bytes of any", () => {
  const floats = new Float32Array(64);
  const refusal = { name: "TypeError", message: /must be a Uint8Array, not a Float32Array/ };
  assert.throws(() => Frame.fromBytes(GRAY, floats as never), refusal);
  assert.throws(() => new Frame(GRAY, [{ data: floats, stride: 8 }]), refusal);
  const canvasPixels = new Uint8ClampedArray(64).fill(7);
  assert.equal(Frame.fromBytes(GRAY, canvasPixels as never).planes[0]!.data[63], 7);
});

Deno.test("one object, with a script's own settings, serves every function that runs a clip", async () => {
  using folder = temporaryFolder();
  const path = folder.file("a.y4m");
  const shared = {
    ...ON_CPU,
    stream: 0,
    displayAspect: [2, 1],
    decoderArgs: [],
    borrow: true,
    force: true,
    encoderArgs: [],
    preset: undefined,
    signal: new AbortController().signal,
    onProgress() {},
    source: "camera",
    logs: [],
    reset: true,
  } as const;
  const frame = Frame.alloc(GRAY);
  await savePicture(frame, path, shared);
  const clip = openVideo(path, shared);
  const formats = [
    (await clip.info(shared)).format,
    (await clip.first(shared)).format,
    (await Array.fromAsync(clip.frames(shared)))[0]!.format,
    (await clip.save(folder.file("b.y4m"), shared)).format,
    (await processPicture(await readPicture(path, shared), [], shared)).format,
  ];
  for (const { aspect } of formats) assert.deepEqual(aspect, [2, 1]);
  await fitGrade(frame, frame, shared);

  // `stream` is not `first`'s, so here it may mean anything.
  const unrelated = { ...ON_CPU, stream: Deno.stdout, streams: 2 };
  await clip.first(unrelated);
});

Deno.test("a frame or its format serves as a size", async () => {
  const format = { ...GRAY, width: 4, rate: [25, 1], range: "full" } as const;
  const frame = Frame.alloc(format);
  const mine = { ...format, weight: 2, filters: ["box"], fitler: undefined };
  const steps = [format, frame, mine].flatMap((size) => [resize(size), crop(size), pad(size)]);
  steps.push(resize({ ...format, filter: "box" }), crop({ ...frame, ...SIZE, width: 4, x: 0 }));
  assert.equal((await processPicture(Frame.alloc(GRAY), steps, ON_CPU)).width, 4);
});

Deno.test("a step and its plan may be class instances with state of their own", async () => {
  class Brighten implements Step, Plan {
    readonly name = "brighten";
    readonly output = GRAY;
    readonly plane = 0;
    readonly outputs: Frame[] = [];
    readonly #level = 9;
    plan(): Plan {
      return this;
    }
    cpu() {
      return ({ output }: { output: Frame }) => void output.bytes().fill(this.#level);
    }
    _gpu(): void {}
    deinterlace(): void {}
    *[Symbol.iterator]() {
      yield* this.outputs;
    }
  }
  const result = await processPicture(Frame.alloc(GRAY), [new Brighten()], ON_CPU);
  assert.equal(result.bytes()[0], 9);
});

Deno.test("choices may be in any case, and the script's object is left as it is", async () => {
  const frame = Frame.fromBytes(GRAY, Uint8Array.from({ length: 64 }, (_, i) => i * i));
  const run = async (spell: (choice: string) => never) => {
    const steps = [
      deinterlace({
        method: spell("bwdif-classic"),
        fieldOrder: spell("bff"),
        rate: spell("frame"),
      }),
      resize(Object.freeze({ width: 6, height: 6, filter: spell("box") })),
      convolve({ taps: spell("blur-tent"), direction: spell("horizontal") }),
      match({ reference: frame, fit: spell("quantile") }),
      demosaic({ pattern: spell("grbg"), method: spell("bilinear") }),
      threshold({ above: 9, channel: spell("g") }),
      convert({ to: { pixelFormat: spell("yuv444p"), range: spell("full") } }),
    ];
    const clip = videoOf([frame]).pipe(...steps);
    const frames = await Array.fromAsync(clip.frames({ ...ON_CPU, backend: spell("cpu") }));
    return frames.map((frame) => [frame.format, frame.bytes()]);
  };
  assert.deepEqual(
    await run((choice) => choice.toUpperCase() as never),
    await run((choice) => choice as never),
  );
});
