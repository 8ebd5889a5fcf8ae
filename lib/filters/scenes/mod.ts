import { declareOptions } from "../../base/options.ts";
import { i32 } from "../../cuda/types/parameters.ts";
import type { DeviceFrame } from "../../image/device_frame.ts";
import type { Frame } from "../../image/frame.ts";
import { cellMeans, type Grid } from "../brightness/grid.ts";
import { sumCells } from "../brightness/reference.ts";
import type { Flow, Lease } from "../stage.ts";
import type { Step } from "../step.ts";
import { CutFinder } from "./cut_finder.ts";
import { thumbnailGrid } from "./thumbnail.ts";

const checkNoOptions = declareOptions<object>({});

/**
 * Sets `sceneCut` in the facts of each frame: true for the first frame after a cut, and false for
 * the rest, the clip's first included. Flashes, fades and dissolves are not cuts. The report counts
 * them as "scene cuts".
 *
 * @example
 * ```ts
 * import { Frame } from "@weft/cuda/image";
 * import { markCuts, videoOf } from "@weft/cuda/video";
 *
 * const format = { width: 16, height: 16, pixelFormat: "gray" } as const;
 * const clip = [0, 0, 200].map((code) => Frame.fromBytes(format, new Uint8Array(256).fill(code)));
 * for await (const { facts } of videoOf(clip).pipe(markCuts())) {
 *   if (facts.sceneCut) console.log(facts.time); // 0.08
 * }
 * ```
 *
 * @throws {TypeError} If it is given an option, of which it has none.
 */
export function markCuts(options: Record<string, never> = {}): Step {
  checkNoOptions("mark cuts", options);
  return {
    name: "markCuts",
    plan(input) {
      const grid = thumbnailGrid(input);
      // The earlier field, so that the frame that is marked lies wholly in the new scene.
      const firstRow = ({ fieldOrder }: Frame | DeviceFrame): number =>
        fieldOrder === "bff" ? grid.rowStep - 1 : 0;
      return {
        output: input,
        stageOnCpu(flow) {
          async function* summed(): AsyncGenerator<[Lease<Frame>, Int32Array]> {
            for await (const lease of flow.inputs) {
              yield [lease, sumCells(lease.frame, grid, firstRow(lease.frame))];
            }
          }
          return marked(flow, grid, summed());
        },
        async *stageOnGpu(flow) {
          const { inputs, gpu, resources, readBack } = flow;
          const { launchCellSums } = await import("../brightness/launch.ts");
          const sums = resources.use(gpu.alloc(i32, grid.columns * grid.rows));
          yield* marked(
            flow,
            grid,
            readBack(inputs, ({ frame }) => {
              launchCellSums(frame, grid, sums, gpu.stream, firstRow(frame));
              return sums;
            }),
          );
        },
      };
    },
  };
}

/** The frames, each held until enough later ones have been seen to judge it. */
async function* marked<F extends Frame | DeviceFrame>(
  { inputs: { format }, count }: Flow<F>,
  grid: Grid,
  summed: AsyncIterable<[Lease<F>, Int32Array]>,
): AsyncGenerator<Lease<F>> {
  const finder = new CutFinder(format.rate), waiting: Lease<F>[] = [];
  let judged = 0;
  const judgeOldest = (): Lease<F> => {
    const lease = waiting.shift()!, sceneCut = finder.isCut(judged++);
    lease.frame.facts = { ...lease.frame.facts, sceneCut };
    count("scene cuts", sceneCut ? 1 : 0);
    return lease;
  };
  for await (const [lease, sums] of summed) {
    finder.add({ columns: grid.columns, rows: grid.rows, cells: cellMeans(format, grid, sums) });
    if (waiting.push(lease) > finder.lookahead) yield judgeOldest();
  }
  while (waiting.length > 0) yield judgeOldest();
}
