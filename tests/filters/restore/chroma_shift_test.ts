import { Frame, type FrameFormat } from "../../../lib/image/mod.ts";
import { shiftChroma } from "../../../lib/video/mod.ts";
import { assert } from "../../support/assert.ts";
import { assertSameFrame, frameOf } from "../../support/frames.ts";
import { runReference, stepTest } from "../../support/steps.ts";

const FORMAT: FrameFormat = { width: 16, height: 16, pixelFormat: "yuv420p" };
const within = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

stepTest("whole shifts move only the colour, and repeat the edge", async (run) => {
  for (const [pixelFormat, scale] of [["yuv420p", 1], ["p010", 64]] as const) {
    const moved = (right: number, down: number) =>
      frameOf(
        { ...FORMAT, pixelFormat },
        (x, y, plane, channel) =>
          scale * (plane === 0
            ? x + y
            : 50 * (plane + channel) + within(x - right, 0, 7) + 9 * within(y - down, 0, 7)),
      );
    const [made] = await run(shiftChroma({ x: 4, y: -2 }), [moved(0, 0)]);
    assertSameFrame(made!, moved(2, -1));
  }
});

stepTest("a fraction of a sample is interpolated", async (run) => {
  const ramp = frameOf(FORMAT, (x, y) => 10 * x + 8 * y);
  const [made] = await run(shiftChroma({ x: 1, y: -1 }), [ramp]);
  assert.equal(made!.planes[1]!.data[8 * 3 + 4], 10 * 3.5 + 8 * 3.5);
});

stepTest("the fields of an interlaced frame are moved apart", async (run) => {
  const format = { ...FORMAT, pixelFormat: "yuv422p", fieldOrder: "tff" } as const;
  const combed = frameOf(format, (_, y) => y % 2 * 100);
  assertSameFrame((await run(shiftChroma({ y: 1 }), [combed]))[0]!, combed);
  const stairs = (down: number) =>
    frameOf(format, (_, y, plane) => plane === 0 ? 0 : 9 * (y < down ? y : y - down));
  assertSameFrame((await run(shiftChroma({ y: 2 }), [stairs(0)]))[0]!, stairs(2));
});

Deno.test("frames without chroma, and wrong distances, are refused", async () => {
  const rgb = Frame.alloc({ ...FORMAT, pixelFormat: "rgb24" });
  await assert.rejects(runReference(shiftChroma({ x: 1 }), [rgb]), /only YCbCr has chroma/);
  assert.throws(() => shiftChroma({ x: NaN }), /from -256 to 256/);
});
