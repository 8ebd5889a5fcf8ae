// The plotting library, and the DOM that it draws in. Loading them takes longer than loading Weft,
// so `plot` and `show` import what uses them only when they draw.
// The specifiers are whole because an import over HTTP does not read our deno.json.
export * as Plot from "npm:@observablehq/plot@^0.6.19";
export { parseHTML } from "npm:linkedom@^0.18.15";
