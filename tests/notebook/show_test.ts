import { sidesOf } from "../../lib/notebook/charts/cells.ts";
import { show, type ShowOptions } from "../../lib/notebook/mod.ts";
import { f32, f64, Tensor, u8 } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { pixelAt } from "../support/colour.ts";
import { deviceTest, gpuTest } from "../support/devices.ts";
import { chartIn } from "./charts.ts";
import { shown } from "./support.ts";

// Viridis at its start, its middle and its end.
const [LOW, MIDDLE, HIGH] = [[68, 1, 84], [33, 145, 140], [253, 231, 37]];
const [GREY, RED, PINK] = [[187, 187, 187], [232, 52, 42], [255, 156, 240]];

async function drawn(tensor: Tensor, options?: ShowOptions) {
  const chart = chartIn(await shown(show(tensor, options)));
  const [image] = chart.pictures;
  const row = (y: number) => Array.from({ length: image!.width }, (_, x) => pixelAt(image!, x, y));
  return { ...chart, image: image!, row };
}

deviceTest("a tensor shows its type, its shape and its corners, and reads no more", async (gpu) => {
  const linesOf = async (tensor: Tensor) =>
    (await shown(tensor))["text/plain"].split("\n").map((line) => line.trim().replace(/ +/g, " "));
  const matrix = Tensor.generate(gpu, f32, [20, 10], (row, column) => 10 * row + column);
  let copied = 0;
  const copy = gpu.stream.copy.bind(gpu.stream);
  gpu.stream.copy = (options) => (copied += options.to.length, copy(options));
  const lines = await linesOf(matrix);
  assert.deepEqual([lines.length, copied], [9, 6 * 8]);
  assert.deepEqual([...lines.slice(0, 3), lines[5], lines[8]], [
    `Tensor f32[20, 10]: 800 bytes on ${gpu.device.name}`,
    "0 1 2 3 … 6 7 8 9",
    "0 0 1 2 3 … 6 7 8 9",
    "… … … … … … … … … …",
    "19 190 191 192 193 … 196 197 198 199",
  ]);
  assert.deepEqual((await linesOf(matrix.max())).slice(1), ["199"]);
  assert.equal((await linesOf(matrix.slice(0, 0))).length, 1);
  await assert.rejects(shown(matrix.take([200])), /Index 200 is outside/);
  matrix.dispose();
  assert.deepEqual(await linesOf(matrix), ["Tensor f32[20, 10]: disposed"]);
});

deviceTest("a heat map colours its cells by a scale, and names what is not finite", async (gpu) => {
  const tensor = Tensor.from(gpu, Float32Array.of(10, 20, 30, NaN, Infinity, -Infinity), [2, 3]);
  const { row, plain, words, pictures: [, scale] } = await drawn(tensor, { title: "Heat" });
  assert.deepEqual([row(0), row(1)], [[LOW, MIDDLE, HIGH], [GREY, RED, PINK]]);
  assert.equal(plain, "Heat\nf32[2, 3] from 10 to 30, with 1 NaN, 2 infinite");
  assert.deepEqual(words.slice(-8), ["10", "15", "20", "25", "30", "NaN", "Infinity", "-Infinity"]);
  assert.deepEqual([pixelAt(scale!, 0, 0), pixelAt(scale!, 0, 255)], [HIGH, LOW]);
  assert.deepEqual((await drawn(tensor, { range: [0, 20] })).row(0), [MIDDLE, HIGH, HIGH]);
});

deviceTest("constant, empty and extreme tensors are drawn", async (gpu) => {
  const of = (...values: number[]) =>
    drawn(Tensor.from(gpu, Float64Array.from(values), [1, values.length, 1]));
  const { MAX_VALUE, MIN_VALUE, EPSILON } = Number;
  assert.deepEqual((await of(0, 0)).row(0), [MIDDLE, MIDDLE]);
  assert.deepEqual((await of(-MAX_VALUE, 0, MAX_VALUE)).row(0), [LOW, MIDDLE, HIGH]);
  assert.deepEqual((await of(0, MIN_VALUE)).row(0), [LOW, HIGH]);
  assert.equal((await of(1, 1 + EPSILON)).plain, "f64[1, 2, 1] from 1 to 1.0000000000000002");
  assert.equal((await of(MAX_VALUE)).pictures.length, 2);
  const none = await of(NaN, NaN);
  assert.deepEqual([none.plain, none.pictures.length], ["f64[1, 2, 1], with 2 NaN", 1]);
  const large = Tensor.from(gpu, Uint32Array.of(2 ** 24 + 1, 2 ** 32 - 1), [2, 1]);
  assert.equal((await drawn(large)).plain, "u32[2, 1] from 16777217 to 4294967295");
  const empty = await shown(show(Tensor.zeros(gpu, f32, [0, 3])));
  assert.equal(empty["text/plain"], "Tensor: f32[0, 3] is empty");
});

deviceTest("a large tensor is reduced to the means of its finite elements", async (gpu) => {
  // In cells of three: 0, then 1 beside a NaN, then 2, no number, an infinity, and last one alone.
  const values = new Float64Array(2 * 1501);
  values.set([-1, 0, 1, NaN, 0.5, 1.5, 2, 2, 2, NaN, NaN, Infinity, Infinity, Infinity, Infinity]);
  values[3001] = 2;
  const tensor = Tensor.from(gpu, values, [2, 1501]);
  tensor.read = () => assert.fail("It was read whole");
  const { row, image, plain } = await drawn(tensor);
  assert.deepEqual([image.width, image.height], [501, 2]);
  assert.deepEqual(row(0).slice(0, 6), [LOW, MIDDLE, HIGH, GREY, RED, LOW]);
  assert.deepEqual(row(1).slice(-2), [LOW, HIGH]);
  assert.equal(plain, "f64[2, 1501] from -1 to 2, with 3 NaN, 4 infinite; means of 1 by 3");

  for (const value of [0.1, Number.MAX_VALUE]) {
    const constant = Tensor.zeros(gpu, f64, [1625, 1]);
    constant.buffer.fill(value);
    const { image } = await drawn(constant);
    assert.equal(new Set(image.bytes()).size, 3, "a constant has a pattern");
  }
});

gpuTest("a very large tensor is drawn, and so are very thin ones", async (gpu) => {
  for (const shape of [[16384, 16384], [1, 2 ** 28], [2 ** 28, 1]]) {
    using tensor = Tensor.zeros(gpu, u8, shape);
    tensor.buffer.view(2 ** 27).fill(200);
    const { image } = await drawn(tensor);
    const corners = [pixelAt(image, 0, 0), pixelAt(image, image.width - 1, image.height - 1)];
    assert.deepEqual(corners, [LOW, HIGH]);
  }
});

Deno.test("a matrix of any size fits the page, and can be seen", () => {
  const lengths = [1, 2, 47, 48, 49, 97, 384, 540, 541, 720, 721, 1080, 1920, 10_007, 2 ** 31 - 1];
  for (const rows of lengths) {
    for (const columns of lengths) {
      sidesOf(rows, columns).forEach(({ length, step, cells, pixels }, axis) => {
        const fits = pixels >= 48 && pixels <= (axis ? 720 : 540) && pixels % cells === 0;
        assert.ok(fits && cells === Math.ceil(length / step), `${rows} by ${columns}`);
      });
    }
  }
  assert.deepEqual(sidesOf(1080, 1920).map(({ pixels }) => pixels), [360, 640]);
});

deviceTest("a tensor with colour channels is a picture, with no scale", async (gpu) => {
  const bytes = await drawn(Tensor.from(gpu, Uint8Array.of(1, 2, 3, 4, 5, 6), [1, 2, 3]));
  assert.deepEqual([bytes.row(0), bytes.pictures.length], [[[1, 2, 3], [4, 5, 6]], 1]);
  const floats = Tensor.from(gpu, Float32Array.of(NaN, 0.2, 2, 1), [1, 1, 4]);
  assert.deepEqual((await drawn(floats)).row(0), [[0, 51, 255, 255]]);
  assert.deepEqual((await drawn(floats, { range: [0, 5] })).row(0), [[0, 10, 102, 255]]);
  const wide = Tensor.generate(gpu, u8, [1, 1000, 3], (_, x, channel) => x % 2 * 100 + channel);
  assert.deepEqual((await drawn(wide)).row(0), Array(500).fill([50, 51, 52]));
});

deviceTest("show says what is wrong with what it is given", async (gpu) => {
  const zeros = (...shape: number[]) => Tensor.zeros(gpu, f32, shape);
  assert.throws(() => show([[1]] as never), /^TypeError: .*an array of 1: give a Tensor/);
  assert.throws(() => show(Promise.resolve() as never), /a Promise: await it/);
  assert.throws(() => show(zeros(5)), /^RangeError: Cannot show \[5\].*Use plot/);
  assert.throws(() => show(zeros(3, 5, 5)), /^RangeError: Cannot show \[3, 5, 5\].*transpose/);
  assert.throws(() => show(zeros(1, 1), { range: [1, 1] }), /^RangeError: .*range must be two/);
  assert.throws(() => show(zeros(1, 1), { titel: "" } as never), /no option "titel"/);
  const gone = zeros(2, 2);
  gone.dispose();
  await assert.rejects(show(gone).render(), /disposed/);
});
