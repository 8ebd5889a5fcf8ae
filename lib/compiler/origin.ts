import type { Callable } from "./parse.ts";

/**
 * The file and line from which `callee` is being called, on demand. A function's text has lost its
 * line numbers, but a stack trace has the true ones.
 */
export function callerOf(callee: Callable): () => string {
  const trace: { stack?: string } = {};
  Error.captureStackTrace(trace, callee);
  return originIn(trace.stack ?? "");
}

// Apart, so that the closure holds the text alone, and not what the caller's frames held.
function originIn(stack: string): () => string {
  return () => stack.match(/^\s+at (?:.*? \(|async )?(.+:\d+):\d+\)?$/m)?.[1] ?? "an unknown place";
}
