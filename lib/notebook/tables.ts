// Devices, code and finished runs as tables.
import { formatBytes } from "../base/checks.ts";
import { counted } from "../base/log.ts";
import type { TypeScriptKernel } from "../compiler/kernel.ts";
import type { Kernel } from "../cuda/code/kernel.ts";
import type { Module } from "../cuda/code/module.ts";
import type { Context } from "../cuda/context.ts";
import { INTERNAL } from "../cuda/internal.ts";
import { listParameters } from "../cuda/types/parameters.ts";
import {
  namesBySymbol,
  ownGlobals,
  parsePtx,
  type PtxParam,
  PtxSyntaxError,
} from "../parse/mod.ts";
import { describeCounts, describeSpeed } from "../video/describe.ts";
import type { Report } from "../video/options.ts";
import type { MediaBundle } from "./display.ts";
import { table } from "./html.ts";
import { describeFormat } from "./names.ts";

export function showContext(gpu: Context): MediaBundle {
  const { name, ordinal, computeCapability, multiprocessors, ...limits } = gpu.device;
  if (gpu.disposed) return table({ title: name, detail: "closed", rows: [] });
  const { free, total } = gpu.memoryInfo();
  const shared = [limits.sharedBytesPerBlock, limits.maxSharedBytesPerBlock].map(formatBytes);
  return table({
    title: name,
    detail: gpu.emulated ? "runs kernels on the CPU" : `device ${ordinal}`,
    rows: [
      ["Compute capability", (computeCapability / 10).toFixed(1)],
      ["CUDA version", gpu.driverVersion],
      ["Memory", `${formatBytes(free)} free of ${formatBytes(total)}`],
      ["Multiprocessors", String(multiprocessors)],
      ["Threads in a block", `up to ${limits.maxThreadsPerBlock}`],
      ["Shared memory in a block", `${shared[0]}, or ${shared[1]} on request`],
    ],
  });
}

const describeParameter = ({ type, length, size }: PtxParam): string =>
  length === undefined ? type : `${size} bytes`;

export function showModule({ ptx }: Module): MediaBundle {
  const opaque = (detail: string) => table({ title: "Module", detail, rows: [] });
  if (ptx === undefined) return opaque("a cubin or fatbin, which lists no kernels");
  try {
    const module = parsePtx(ptx);
    const { version, target, entries, variables, textureReferences } = module;
    const names = new Map([...namesBySymbol(entries), ...namesBySymbol(variables)]);
    return table({
      title: "Module",
      detail: `PTX ${version} for ${target}, ${counted(entries.length, "kernel")}`,
      header: ["Name", "Kind", "Types in PTX"],
      rows: [
        ...entries.map(({ name, params }) => [
          names.get(name)!,
          "kernel",
          params.map(describeParameter).join(", "),
        ]),
        ...ownGlobals(module).map(({ name, space, size }) => [
          names.get(name)!,
          space === "const" ? "constant" : space,
          formatBytes(size),
        ]),
        ...textureReferences.map((name) => [name, "texture reference", ""]),
      ],
    });
  } catch (error) {
    if (!(error instanceof PtxSyntaxError)) throw error;
    return opaque(`the driver loaded it, but Weft cannot list it (${error.message})`);
  }
}

export function showKernel(kernel: Kernel): MediaBundle {
  const { name: title, parameters, module } = kernel;
  if (module[INTERNAL].lifetime.disposed) return table({ title, detail: "disposed", rows: [] });
  const { registers, staticSharedBytes, localBytes, maxThreadsPerBlock } = kernel.attributes;
  // The emulator has no registers to count.
  const costs = module.context.emulated ? [] : [["Registers", String(registers)]];
  return table({
    title,
    detail: "kernel",
    rows: [
      ["Parameters", listParameters(parameters) || "none"],
      ...costs,
      ["Shared memory", formatBytes(staticSharedBytes)],
      ["Local memory", formatBytes(localBytes)],
      ["Threads in a block", `up to ${maxThreadsPerBlock}`],
    ],
  });
}

export function showTypeScriptKernel({ name, parameters }: TypeScriptKernel): MediaBundle {
  const rows = [["Parameters", listParameters(parameters) || "none"]];
  return table({ title: name, detail: "kernel in TypeScript", rows });
}

export function showReport(report: Report): MediaBundle {
  const { framesRead, framesWritten, seconds, backend, device } = report;
  const troubles = Object.entries({
    "Frames repeated": report.framesRepeated,
    "Frames dropped": report.framesDropped,
    "Decoding errors": report.decodingErrors,
  });
  const counts = describeCounts(report);
  return table({
    title: "Saved",
    detail: describeFormat(report.format),
    rows: [
      ["Frames", `${framesRead} read, ${framesWritten} written`],
      ...troubles.filter(([, number]) => number > 0).map((row) => row.map(String)),
      ...counts ? [["Counted", counts]] : [],
      ["Back end", backend === "cpu" ? backend : `${backend} (${device})`],
      ["Time", `${seconds.toFixed(2)} s, ${describeSpeed(framesWritten / seconds)}`],
    ],
  });
}
