/** Makes `console.log` give one line for a class's objects, and not all the bookkeeping in them. */
export function showAs<T>(type: { prototype: T }, line: (object: T) => string): void {
  Object.defineProperty(type.prototype, Symbol.for("Deno.customInspect"), {
    value(this: T) {
      return line(this);
    },
  });
}
