// The one way to declare and check a function's options, since `deno run` checks no types.
import { checkChoice, checkInteger, describe, matchChoice, withArticle } from "./checks.ts";
import { Declaration, type Extras, isRecord, type Rule } from "./declaration.ts";

export type { Rule };

/** A rule for each member of `T`, so that an option cannot be added without one. */
export type Rules<T> = { readonly [Name in keyof T]-?: Rule };

/**
 * Checks options, and gives them back. If a rule respells one, the result is a copy that holds only
 * the declared options.
 */
export type OptionsCheck<T> = <Given extends T>(action: string, options: Given) => Given;

/** Declares a function's options. One that is `undefined` counts as absent. */
export function declareOptions<T>(rules: Rules<T>, extras: Extras = {}): OptionsCheck<T> {
  const declaration = new Declaration(rules, extras);
  return (action, options) => declaration.check(action, options) as typeof options;
}

/** A rule from a test, and the words for what passes it. */
export function rule(wanted: string, passes: (value: unknown) => boolean): Rule {
  return (action, name, value) => {
    if (passes(value)) return;
    throw new TypeError(`Cannot ${action}: ${name} must be ${wanted}, not ${describe(value)}`);
  };
}

/** An option that must be given. */
export function required(check: Rule): Rule {
  const copy: Rule = (action, name, value) => check(action, name, value);
  return Object.assign(copy, check, { isRequired: true });
}

/** For an option that the function checks itself, since what it may be depends on other things. */
export const checkedLater: Rule = () => {};

/** `true` or `false`. */
export const flag: Rule = rule("true or false", (value) => typeof value === "boolean");

/** Values by name. */
export const record: Rule = rule("an object of values by name", isRecord);

/** A string. */
export const text: Rule = rule("a string", (value) => typeof value === "string");

/** A function. */
export const callable: Rule = rule("a function", (value) => typeof value === "function");

/** Any number. */
export const numeric: Rule = rule("a number", (value) => typeof value === "number");

/** A list or typed array of numbers. */
export const numbers: Rule = rule(
  "a list of numbers",
  (value) =>
    (Array.isArray(value) || ArrayBuffer.isView(value)) &&
    (value as unknown[]).every?.((item) => typeof item === "number"),
);

/** An object of a class. */
export function instanceOf(type: { readonly name: string; readonly prototype: object }): Rule {
  return rule(withArticle(type.name), (value) => value instanceof (type as new () => object));
}

/** A number that passes a test. Any other number is a `RangeError`. */
export function numberIn(wanted: string, passes: (value: number) => boolean): Rule {
  return (action, name, value) => {
    numeric(action, name, value);
    if (passes(value as number)) return;
    throw new RangeError(`Cannot ${action}: ${name} is ${value}, not ${wanted}`);
  };
}

/** A whole number from `min` to `max`. */
export function whole(min: number, max?: number): Rule {
  return (action, name, value) => void checkInteger(action, name, value as number, min, max);
}

/** One of `choices`. */
export function oneOf(choices: readonly unknown[]): Rule {
  return (action, name, value) => void checkChoice(action, name, value, choices);
}

/** One of `choices`, in any case. The choices are in lower case, and so is the value given back. */
export function anyCaseOf(choices: readonly string[]): Rule {
  const check: Rule = (_action, name, value) => void matchChoice(name, value, choices);
  return Object.assign(check, { respell: (value: unknown) => String(value).toLowerCase() });
}
