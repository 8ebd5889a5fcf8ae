// The stage that both back ends share: it holds frames until they are decided, and makes the film.
import { counted, type Log } from "../../base/log.ts";
import type { DeviceFrame } from "../../image/device_frame.ts";
import type { FrameFacts } from "../../image/facts.ts";
import type { Frame } from "../../image/frame.ts";
import type { Flow, Lease } from "../stage.ts";
import { Decider, type DeciderSettings } from "./decider.ts";
import { HeldFrames } from "./held_frames.ts";
import { describeInput } from "./input_frame.ts";
import type { Interpolate } from "./lone_field.ts";
import type { Measures } from "./measures.ts";
import type { Recipe } from "./schedule.ts";

/** The parts that touch pixels. */
export interface PixelWork<F> {
  /** The input frames, each measured against the one before. */
  readonly measured: AsyncIterable<[Lease<F>, Measures]>;
  weave(output: F, top: F, bottom: F): void;
  readonly interpolate: Interpolate<F>;
}

// Cuts cost film a picture now and then. Whole pictures at 30 a second lose one in five.
const MOST_LEFT_OUT = 0.05;

/** Gives the film's frames, and counts how each was made. */
export async function* recoverFilm<F extends Frame | DeviceFrame>(
  flow: Flow<F>,
  work: PixelWork<F>,
  settings: DeciderSettings,
  log: Log,
): AsyncGenerator<Lease<F>> {
  using held = new HeldFrames<F>();
  const decider = new Decider(settings);
  const made = { matched: 0, deinterlaced: 0 };
  // Input frames that start a scene, until a frame of the film has taken that fact.
  const sceneStarts: number[] = [];

  async function make(recipe: Recipe): Promise<Lease<F>> {
    const index = recipe.kind === "weave" ? Math.min(recipe.top, recipe.bottom) : recipe.frame;
    const source = held.at(index)!;
    const isIntact = recipe.kind === "weave" && recipe.top === recipe.bottom;
    const lease = isIntact ? source.share() : flow.newFrame(source.frame);
    if (recipe.kind === "deinterlace") {
      const previous = held.at(index - 1), next = held.at(index + 1);
      await work.interpolate(lease.frame, recipe, [previous?.frame, source.frame, next?.frame]);
    } else if (!isIntact) {
      work.weave(lease.frame, held.at(recipe.top)!.frame, held.at(recipe.bottom)!.frame);
    }
    // A marked frame's earlier field is in the new scene, and so is any picture that has that field.
    const latest = recipe.kind === "weave" ? Math.max(recipe.top, recipe.bottom) : index;
    const startsScene = sceneStarts.splice(0, sceneStarts.findLastIndex((at) => at <= latest) + 1);
    lease.frame.facts = filmFacts(source.frame.facts, recipe, settings, startsScene.length > 0);
    const label = recipe.kind === "weave" ? "matched" : "deinterlaced";
    made[label]++;
    flow.count(label);
    return lease;
  }

  for (const label of Object.keys(made)) flow.count(label, 0);
  let taken = 0;
  let previous: FrameFacts | undefined;
  for await (const [lease, measures] of work.measured) {
    const { facts } = lease.frame;
    held.add(lease);
    if (facts.sceneCut) sceneStarts.push(taken);
    taken++;
    for (const recipe of decider.add(describeInput(facts, previous, settings), measures)) {
      yield await make(recipe);
    }
    held.releaseBefore(decider.firstOpenFrame - 1);
    previous = facts;
  }
  for (const recipe of decider.finish()) yield await make(recipe);

  const { name } = flow.inputs;
  const { dropped } = decider;
  if (dropped > 0) flow.count("left out", dropped);
  if (made.deinterlaced > made.matched) {
    log.warn(
      `Most fields of ${name} have no match: if it is video, not film, deinterlace keeps all of ` +
        "its motion",
    );
  } else if (dropped > 1 && dropped > MOST_LEFT_OUT * made.matched) {
    log.warn(
      `${name} has ${counted(dropped, "whole picture")} more than the film's rate allows: ` +
        "left out to keep time. If it has no 3:2 pulldown, a pulldown of 2:2 keeps them",
    );
  }
}

function filmFacts(
  { repeatsField: _, ...facts }: FrameFacts,
  { place }: Recipe,
  { period }: DeciderSettings,
  sceneCut: boolean,
): FrameFacts {
  return {
    ...facts,
    time: place * period,
    duration: period,
    fieldOrder: "progressive",
    ...(sceneCut || facts.sceneCut) && { sceneCut },
  };
}
