import type { FieldOrder } from "../../image/format.ts";
import { type FrameSource, inTurn } from "../frame_stream.ts";
import type { LookAhead } from "../look_ahead.ts";
import { FieldAnalysis, type Vote } from "./analysis.ts";

// It takes this many combed frames in a row to overrule a flag, away from interlaced frames.
const VOTES_AHEAD = 3;

/**
 * Passes on the frames of a recording that changes, and marks as interlaced those that plainly comb
 * though their flag says otherwise. Encoders flag a frame by how they chose to code it, and a file
 * that was joined from parts may have no flags at all.
 */
export function following(frames: LookAhead): Pick<FrameSource, "read"> {
  const analysis = new FieldAnalysis(frames.format, { isStrict: true });
  /** What each frame from the current one on shows beside the next. */
  const votes: Vote[] = [];
  /** The order of the interlaced part that the last frame may belong to. */
  let order: FieldOrder | undefined;
  /** Whether the last frame combed beside this one. */
  let wasCombed = false;

  return inTurn(async (into) => {
    votes.shift();
    if (!await frames.read(into)) return false;
    const { fieldOrder, repeatsField } = into.facts;
    if (fieldOrder === "tff" || fieldOrder === "bff" || repeatsField) {
      [order, wasCombed] = [repeatsField ? undefined : fieldOrder, false];
      return true;
    }

    if (votes.length === 0) {
      analysis.cut();
      analysis.add(into);
    }
    for (let next; votes.length < VOTES_AHEAD && (next = await frames.peek(votes.length));) {
      votes.push(analysis.add(next));
    }
    const nearest = votes.find(Boolean);
    const isRun = votes.length === VOTES_AHEAD && votes.every((vote) => vote === nearest);
    if (isRun && nearest && nearest !== "progressive") order = nearest;
    const combs = order !== undefined && nearest === order;
    into.fieldOrder = combs || wasCombed ? order! : "progressive";
    wasCombed = combs && votes[0] === order;
    if (nearest === "progressive") order = undefined;
    return true;
  });
}
