// WEFT_TEST_PYTHON names a Python that has NumPy.
import { f32, i32, Tensor } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { temporaryFolder } from "../support/folder.ts";
import { assertEqual, sample, upload } from "./support.ts";

const python = Deno.env.get("WEFT_TEST_PYTHON");

deviceTest("results are NumPy's", async (gpu) => {
  using folder = temporaryFolder();
  const [rows, columns] = gpu.emulated ? [9, 21] : [301, 1028];
  const inputs = {
    x: upload(gpu, sample(f32, [2, rows, columns], "wide", 1)).map(Math.abs),
    y: upload(gpu, sample(f32, [rows, columns], "wide", 2)).map(Math.abs),
    edges: upload(gpu, sample(f32, [rows, columns], "edges", 3)),
    whole: upload(gpu, sample(i32, [rows, columns], "wide", 4)),
  };
  for (const [name, tensor] of Object.entries(inputs)) {
    Deno.writeFileSync(folder.file(`${name}.npy`), await tensor.toNpy());
  }
  const args = [`${import.meta.dirname}/numpy_results.py`, folder.path];
  const { success, stderr } = await new Deno.Command(python!, { args }).output();
  assert.ok(success, new TextDecoder().decode(stderr));

  const { x, y, edges, whole } = inputs;
  const row = y.slice(0, 1).reshape([-1]);
  const results = {
    map: Tensor.map([x, row], (a, b) => 2 * a + b),
    sum: x.sum({ axis: 1 }),
    mean: whole.mean({ axis: 0 }),
    min: edges.min({ axis: -1 }),
    argmax: edges.argmax({ axis: 0 }),
    argmin: edges.argmin(),
    cumsum: whole.cumsum(),
    filter: await x.filter((value) => value > 100),
    argsort: edges.argsort(),
    sort: whole.toSorted(),
    take: x.take(Tensor.from(gpu, Int32Array.of(0, -1, 2, 2), [2, 2]), { axis: 1 }),
    histogram: x.histogram(37),
    histogramOfRange: whole.histogram({ range: [-1e9, 2e9] }),
    transpose: x.transpose(),
    slice: x.slice(3, -2, { axis: 2 }),
    matmul: x.matmul(y.transpose()),
    matrixByVector: x.matmul(row),
  };
  for (const [name, result] of Object.entries(results)) {
    const expected = Tensor.fromNpy(gpu, Deno.readFileSync(folder.file(`${name}.result.npy`)));
    const data = await expected.read() as Float64Array;
    await assertEqual(
      result,
      { type: expected.type, shape: expected.shape, data },
      /sum$|mat/.test(name) ? 1e-5 : 0,
    )
      .catch((cause) => assert.fail(`${name}: ${cause.message}`));
  }
}, { ignore: !python });
