// The stages in order: parse, lower, infer, emit.
import type { Fields } from "../cuda/types/parameters.ts";
import { deviceParameters, withLengths } from "./device_parameters.ts";
import { emitKernel, type Emitted } from "./emit/mod.ts";
import { infer } from "./infer/mod.ts";
import { lowerKernel, type Program, type Scope, type Textures, type Uses } from "./lower/mod.ts";
import type { Callable } from "./parse.ts";
import { Refusal } from "./refusal.ts";

/** All that `kernel` was given. */
export interface Definition {
  readonly name: string;
  readonly parameters: Fields;
  readonly body: Callable;
  readonly uses: Uses;
  /** The names in `uses`, with their values as they were then. */
  readonly scope: Scope;
  readonly checked: boolean;
  /** See `EmitOptions`. */
  readonly disciplined?: boolean;
  readonly leastBlocks?: number;
  /** The file and line where it was made. */
  origin(): string;
}

/** What a launch adds, and the code is fitted to. See `EmitOptions`. */
export interface Variant {
  readonly block?: readonly number[];
  readonly axes?: number;
  readonly textures?: Textures;
}

export function typedProgram(
  { body, parameters, scope }: Definition,
  textures?: Textures,
): Program {
  const program = lowerKernel(body, withLengths(parameters), scope, textures);
  infer(program.body);
  return program;
}

export function compile(definition: Definition, { block, axes, textures }: Variant = {}): Emitted {
  const { name, parameters, checked, disciplined, leastBlocks } = definition;
  try {
    return emitKernel(typedProgram(definition, textures), {
      entry: entryName(name),
      parameters: deviceParameters(parameters),
      block,
      axes,
      checked,
      disciplined,
      leastBlocks,
    });
  } catch (error) {
    throw error instanceof Refusal ? error.explain(definition.origin()) : error;
  }
}

/** A name that PTX allows, and that nothing else in the module has. */
export function entryName(name: string): string {
  return `weft_${name.replace(/\W/g, "_")}`;
}
