// Everything that generated code may call, by these names.
export * from "./access.ts";
export * from "./control.ts";
export * from "./float.ts";
export * from "./float64.ts";
export * from "./float8.ts";
export * from "./integer.ts";
export * from "./linked.ts";
export * from "./matrix.ts";
export * from "./surface.ts";
export * from "./sync.ts";
export * from "./texture.ts";
export * from "./watched.ts";
export * from "./words.ts";
