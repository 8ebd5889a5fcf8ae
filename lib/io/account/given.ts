// What an output is asked to hold: the frames, and whatever of the input still belongs with them.
import { isHdr } from "../../image/assumed_tags.ts";
import type { FrameFormat } from "../../image/format.ts";
import { pixelTraits } from "../closest_format.ts";
import type { OutputOptions, OutputTarget } from "../output.ts";
import type { IccProfile } from "../pictures/icc_profile.ts";
import { canTurn, onItsSide } from "../sideways.ts";
import type { Wishes } from "./account.ts";
import type { Contents, Extra, ExtraKind } from "./contents.ts";

/** What is to be written. */
export interface Given extends Contents {
  /** The input's profile, if it still describes the frames. */
  readonly profile?: IccProfile;
  readonly wishes: Wishes;
}

// Nobody expects the rest, such as sound, of a single picture or of a pipe of frames.
const OF_PICTURES: readonly ExtraKind[] = [
  "other video",
  "pages",
  "unread",
  "profile",
  "bright light",
  "turn",
  "camera data",
];

/** Lists what `target` is given, when it is handed frames of `handed`. */
export function givenTo(target: OutputTarget, handed: FrameFormat, options: OutputOptions): Given {
  const { input, made = handed, preset } = options;
  const source = input?.format ?? made;
  const { turn, media } = input?.origin ?? {};
  const { isPicture, holdsOneFrame, direct } = target;
  const isTurned = canTurn(made, target);

  const isRelit = made.transfer !== source.transfer || made.primaries !== source.primaries;
  const stillApplies = ({ kind, isInTags }: Extra): boolean => {
    if (kind === "profile") return !(isInTags && isRelit);
    if (kind === "bright light") return !isHdr(made.transfer);
    if (kind !== "HDR levels" && kind !== "HDR scenes") return true;
    return made.transfer === source.transfer || isHdr(made.transfer);
  };
  const extras: Extra[] = [...input?.extras ?? [], ...options.extras ?? []].filter(stillApplies);
  if (turn && !isTurned) extras.push({ kind: "turn", name: "the rotation" });
  const isRgbClip = input && !input.still &&
    (media?.stored.family === "rgb" || pixelTraits(made.pixelFormat).family === "rgb");
  if (preset === "ffv1" && isRgbClip) {
    extras.push({ kind: "exact RGB", name: "the exact RGB values" });
  }

  // The command's own conversion goes straight to a format that the output takes.
  const isFitted = target.pixelFormatFor(source) === made.pixelFormat;
  const pixels = pixelTraits(made.pixelFormat);
  const format: FrameFormat = {
    ...turn?.sideways && isTurned ? onItsSide(made) : made,
    ...isFitted && { pixelFormat: source.pixelFormat },
    ...isPicture && { fieldOrder: "progressive" },
    // A profile is named in place of the tags that were read from it.
    ...extras.some(({ isInTags }) => isInTags) && { transfer: undefined, primaries: undefined },
  };
  const { profile } = input ?? {};
  return {
    format,
    extras: extras.filter(({ kind }) => !(holdsOneFrame || direct) || OF_PICTURES.includes(kind)),
    profile: !isRelit && profile?.family === pixelTraits(handed.pixelFormat).family
      ? profile
      : undefined,
    wishes: {
      // A step that drops the alpha says so itself.
      asksFor: (subject) => subject === "alpha" && (!pixels.alpha || input?.isOpaque === true),
      asked: options.asked,
      choseFormat: !isFitted && made.pixelFormat !== source.pixelFormat && pixels.family === "yuv",
    },
  };
}
