import {
  applyMatrix,
  diagonal,
  IDENTITY,
  invert,
  type Matrix3,
  multiply,
} from "../../../lib/image/colour/matrix3.ts";
import { MATRICES, PRIMARIES } from "../../../lib/image/colour/names.ts";
import { primariesMatrix, rgbToXyz } from "../../../lib/image/colour/primaries.ts";
import { codeScales, rgbToYPbPr, yPbPrToRgb } from "../../../lib/image/colour/ycbcr.ts";
import type { Matrix, Range } from "../../../lib/image/format.ts";
import { assert } from "../../support/assert.ts";
import { assertClose } from "../../support/colour.ts";

Deno.test("each matrix from YPbPr undoes the one to it", () => {
  for (const matrix of MATRICES) {
    assertClose(multiply(yPbPrToRgb(matrix), rgbToYPbPr(matrix)).flat(), IDENTITY.flat(), 1e-15);
  }
});

Deno.test("the luminance of 709's and 2020's primaries is their Kr, Kg and Kb", () => {
  for (const name of ["709", "2020"] as const) {
    assertClose(rgbToXyz(name)[1], rgbToYPbPr(name)[0], 5e-5);
  }
});

Deno.test("white stays white between any primaries", () => {
  for (const from of PRIMARIES) {
    for (const to of PRIMARIES) {
      assertClose(applyMatrix(primariesMatrix(from, to), [1, 1, 1]), [1, 1, 1], 1e-12);
    }
  }
});

Deno.test("unknown primaries are refused, even on both sides", () => {
  const unknown = "xyz" as never;
  for (const [from, to] of [[unknown, "709"], ["709", unknown], [unknown, unknown]] as const) {
    assert.throws(() => primariesMatrix(from, to), { name: "TypeError", message: /"xyz"/ });
  }
});

/** From R'G'B' that spans 0 to `white`, to 8-bit codes less their offsets. */
function toCodes(matrix: Matrix, range: Range, white: number): Matrix3 {
  const { luma, chroma } = codeScales(range, 8);
  return multiply(
    diagonal([luma.span / white, chroma.span / white, chroma.span / white]),
    rgbToYPbPr(matrix),
  );
}

// The constant tables that come with the original kernels: the name, the derived matrix, the table,
// and its worst error in 8-bit codes, where that is not under 0.001.
// deno-fmt-ignore
const ORIGINAL_TABLES: [string, Matrix3, number[], number?][] = [
  ["RGB32f_To_601YPbPr", rgbToYPbPr("601"), [0.299, 0.587, 0.114, -0.168736, -0.331264, 0.5, 0.5, -0.418688, -0.081312]],
  ["601YPbPr_To_RGB32f", yPbPrToRgb("601"), [1, 0, 1.402, 1, -0.344136, -0.714136, 1, 1.772, 0]],
  ["RGB32f_To_601YCbCr", toCodes("601", "limited", 1), [65.481, 128.553, 24.966, -37.797, -74.203, 112, 112, -93.786, -18.214]],
  ["601YCbCr_To_RGB32f", invert(toCodes("601", "limited", 1)), [0.00456621, 0, 0.00625893, 0.00456621, -0.00153396, -0.00318811, 0.00456621, 0.00791071, 0], 0.07],
  ["RGB8u_To_601YCbCr", toCodes("601", "limited", 255), [0.256789, 0.504129, 0.0979062, -0.148223, -0.290992, 0.439215, 0.439215, -0.367789, -0.0714258]],
  ["601YCbCr_To_RGB8u", invert(toCodes("601", "limited", 255)), [1.16438, 0, 1.59603, 1.16438, -0.391762, -0.812969, 1.16438, 2.01723, 0]],
  ["RGB8u_To_601YCbCrFullRange", toCodes("601", "full", 255), [0.299, 0.587, 0.114, -0.168074, -0.329965, 0.498039, 0.498039, -0.417047, -0.0809922], 0.5],
  ["601YCbCrFullRange_To_RGB8u", invert(toCodes("601", "full", 255)), [1, 0, 1.39652, 1, -0.342793, -0.711348, 1, 1.76508, 0], 0.89],
  ["RGB32f_To_601YCbCrFullRange", toCodes("601", "full", 1), [76.245, 149.685, 29.07, -42.859, -84.141, 127, 127, -106.347, -20.653], 0.5],
  ["601YCbCrFullRange_To_RGB32f", invert(toCodes("601", "full", 1)), [0.00392157, 0, 0.00547656, 0.00392157, -0.00134429, -0.0027896, 0.00392157, 0.00692187, 0], 0.89],
  ["RGB32f_To_709YPbPr", rgbToYPbPr("709"), [0.2126, 0.7152, 0.0722, -0.114572, -0.385428, 0.5, 0.5, -0.454153, -0.045847]],
  ["709YPbPr_To_RGB32f", yPbPrToRgb("709"), [1, 0, 1.5748, 1, -0.187324, -0.468124, 1, 1.8556, 0]],
  ["RGB32f_To_709YCbCr", toCodes("709", "limited", 1), [46.559, 156.629, 15.812, -25.664, -86.336, 112, 112, -101.73, -10.27]],
  ["709YCbCr_To_RGB32f", invert(toCodes("709", "limited", 1)), [0.00456621, 0, 0.00703036, 0.00456621, -0.00083627, -0.00208984, 0.00456621, 0.00828393, 0]],
  ["709YCbCrFullRange_To_RGB32f", invert(toCodes("709", "full", 1)), [0.00392157, 0, 0.00615157, 0.00392157, -0.00073174, -0.00182861, 0.00392157, 0.00724844, 0], 0.93],
  ["RGB8u_To_709YCbCr", toCodes("709", "limited", 255), [0.182586, 0.61423, 0.0620078, -0.100645, -0.33857, 0.439215, 0.439215, -0.398941, -0.0402734]],
  ["709YCbCr_To_RGB8u", invert(toCodes("709", "limited", 255)), [1.16438, 0, 1.79274, 1.16438, -0.21325, -0.53291, 1.16438, 2.1124, 0]],
  ["709YCbCr_To_601YCbCr", multiply(toCodes("601", "limited", 1), invert(toCodes("709", "limited", 1))), [1, 0.099312, 0.1917, 0, 0.989854, -0.110653, 0, -0.072453, 0.983398]],
  ["601YCbCr_To_709YCbCr", multiply(toCodes("709", "limited", 1), invert(toCodes("601", "limited", 1))), [1, -0.11555, -0.207938, 0, 1.01864, 0.114618, 0, 0.075049, 1.02533]],
];

/** The ends of each input's span. The error is linear, so it is worst at one of their corners. */
function inputSpans(source: string): number[][] {
  if (source.startsWith("RGB")) return Array(3).fill([0, source === "RGB8u" ? 255 : 1]);
  const [luma, low, high] = source.endsWith("YPbPr")
    ? [1, -0.5, 0.5]
    : source.endsWith("FullRange")
    ? [255, -128, 127]
    : [219, -112, 112];
  return [[0, luma], [low, high], [low, high]];
}

Deno.test("six of the original tables are off, by up to 0.93 of a code, and thirteen are right", () => {
  for (const [name, derived, table, expected = 0] of ORIGINAL_TABLES) {
    const [source, target] = name.split("_To_") as [string, string];
    const spans = inputSpans(source);
    const worst = Math.max(
      ...derived.flatMap((row, r) =>
        [Math.min, Math.max].map((pick) =>
          Math.abs(row.reduce(
            (sum, value, c) =>
              sum + pick(...spans[c]!.map((end) => end * (table[3 * r + c]! - value))),
            0,
          ))
        )
      ),
    );
    const codes = /RGB32f|YPbPr/.test(target) ? 255 * worst : worst;
    // The tables are quoted here to six digits, which alone is worth 0.0015 of a code.
    assertClose([codes], [expected], expected ? 0.005 : 0.0015, name);
  }
  assert.equal(ORIGINAL_TABLES.filter(([, , , error]) => error).length, 6);
});
