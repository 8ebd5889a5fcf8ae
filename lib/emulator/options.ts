/** How an emulator behaves. */
export interface EmulatorOptions {
  /** What the device reports, as 10 * major + minor. PTX for a later one is refused. Default 90. */
  readonly computeCapability?: number;
  /** The device memory of each context. Default 4 GiB. */
  readonly memoryBytes?: number;
  /**
   * How many loop iterations, calls and waits the threads of one block may make between them before
   * the kernel is stopped as a runaway. Default 100,000,000; may be `Infinity`.
   */
  readonly loopLimit?: number;
  /**
   * Lets a barrier go ahead without the threads that have returned, as hardware does. By default that
   * is an error, since it is also how a `__syncthreads()` inside a divergent branch shows.
   */
  readonly allowEarlyExit?: boolean;
  /** Receives the text of each `printf`. By default, lines go to `console.log`. */
  readonly print?: (text: string) => void;
}

/** The options that a running kernel sees. */
export type Settings = Required<EmulatorOptions>;

/** Checked options. Only `print` may be absent, since each context has a default of its own. */
export type ResolvedOptions = Omit<Settings, "print"> & Pick<EmulatorOptions, "print">;

const NAMES = ["computeCapability", "memoryBytes", "loopLimit", "allowEarlyExit", "print"];
const CANNOT = "Cannot create an emulator";

function checkCount(name: string, value: number, least: number): void {
  if (typeof value === "number" && Math.floor(value) === value && value >= least) return;
  throw new RangeError(`${CANNOT}: ${name} is ${value}, but must be a whole number from ${least}`);
}

function checkType(name: string, value: unknown, type: "boolean" | "function"): void {
  const actual = typeof value;
  if (actual === "undefined" || actual === type) return;
  throw new TypeError(`${CANNOT}: ${name} must be a ${type}`);
}

/** Checks the options and fills in their defaults. */
export function resolveOptions(options: EmulatorOptions): ResolvedOptions {
  const unknown = Object.keys(options).find((name) => !NAMES.includes(name));
  if (unknown !== undefined) {
    throw new TypeError(`${CANNOT}: there is no option "${unknown}", only { ${NAMES.join(", ")} }`);
  }
  const { computeCapability = 90, memoryBytes = 2 ** 32, loopLimit = 100_000_000 } = options;
  const { allowEarlyExit = false, print } = options;
  checkCount("computeCapability", computeCapability, 50);
  checkCount("memoryBytes", memoryBytes, 1);
  checkCount("loopLimit", loopLimit, 1);
  checkType("allowEarlyExit", allowEarlyExit, "boolean");
  checkType("print", print, "function");
  return { computeCapability, memoryBytes, loopLimit, allowEarlyExit, print };
}
