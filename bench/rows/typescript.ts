import {
  type Context,
  type DeviceBuffer,
  f32,
  type Fields,
  i32,
  type LaunchOptions,
  type TypeScriptKernel,
} from "../../mod.ts";
import {
  LIBRARY_FUNCTIONS,
  sampleArguments,
  worstError,
  worstSingleError,
} from "../math_functions.ts";
import type { Measurement, Row } from "../row.ts";
import { graphMicros } from "../timing.ts";
import { firstResultRow } from "./first_result.ts";
import { mandelbrot, matmul, noise, saxpy, stencil, TILE } from "./typescript_kernels.ts";

const TWINS = new URL("../baselines/typescript_twins.cu", import.meta.url);
const SIDE = 8192;

interface Work {
  readonly ours: Pick<TypeScriptKernel, "parameters"> & {
    launch(args: never, shape: LaunchOptions): void;
  };
  /** The arguments, with `out` as the buffer that is written. */
  args(out: DeviceBuffer): object;
  readonly out: DeviceBuffer;
  readonly shape: LaunchOptions;
  /** The block that C gets, where the shape leaves it open. Weft picks the same. */
  readonly block?: readonly number[];
  /** The share of outputs that may differ by more than rounding. */
  readonly chaotic?: number;
  readonly bytes?: number;
}

function twinRow(
  id: string,
  entry: string,
  bar: number,
  setUp: (random: (length: number) => DeviceBuffer, gpu: Context) => Work,
): Row {
  return {
    id,
    baseline: "CUDA C",
    bar,
    async onGpu({ gpu, copyRate }): Promise<Measurement> {
      using resources = new DisposableStack();
      let seed = 0;
      const { ours, args, out, shape, block, chaotic = 0, bytes } = setUp((length) => {
        const out = resources.use(gpu.alloc(f32, length));
        noise.launch({ out, seed: seed++ }, { threads: length });
        return out;
      }, gpu);
      const module = resources.use(
        gpu.compile(Deno.readTextFileSync(TWINS), { defines: { TILE } }),
      );
      const twin = module.kernel(entry, ours.parameters as Fields);
      const theirOut = resources.use(resources.use(out).slice());
      const runOurs = () => ours.launch(args(out) as never, shape);
      const runTheirs = () => twin.launch(args(theirOut) as never, { block, ...shape });
      runOurs();
      runTheirs();
      const [actual, expected] = await Promise.all(
        [out, theirOut].map((it) => it.read()),
      ) as Float32Array[];
      const wrong = actual!.reduce(
        (count, value, i) => count + +!(Math.abs(value - expected![i]!) <= 1e-6 * expected![i]!),
        0,
      );
      if (wrong > chaotic * out.length) {
        throw new Error(`${wrong} of ${out.length} outputs differ from C's`);
      }
      return {
        micros: await graphMicros(gpu, runOurs),
        baselineMicros: await graphMicros(gpu, runTheirs),
        floorMicros: bytes && bytes / copyRate,
      };
    },
  };
}

async function mathErrors(gpu: Context): Promise<Measurement> {
  const lines = [];
  const samples = (width: "f32" | "f64") =>
    [1, 2].map((seed) => sampleArguments(width, 2 ** 19, seed)) as [number[], number[]];
  const [singles, doubles] = [samples("f32"), samples("f64")];
  for (const name of LIBRARY_FUNCTIONS) {
    const sampled = (await worstError(gpu, name, "f32", ...singles)).ulps;
    const single = Math[name].length === 1
      ? Math.max(sampled, await worstSingleError(gpu, name))
      : sampled;
    const double = (await worstError(gpu, name, "f64", ...doubles)).ulps;
    if (!(Math.max(single, double) <= 4)) Deno.exitCode = 1;
    lines.push(`\n  ${name}: ${single.toFixed(2)} ulp in f32, ${double} in f64`);
  }
  return { note: lines.join("") };
}

export const rows: readonly Row[] = [
  twinRow("ts-saxpy", "saxpy", 0.9, (random) => {
    const n = SIDE * SIDE, x = random(n);
    return {
      ours: saxpy,
      args: (y) => ({ a: 2, x, y, n }),
      out: random(n),
      shape: { threads: n },
      block: [256],
      bytes: 12 * n,
    };
  }),
  twinRow("ts-stencil", "stencil", 0.9, (random) => {
    const from = random(SIDE * SIDE), shape = { threads: [SIDE, SIDE] };
    return {
      ours: stencil,
      args: (to) => ({ from, to, n: SIDE }),
      out: random(from.length),
      shape,
      block: [32, 8],
      bytes: 8 * from.length,
    };
  }),
  twinRow("ts-mandelbrot", "mandelbrot", 0.9, (_, gpu) => {
    const n = 4096, out = gpu.alloc(i32, n * n).fill(-1);
    // The compilers fuse different products, and near the set's edge that changes the count.
    return {
      ours: mandelbrot,
      args: (counts) => ({ counts, n, limit: 500 }),
      out,
      shape: { threads: [n, n] },
      block: [32, 8],
      chaotic: 0.005,
    };
  }),
  twinRow("ts-matmul-tiled", "matmul", 0.8, (random) => {
    const n = 2048, [a, b] = [random(n * n), random(n * n)];
    return {
      ours: matmul,
      args: (c) => ({ a, b, c, n }),
      out: random(n * n),
      shape: { grid: [n / TILE, n / TILE], block: [TILE, TILE] },
    };
  }),
  firstResultRow("ts-first-launch", "kernel", "Numba", 60),
  { id: "math-errors", slow: true, onGpu: ({ gpu }) => mathErrors(gpu) },
];
