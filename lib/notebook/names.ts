// What captions call formats, clips and tensors.
import { basename } from "node:path";
import { isHdr } from "../image/assumed_tags.ts";
import { describeShape, type FrameFormat, isInterlaced } from "../image/format.ts";
import { showShape } from "../tensor/shape.ts";
import type { Tensor } from "../tensor/tensor.ts";
import { recipeOf } from "../video/recipe.ts";
import type { Video } from "../video/video.ts";

/** Such as "720x576 yuv420p, top field first". */
export function describeFormat(format: FrameFormat): string {
  const { fieldOrder, transfer } = format;
  const scan = { tff: "top field first", bff: "bottom field first", mixed: "mixed field order" };
  return [
    describeShape(format),
    isInterlaced(format) && scan[fieldOrder as keyof typeof scan],
    (isHdr(transfer) || transfer === "linear") && transfer,
  ].filter(Boolean).join(", ");
}

/** Such as "tape.mkv → deinterlace → resize". */
export function describeClip(video: Video): string {
  const { source, steps } = recipeOf(video);
  return [basename(source.path ?? "Clip"), ...steps.map(({ name }) => name)].join(" → ");
}

/** Such as "f32[3, 4]". */
export function describeTensor({ type, shape }: Tensor): string {
  return type.name + showShape(shape);
}
