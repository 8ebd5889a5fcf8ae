/** A value as a message should show it. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `an array of ${value.length}`;
  const name = value.constructor?.name ?? "Object";
  return name === "Object" ? "an object" : withArticle(name);
}

/** A class's name as in "an Int8Array" or "a Uint8Array". */
export function withArticle(className: string): string {
  return `${/^[AEIO]/.test(className) ? "an" : "a"} ${className}`;
}

/** Throws unless `value` is a whole number from `min` to `max`. `action` follows "Cannot". */
export function checkInteger(
  action: string,
  name: string,
  value: number,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  throw new (typeof value === "number" ? RangeError : TypeError)(
    `Cannot ${action}: ${name} must be a whole number ${range}, not ${describe(value)}`,
  );
}

/** Throws unless `value` is one of `choices`. */
export function checkChoice<T>(action: string, name: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  throw new TypeError(
    `Cannot ${action}: ${name} must be one of ${choices.join(", ")}, not ${describe(value)}`,
  );
}

/** The choice that `value` names, in any case. Throws a list of the choices if there is none. */
export function matchChoice<T extends string>(
  name: string,
  value: unknown,
  choices: readonly T[],
): T {
  // A number will do for a choice such as "709".
  const choice = String(value).toLowerCase() as T;
  if (typeof value !== "object" && choices.includes(choice)) return choice;
  throw new TypeError(`Unknown ${name} ${describe(value)}: choose ${choices.join(", ")}`);
}

/** The least multiple of `multiple` that is `value` or more. */
export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

/** Such as "512 bytes" or "1.5 GiB". */
export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), 4);
  const unit = ["bytes", "KiB", "MiB", "GiB", "TiB"][power];
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${unit}`;
}

/** Whether `for await` can go through an object. */
export function isLoopable(value: unknown): boolean {
  return typeof value === "object" && value !== null &&
    (Symbol.iterator in value || Symbol.asyncIterator in value);
}
