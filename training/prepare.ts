// Cuts and scales the footage: `deno run -A training/prepare.ts CLONES FOOTAGE`.
// CLONES holds a clone of each repository, as OWNER/NAME.
import { join } from "node:path";
import { ffmpeg } from "./footage.ts";
import { type Excerpt, SCORING, TRAINING } from "./sources.ts";

const [clones, footage] = Deno.args as [string, string];

async function cut(excerpt: Excerpt, name: string, quantiser: number): Promise<void> {
  const { repository, path, first = 0, frames, height } = excerpt;
  const filters = [
    `trim=start_frame=${first}`,
    ...height ? [`scale=-4:${height}:flags=lanczos`] : [],
    "crop=floor(iw/4)*4:floor(ih/4)*4",
  ];
  await ffmpeg([
    ...path.includes("%") ? ["-start_number_range", "100"] : [],
    ...["-i", join(clones, repository, path), "-an", "-vf", filters.join(",")],
    ...["-frames:v", `${frames}`, "-fps_mode", "passthrough", "-pix_fmt", "yuv420p"],
    // Equal quantisers for every kind of frame, so that quality does not pulse.
    ...["-c:v", "libx264", "-qp", `${quantiser}`, "-x264-params", "ipratio=1:pbratio=1:psy=0"],
    ...["-y", join(footage, `${name}.mkv`)],
  ]);
}

for (const folder of ["training", "scoring"]) {
  await Deno.mkdir(join(footage, folder), { recursive: true });
}
for (const [index, excerpt] of TRAINING.entries()) await cut(excerpt, `training/${index}`, 11);
for (const [name, [excerpt]] of Object.entries(SCORING)) await cut(excerpt!, `scoring/${name}`, 0);
