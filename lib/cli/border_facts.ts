import { describeSides, markedSides } from "../filters/borders/inside.ts";
import { surveyBorders } from "../filters/borders/survey.ts";
import type { Clip } from "../io/clip.ts";
import { sampleClip } from "../io/samples.ts";
import type { Fact } from "./info.ts";

// Fewer than `--crop auto` takes, since each starts a decoder and no long job follows.
const SAMPLES = 8;

/** The black borders of a file. */
export async function borderFact(clip: Clip): Promise<Fact> {
  if (!clip.seekable) return ["Borders", "not looked for, since a pipe is read only once"];
  const { format, frameCount: length } = clip;
  const finding = await surveyBorders(format, sampleClip(clip, format, { length, count: SAMPLES }));
  const { bars, usual } = finding;
  const words = [
    describeSides(bars),
    markedSides(finding) && `with subtitles or a logo at the ${markedSides(finding)}`,
    usual && `most frames have ${describeSides(usual)}`,
    length === undefined && "from the opening frames alone",
  ];
  return ["Borders", words.filter(Boolean).join("; ")];
}
