// Generated from quadratic.cu by `deno task ptx`. Do not edit.
const builds: readonly { target: number; load(): Promise<{ ptx: string }> }[] = [
  { target: 61, load: () => import("./quadratic.compute_61.ptx.ts") },
];
export default builds;
