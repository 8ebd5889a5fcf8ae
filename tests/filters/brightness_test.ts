import { i32 } from "../../lib/cuda/types/parameters.ts";
import { cellMeans, type Grid, MAX_CELL_WIDTH } from "../../lib/filters/brightness/grid.ts";
import { launchCellSums } from "../../lib/filters/brightness/launch.ts";
import { sumCells } from "../../lib/filters/brightness/reference.ts";
import type { PixelFormat } from "../../lib/image/pixel_format.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { frameOf, randomFrame, withJunkPadding } from "../support/frames.ts";
import { Random } from "../support/random.ts";
import { uploadAmongJunk } from "../support/upload.ts";

Deno.test("a cell's brightness is in 8-bit codes above black, whatever the format", () => {
  const grid: Grid = { columns: 2, rows: 1, cellWidth: 3, cellHeight: 2, rowStep: 1 };
  const codes: [PixelFormat, black: number, grey: number][] = [
    ["yuv420p", 16, 67],
    ["yuv422p9", 32, 134],
    ["p010", 16 << 8, 67 << 8],
    ["gray12", 0, 51 << 4],
    ["bgra", 0, 51],
    ["rgbf32", -1, 0.2],
  ];
  for (const [pixelFormat, black, grey] of codes) {
    const frame = frameOf({ width: 7, height: 3, pixelFormat }, (x) => x < 3 ? black : grey);
    assert.deepEqual(
      [...cellMeans(frame.format, grid, sumCells(frame, grid))],
      [0, 51],
      pixelFormat,
    );
  }
});

deviceTest("the kernel's sums of brightness are the CPU's", async (gpu) => {
  const random = new Random(1);
  const cases: [PixelFormat, Grid][] = [
    ["yuv420p", { columns: 75, rows: 2, cellWidth: 7, cellHeight: 5, rowStep: 2 }],
    ["nv12", { columns: 515, rows: 1, cellWidth: 1, cellHeight: 35, rowStep: 1 }],
    ["gray", { columns: 3, rows: 3, cellWidth: MAX_CELL_WIDTH, cellHeight: 1, rowStep: 1 }],
    ["p010", { columns: 3, rows: 2, cellWidth: MAX_CELL_WIDTH - 1, cellHeight: 2, rowStep: 2 }],
    ["rgb24", { columns: 90, rows: 2, cellWidth: 3, cellHeight: 3, rowStep: 1 }],
    ["rgba64", { columns: 9, rows: 2, cellWidth: 11, cellHeight: 1, rowStep: 1 }],
    ["rgbf16", { columns: 9, rows: 2, cellWidth: 5, cellHeight: 2, rowStep: 1 }],
    ["bgraf32", { columns: 9, rows: 2, cellWidth: 5, cellHeight: 2, rowStep: 1 }],
  ];
  for (const [pixelFormat, grid] of cases) {
    const width = grid.columns * grid.cellWidth + random.int(0, 2), firstRow = grid.rowStep - 1;
    const height = grid.rows * grid.cellHeight * grid.rowStep;
    const frame = randomFrame({ width, height, pixelFormat }, random, "noise");
    if (frame.layout.float) frame.planes[0]!.data.set([NaN, -1, Infinity]);
    using copy = uploadAmongJunk(gpu, frame, random);
    using sums = gpu.alloc(i32, grid.columns * grid.rows).fill(-1);
    launchCellSums(copy, grid, sums, gpu.stream, firstRow);
    assert.deepEqual(
      await sums.read(),
      sumCells(withJunkPadding(frame, random), grid, firstRow),
      pixelFormat,
    );
  }
});
