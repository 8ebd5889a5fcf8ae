import { frameRange, rangeSpan, type TimeSpan } from "../../base/span.ts";
import { Frame } from "../../image/frame.ts";
import type { Clip } from "../clip.ts";
import { DamagedInputError } from "../frame_stream.ts";
import type { LookAhead } from "../look_ahead.ts";
import { type AnalysisOptions, FieldAnalysis, type FieldFinding } from "./analysis.ts";

const BURST_FRAMES = 30;
// Captures often open on black, bars or titles, so other places have a say too.
const PLACES = [0, 0.5, 0.25, 0.75, 1];
const ENOUGH_AGREEING = 15;

/** Looks at runs of frames across a clip, or a span of it, until it is sure of interlacing. */
export async function surveyFields(
  clip: Clip,
  span?: TimeSpan,
  options?: AnalysisOptions,
): Promise<FieldFinding> {
  const { format } = clip;
  const { first, count } = frameRange(span, format.rate);
  const length = Math.min(count, (clip.frameCount ?? Infinity) - first);
  const whole = BURST_FRAMES * PLACES.length;
  const bursts = clip.seekable && length > whole && length < Infinity
    ? PLACES.map((place) => ({
      first: first + Math.min(Math.floor(place * length), length - BURST_FRAMES),
      count: BURST_FRAMES,
    }))
    : [{ first, count: Math.min(count, whole) }];

  const analysis = new FieldAnalysis(format, options);
  let frame;
  for (const burst of bursts) {
    try {
      await using source = await clip.open(rangeSpan(burst, format.rate));
      frame ??= Frame.alloc(format);
      analysis.cut();
      while (await source.read(frame)) analysis.add(frame);
    } catch (error) {
      // The job itself reports damage when it gets there.
      if (!(error instanceof DamagedInputError)) throw error;
    }
    const { sure, order } = analysis.finding();
    if (sure && order !== "progressive") break;
  }
  return analysis.finding();
}

/** Looks at a source's first frames, which stay there to be read, until it has seen enough. */
export async function surveyOpening(
  frames: LookAhead,
  mostFrames = Infinity,
  options?: AnalysisOptions,
): Promise<FieldFinding> {
  const analysis = new FieldAnalysis(frames.format, options);
  let seen = 0;
  for await (const frame of frames.opening()) {
    analysis.add(frame);
    if (++seen >= mostFrames || analysis.finding().agreeing >= ENOUGH_AGREEING) break;
  }
  return analysis.finding();
}
