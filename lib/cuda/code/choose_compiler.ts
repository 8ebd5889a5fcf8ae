// Which of the installed compilers to use. Each major version of NVRTC drops older cards.
import { loadNvrtc, type Nvrtc } from "../../../ffi/nvrtc.ts";
import type { Context } from "../context.ts";

const ARCHITECTURE = /(?:^| )(?:-arch|--gpu-architecture)[= ](?:compute|sm)_(\d+)/;

/** The compiler for a context and a user's flags, and its latest target that the device runs. */
export function chooseCompiler(
  gpu: Context,
  flags: readonly string[],
): { nvrtc: Nvrtc; target: number } {
  const { computeCapability } = gpu.device;
  const asked = flags.join(" ").match(ARCHITECTURE)?.[1];
  const targetOf = ({ targets }: Nvrtc): number | undefined =>
    targets.findLast((target) => target <= computeCapability);
  const nvrtc = loadNvrtc(
    (nvrtc) => targetOf(nvrtc) !== undefined,
    ({ targets }) => asked === undefined || targets.includes(Number(asked)),
    ({ version }) => parseInt(version) <= parseInt(gpu.driverVersion),
  );
  const target = targetOf(nvrtc);
  if (target !== undefined) return { nvrtc, target };
  throw new RangeError(
    `Cannot compile for compute capability ${(computeCapability / 10).toFixed(1)} with NVRTC ` +
      `${nvrtc.version} (${nvrtc.path}): install NVRTC 12, and set WEFT_NVRTC to it`,
  );
}
