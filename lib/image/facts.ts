import { declareOptions, flag, numberIn, required } from "../base/options.ts";
import { FORMAT_RULES } from "./check_format.ts";
import type { FieldOrder, FrameFormat } from "./format.ts";

/**
 * What is known of one frame, besides its pixels. The record is frozen, so to change a fact, give
 * the frame a new one. Steps hand on every member, and a script may declare more of its own.
 *
 * @example
 * ```ts
 * import { Frame } from "@weft/cuda/image";
 *
 * const frame = Frame.alloc({ width: 8, height: 8, pixelFormat: "gray" });
 * frame.facts = { ...frame.facts, sceneCut: true };
 * console.log(frame.clone().facts.sceneCut); // true
 * ```
 */
export interface FrameFacts {
  /** When it is shown, in seconds from the start of its clip. 0 for a frame that is in no clip. */
  readonly time: number;
  /** How many seconds it is shown for. 0 for a frame that is in no clip. */
  readonly duration: number;
  /** Its own field order, which differs from the format's where a recording changes. */
  readonly fieldOrder: FieldOrder;
  /** Whether the file shows it for three fields, as soft telecine does every other frame. */
  readonly repeatsField?: boolean;
  /** Whether it is a copy of another frame, put there to keep the rate steady. */
  readonly fillsGap?: boolean;
  /** Whether it is the first frame of a new scene. Absent unless a step has looked. */
  readonly sceneCut?: boolean;
}

// Not `Rules<FrameFacts>`, which would want a rule for each member that a script declares.
const checkFacts = declareOptions<object>({
  time: required(numberIn("a time in seconds", Number.isFinite)),
  duration: required(numberIn("0 seconds or more", (time) => time >= 0 && time < Infinity)),
  fieldOrder: required(FORMAT_RULES.fieldOrder),
  repeatsField: flag,
  fillsGap: flag,
  sceneCut: flag,
}, { open: true });

/** The facts, checked, as a record that nobody can change. */
export function sealedFacts(facts: FrameFacts): FrameFacts {
  checkFacts("set a frame's facts", facts);
  return Object.isFrozen(facts) ? facts : Object.freeze({ ...facts });
}

/** The facts of a frame that is in no clip. */
export function blankFacts({ fieldOrder = "unknown" }: FrameFormat): FrameFacts {
  return Object.freeze({ time: 0, duration: 0, fieldOrder });
}

const FIELD_ORDER: PropertyDescriptor & ThisType<{ facts: FrameFacts }> = {
  enumerable: true,
  configurable: true,
  get(): FieldOrder {
    return this.facts.fieldOrder;
  },
  set(fieldOrder: FieldOrder = "unknown"): void {
    if (fieldOrder !== this.facts.fieldOrder) this.facts = { ...this.facts, fieldOrder };
  },
};

/** Gives a frame `fieldOrder`. Spreading, cloning and comparing would miss a class's accessor. */
export function defineFieldOrder(frame: { facts: FrameFacts }): void {
  Object.defineProperty(frame, "fieldOrder", FIELD_ORDER);
}

/** Whether frames keep their own field order in going from one format to another. */
export function keepsFieldOrder(from: FrameFormat, to: FrameFormat): boolean {
  return to.fieldOrder === from.fieldOrder || to.fieldOrder === "mixed";
}

/** The facts that a frame of `format` inherits from the one that it is made of. */
export function inheritedFacts(
  from: { readonly format: FrameFormat; readonly facts: FrameFacts },
  format: FrameFormat,
): FrameFacts {
  if (keepsFieldOrder(from.format, format)) return from.facts;
  return { ...from.facts, fieldOrder: format.fieldOrder ?? "unknown" };
}

/** The facts for a further picture of the same frame: a scene starts only once. */
export function continuedFacts(facts: FrameFacts): FrameFacts {
  return facts.sceneCut ? { ...facts, sceneCut: false } : facts;
}
