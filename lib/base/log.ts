import { type Rule, rule } from "./options.ts";

/** Where an operation says what it assumed or could not keep. Each message is one line. */
export interface Log {
  /** Something that may make the result other than the user wants. */
  warn(message: string): void;
  /** A choice made on the user's behalf. */
  note(message: string): void;
  /** Detail for troubleshooting, such as a command that was run. */
  debug(message: string): void;
}

/** The rule for an option that is a {@linkcode Log}. */
export const logRule: Rule = rule(
  "an object with the functions warn, note and debug",
  (value) => ["warn", "note", "debug"].every((name) => typeof Object(value)[name] === "function"),
);

/** A log that drops everything. */
export const SILENT: Log = { warn() {}, note() {}, debug() {} };

/** Warnings and notes on stderr. */
export const STDERR_LOG: Log = {
  warn: (message) => console.error("weft: warning: %s", message),
  note: (message) => console.error("weft: %s", message),
  debug() {},
};

/** Such as "1 frame" and "2 frames". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
