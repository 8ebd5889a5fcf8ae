// The PTX parser, shared by the signature check, `weft inspect` and the emulator.
export { PtxSyntaxError } from "./error.ts";
export { MAX_PTX_BYTES, parsePtx } from "./module.ts";
export { namesBySymbol, ownGlobals, sourceName } from "./names.ts";
export type * from "./syntax.ts";

/** A line of PTX that asks the emulator to treat shuffles and votes as strictly as barriers. */
export const WARPS_KEEP_TOGETHER = "// Every live lane of a warp reaches the same shuffle or vote.";
