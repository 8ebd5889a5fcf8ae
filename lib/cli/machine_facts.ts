import { libcuda } from "../../ffi/driver.ts";
import { versionText } from "../../ffi/library.ts";
import { loadNvrtc } from "../../ffi/nvrtc.ts";
import { formatBytes } from "../base/checks.ts";
import { toolOutput, toolPath } from "../io/ffmpeg/process.ts";
import type { Fact } from "./info.ts";
import { VERSION } from "./version.ts";

/** What Weft can find here. Whatever is missing is a fact too, with its remedy. */
export async function machineFacts(): Promise<Fact[]> {
  return [
    ["Weft", `${VERSION} on Deno ${Deno.version.deno}`],
    ...await found("Driver", driver),
    ...await found("NVRTC", () => [["NVRTC", loadNvrtc().version]]),
    ...await found("ffmpeg", () => toolVersion("ffmpeg")),
    ...await found("ffprobe", () => toolVersion("ffprobe")),
  ];
}

async function found(label: string, look: () => Fact[] | Promise<Fact[]>): Promise<Fact[]> {
  try {
    return await look();
  } catch (error) {
    return [[label, `none. ${(error as Error).message}`]];
  }
}

async function driver(): Promise<Fact[]> {
  return [
    ["Driver", `CUDA ${versionText(libcuda.version())}`],
    ...await found("GPU", () =>
      libcuda.devices().map((device) => [
        `GPU ${device.ordinal}`,
        `${device.name}, compute capability ${(device.computeCapability / 10).toFixed(1)}, ` +
        `${formatBytes(device.totalMemory)}, ` +
        `${device.multiprocessors} multiprocessors`,
      ])),
  ];
}

async function toolVersion(tool: "ffmpeg" | "ffprobe"): Promise<Fact[]> {
  const action = "Cannot use compressed video";
  const text = await toolOutput({ tool, args: ["-version"], action }, {});
  const path = toolPath(tool);
  const version = / version (\S+)/.exec(text)?.[1] ?? "of an unknown version";
  return [[tool, path === tool ? version : `${version} (${path})`]];
}
