/** The version in deno.json, which the packed tarball leaves out. A test keeps the two equal. */
export const VERSION = "0.2.0";
