// The structs of ptx/convert.cuh and its headers, and the values of their fixed members.
import {
  array,
  constPtr,
  f32,
  i32,
  i64,
  optional,
  struct,
  u16,
} from "../../cuda/types/parameters.ts";
import type { FrameFormat } from "../../image/format.ts";
import { pixelLayout } from "../../image/pixel_format.ts";
import { planeParam } from "../frame_params.ts";
import { MAX_PLANES } from "../plane_grid.ts";

/** `enum Columns` of ptx/run_reader.cuh. */
export const COLUMNS = { unread: 0, same: 1, doubled: 2, halved: 4, any: 8 } as const;

/** `enum Curve` of ptx/float_chain.cuh. */
export const CURVE = { none: 0, grade: 1, light: 2 } as const;

const SAMPLE_TYPES = ["u8", "u16", "f16", "f32"];

const layoutParam = struct({
  sample: i32,
  channels: i32,
  blueFirst: i32,
  shift: i32,
  highest: i32,
});

/** A value of `struct Layout`. */
export function layoutValue({ pixelFormat }: FrameFormat) {
  const { sample, planes, shift, depth, float } = pixelLayout(pixelFormat);
  return {
    sample: SAMPLE_TYPES.indexOf(sample),
    channels: planes.at(-1)!.channels.length,
    blueFirst: Number(planes[0]!.channels[0] === "b"),
    shift,
    highest: float ? 0 : 2 ** depth - 1,
  };
}

const readerParam = struct({
  plane: planeParam,
  rowTaps: optional(constPtr(u16)),
  columnTaps: optional(constPtr(i32)),
  tapCount: i32,
  columns: i32,
  weights: array(i32, 4),
});

/** The members of `struct Pass` that come before its arithmetic. */
export const passFields = {
  reads: array(readerParam, MAX_PLANES),
  writes: array(planeParam, MAX_PLANES),
  source: layoutParam,
  target: layoutParam,
  width: i32,
  height: i32,
  made: i32,
};

export const fixedMatrixParam = struct({
  weights: array(i32, 9),
  alphaWeight: i32,
  biases: array(i64, 4),
  shift: i32,
});

const lanes = array(f32, 4);

/** `struct Grade` of ptx/grade.cuh. */
export const gradeParam = struct({
  srcOffset: lanes,
  srcScale: lanes,
  dstOffset: lanes,
  dstScale: lanes,
  gamma: lanes,
});

const mixParam = struct({ matrix: array(f32, 9), alphaScale: f32, zeros: lanes, separate: i32 });

const lightParam = struct({
  decode: optional(constPtr(f32)),
  tone: optional(constPtr(f32)),
  primaries: array(f32, 9),
  luminance: array(f32, 3),
  sourceScale: f32,
  toneScale: f32,
  targetScale: f32,
  render: i32,
  unrender: i32,
  encode: i32,
  lift: f32,
  stretch: f32,
});

export const floatChainParam = struct({
  toRgb: mixParam,
  curve: i32,
  grade: gradeParam,
  light: lightParam,
  fromRgb: mixParam,
});
