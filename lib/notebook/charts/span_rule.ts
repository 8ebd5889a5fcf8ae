import { numbers, type Rule } from "../../base/options.ts";

/** The two ends of a scale. */
export const span: Rule = (action, name, value) => {
  numbers(action, name, value);
  const [low, high, ...more] = value as number[];
  if (Number.isFinite(low) && Number.isFinite(high) && low! < high! && more.length === 0) return;
  throw new RangeError(
    `Cannot ${action}: ${name} must be two finite numbers, the lesser first, such as [0, 1]`,
  );
};
