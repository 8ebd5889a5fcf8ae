const OWN_FOLDER = new URL("..", import.meta.url).href;
const DEEPEST_OWN_CALLS = 40;
const PLACE = /^\s+at (?:.*? \(|async )?(.+:\d+):\d+\)?$/gm;

/**
 * The file and line from which the user is calling Weft, on demand. A function's text has lost its
 * line numbers, but a stack trace has the true ones.
 */
export function callersPlace(): () => string {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = DEEPEST_OWN_CALLS;
  const { stack = "" } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  return () => {
    const places = Array.from(stack.matchAll(PLACE), ([, place]) => place!);
    return places.find((place) => !place.startsWith(OWN_FOLDER)) ?? "an unknown place";
  };
}
