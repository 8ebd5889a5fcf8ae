// The specifier is whole because an import over HTTP does not read our deno.json.
export { parseExpressionAt } from "npm:acorn@^8.15.0";
export type * as ast from "npm:acorn@^8.15.0";
