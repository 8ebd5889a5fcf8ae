import { SILENT } from "../base/log.ts";
import { describeSides, markedSides } from "../filters/borders/inside.ts";
import { surveyBorders } from "../filters/borders/survey.ts";
import type { Step } from "../filters/step.ts";
import type { Clip } from "../io/clip.ts";
import type { OpenOptions } from "../video/options.ts";
import { openVideo } from "../video/video.ts";
import type { Fact } from "./info.ts";

/** The black borders of a file, from the frames that `--crop auto` would look at. */
export async function borderFact(clip: Clip, path: string, options: OpenOptions): Promise<Fact> {
  if (!clip.seekable) return ["Borders", "not looked for, since a pipe is read only once"];
  let words = "";
  const unchanged: Step = { name: "borders", plan: (input) => ({ output: input }) };
  // Fields matter only to whether a clip is turned upright, and are slow to examine a second time.
  const fieldOrder = clip.origin?.turn ? "auto" : "progressive";
  await openVideo(path, { ...options, fieldOrder }).pipe({
    ...unchanged,
    async surveyClip(survey): Promise<Step> {
      const finding = await surveyBorders(survey), { bars, usual } = finding;
      words = [
        describeSides(bars),
        markedSides(finding) && `with subtitles or a logo at the ${markedSides(finding)}`,
        usual && `most frames have ${describeSides(usual)}`,
      ].filter(Boolean).join("; ");
      return unchanged;
    },
  }).info({ log: SILENT });
  return ["Borders", words];
}
