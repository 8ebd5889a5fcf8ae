// Generated from network.cu by `deno task ptx`. Do not edit.
const builds: readonly { target: number; load(): Promise<{ ptx: string }> }[] = [
  { target: 90, load: () => import("./network.compute_90.ptx.ts") },
  { target: 61, load: () => import("./network.compute_61.ptx.ts") },
];
export default builds;
