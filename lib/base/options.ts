// The one way to declare and check a function's options, since `deno run` checks no types.
import { checkChoice, checkInteger, describe } from "./checks.ts";

/** Throws unless `value` suits the option called `name`. `action` follows "Cannot". */
export type Rule = (action: string, name: string, value: unknown) => void;

/** A rule for each member of `T`, so that an option cannot be added without one. */
export type Rules<T> = { readonly [Name in keyof T]-?: Rule };

/** Checks options, and gives them back. */
export type OptionsCheck<T> = <Given extends T>(action: string, options: Given) => Given;

/** Declares a function's options. One that is `undefined` counts as absent. */
export function declareOptions<T>(rules: Rules<T>): OptionsCheck<T> {
  const wanted = `{ ${Object.keys(rules).join(", ")} }`;
  return (action, options) => {
    if (!isRecord(options)) {
      throw new TypeError(`Cannot ${action}: expected ${wanted}, not ${describe(options)}`);
    }
    for (const name in options) {
      if (!Object.hasOwn(rules, name)) {
        throw new TypeError(`Cannot ${action}: there is no option "${name}", only ${wanted}`);
      }
      if (options[name] !== undefined) rules[name as keyof T](action, name, options[name]);
    }
    return options;
  };
}

/** A rule from a test, and the words for what passes it. */
export function rule(wanted: string, passes: (value: unknown) => boolean): Rule {
  return (action, name, value) => {
    if (passes(value)) return;
    throw new TypeError(`Cannot ${action}: ${name} must be ${wanted}, not ${describe(value)}`);
  };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value);
}

/** `true` or `false`. */
export const flag: Rule = rule("true or false", (value) => typeof value === "boolean");

/** Values by name. */
export const record: Rule = rule("an object of values by name", isRecord);

/** A whole number from `min` to `max`. */
export function whole(min: number, max?: number): Rule {
  return (action, name, value) => void checkInteger(action, name, value as number, min, max);
}

/** One of `choices`. */
export function oneOf(choices: readonly unknown[]): Rule {
  return (action, name, value) => void checkChoice(action, name, value, choices);
}
