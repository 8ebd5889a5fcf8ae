// Finds and binds libcuda, on first use.
import { NoGpuError } from "../lib/driver/no_gpu.ts";
import { mayUseFfi, optionalEnv } from "./permissions.ts";
import { out } from "./pointers.ts";
import { bind, type Functions } from "./prototypes.ts";
import {
  NEWER_SYMBOLS,
  NONBLOCKING_SYMBOLS,
  SYMBOLS,
  TEXTURE_REFERENCE_SYMBOLS,
  VERSION_SYMBOLS,
} from "./symbols.ts";
import { keepLoaded } from "./system_loader.ts";

const OLDEST_VERSION = 12000;

/** The loaded driver. */
export interface Library {
  /** As 1000 * major + 10 * minor. */
  readonly version: number;
  readonly cu: Functions<typeof SYMBOLS>;
  readonly nonblocking: Functions<typeof NONBLOCKING_SYMBOLS, Promise<number>>;
  /** Each is null where the driver lacks it. */
  readonly newer: Partial<Functions<typeof NEWER_SYMBOLS>>;
  textureReferences(): Functions<typeof TEXTURE_REFERENCE_SYMBOLS>;
}

let loaded: Library | undefined;

/** libcuda, or a `NoGpuError` that says why not. */
export function library(): Library {
  return loaded ??= load();
}

/** Such as "12.4". */
export function versionText(version: number): string {
  return `${Math.floor(version / 1000)}.${version % 1000 / 10}`;
}

function load(): Library {
  if (!mayUseFfi()) {
    throw new NoGpuError(
      "no-permission",
      "Cannot load NVIDIA's driver without permission: run with --allow-ffi, and no list of paths",
    );
  }
  const { path, version } = find();
  // The toolkit's stub gives no version. It is reported when cuInit fails.
  if (version > 0 && version < OLDEST_VERSION) {
    throw new NoGpuError(
      "old-driver",
      `Cannot use NVIDIA's driver for CUDA ${versionText(version)}: update it to 525 or later`,
    );
  }
  // A Worker may be terminated while another thread is still inside a call that it made.
  keepLoaded(path);
  let textureReferences: Functions<typeof TEXTURE_REFERENCE_SYMBOLS> | undefined;
  return {
    version,
    cu: bind(path, SYMBOLS),
    nonblocking: bind(path, NONBLOCKING_SYMBOLS, { nonblocking: true }),
    newer: bind(path, NEWER_SYMBOLS, { optional: true }),
    textureReferences: () => textureReferences ??= bind(path, TEXTURE_REFERENCE_SYMBOLS),
  };
}

function find(): { path: string; version: number } {
  const override = optionalEnv("WEFT_LIBCUDA");
  // Never libcuda.so, which is often the toolkit's stub.
  const usual = Deno.build.os === "windows"
    ? ["nvcuda.dll"]
    : ["libcuda.so.1", "/usr/lib/wsl/lib/libcuda.so.1"];
  let cause: unknown;
  for (const path of override ? [override] : usual) {
    try {
      const status = bind(path, VERSION_SYMBOLS).cuDriverGetVersion(out.int);
      return { path, version: status === 0 ? out.int[0]! : 0 };
    } catch (error) {
      cause ??= error;
    }
  }
  throw new NoGpuError(
    "no-driver",
    override
      ? `Cannot load NVIDIA's driver from ${override}: correct or unset WEFT_LIBCUDA`
      : `Cannot find NVIDIA's driver (${usual[0]}): install version 525 or later, ` +
        "or start the container with --gpus all",
    { cause },
  );
}
