import type { FrameFacts } from "../../image/facts.ts";
import type { DeciderSettings, InputFrame } from "./decider.ts";

// How long a frame lasts, in frames of the film.
/** With hard telecine. Soft telecine's last 0.8 and 1.2 in turn. */
const USUAL_LENGTH = { "3:2": 0.8, "2:2": 1 } as const;
/** From this on, it can only be a whole picture. */
const LEAST_WHOLE = 0.9;
/** Above this, it is held over a gap. */
const LONGEST = 1.3;

/** What a frame's facts, and those of the one before, say of its fields. */
export function describeInput(
  { time, duration, fieldOrder, repeatsField }: FrameFacts,
  previous: FrameFacts | undefined,
  { pulldown, period }: DeciderSettings,
): InputFrame {
  if (duration > LONGEST * period) duration = USUAL_LENGTH[pulldown] * period;
  // Soft telecine flags every other frame.
  const isSoft = repeatsField || (previous?.repeatsField && fieldOrder === "progressive");
  const isWhole = pulldown === "3:2" && (isSoft || duration > LEAST_WHOLE * period);
  return { time, duration, marked: fieldOrder === "bff" ? "bff" : "tff", isWhole };
}
