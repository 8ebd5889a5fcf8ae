// Runs a kernel's body as plain JavaScript.
import {
  checkHasShape,
  type LaunchOptions,
  LaunchShape,
  type ShapeLimits,
} from "../../cuda/code/launch_shape.ts";
import { u8 } from "../../cuda/types/scalars.ts";
import { type BadIndex, badIndexError } from "../bad_index.ts";
import { type Definition, typedProgram } from "../compile.ts";
import { tooManyThreads } from "../device_parameters.ts";
import { flatten } from "../form.ts";
import { DEFAULT_BLOCK, MOST_POSITIONS } from "../infer/range_rules.ts";
import { scopeOf } from "../lower/mod.ts";
import type { Callable } from "../parse.ts";
import { Refusal } from "../refusal.ts";
import { needsBlocks } from "../variants.ts";
import { bodyArguments } from "./arguments.ts";
import { copyOf, elementsIn } from "./arrays.ts";
import { Block } from "./block.ts";
import { rehearse, SILENT_CONSOLE } from "./rehearsal.ts";
import { runThreads } from "./threads.ts";

/** Those of every GPU that Weft runs on. */
const LIMITS: ShapeLimits = {
  warpSize: 32,
  maxBlock: [1024, 1024, 64],
  maxGrid: [MOST_POSITIONS, 65535, 65535],
};
const MOST_THREADS_IN_BLOCK = 1024;

export async function runReference(
  definition: Definition,
  args: unknown,
  options: LaunchOptions,
): Promise<void> {
  const { name, parameters, body, uses, origin } = definition;
  const action = `run the reference of ${name}`;
  checkHasShape(action, options);
  const shape = new LaunchShape(action, LIMITS, MOST_THREADS_IN_BLOCK, () => DEFAULT_BLOCK);
  shape.resolve(options, 0);
  if (shape.threads.some((side) => side > MOST_POSITIONS)) {
    throw tooManyThreads(action, shape.threads);
  }
  const kinds = statementKinds(definition);
  if (options.threads !== undefined && (kinds?.has("barrier") || kinds?.has("warp"))) {
    throw needsBlocks(action);
  }

  const block = new Block((problem) =>
    new TypeError(`Cannot ${action}, made at ${origin()}: ${problem}`)
  );
  const run = (
    fn: Callable,
    guarded: boolean,
    copies?: Map<ArrayBufferLike, ArrayBuffer>,
  ): Promise<BadIndex | undefined> => {
    const given = bodyArguments(action, parameters, args, (data, { target = u8 }, name) => {
      return elementsIn(copies ? copyOf(data, copies) : data, target, name, guarded);
    });
    return runThreads(
      block,
      shape,
      guarded,
      (thread) => (fn as (...args: unknown[]) => unknown)(given, thread),
    );
  };

  let bad: BadIndex | undefined;
  if (!kinds) bad = await run(body, true);
  else {
    const rehearsal = rehearse(body, uses, block);
    bad = await run(rehearsal.body, false, new Map());
    // Guards slow the body down, so it has them only where a bad index is coming. Its own arrays
    // cannot have any, and past the end of one it might never stop, so then the copy stands in.
    if (rehearsal.escapesGuards) rehearsal.speak();
    await run(rehearsal.escapesGuards ? rehearsal.body : body, bad !== undefined);
  }
  if (bad) throw badIndexError(origin(), bad);
}

/** The kinds of statement that the body has, if it compiles but for its use of `console`. */
function statementKinds(definition: Definition): Set<string> | undefined {
  const scope = scopeOf({ ...definition.uses, console: SILENT_CONSOLE });
  try {
    return new Set(flatten(typedProgram({ ...definition, scope }).body).map(({ kind }) => kind));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
