import { CUDA_ERROR_INVALID_DEVICE } from "../../ffi/constants.ts";
import { libcuda } from "../../ffi/driver.ts";
import { versionText } from "../../ffi/library.ts";
import { checkInteger, checkOptions, describe } from "../base/checks.ts";
import { showAs } from "../base/show.ts";
import type { DeviceProperties } from "../driver/device.ts";
import type { Driver, DriverContext } from "../driver/driver.ts";
import { CudaError } from "../driver/error.ts";
import { compile } from "./code/compile.ts";
import type { CompileOptions } from "./code/compile_options.ts";
import { Module } from "./code/module.ts";
import { ContextState } from "./context_state.ts";
import { INTERNAL } from "./internal.ts";
import { whenCollected } from "./lifetimes/reclaim.ts";
import { Session } from "./lifetimes/session.ts";
import { allocateRegion, checkedBytes, DeviceBuffer } from "./memory/buffer.ts";
import { PinnedBuffer } from "./memory/pinned.ts";
import { PitchedBuffer } from "./memory/pitched.ts";
import { Event, type EventOptions } from "./queues/event.ts";
import { Stream } from "./queues/stream.ts";
import { CudaArray, type CudaArrayOptions } from "./textures/array.ts";
import { Surface } from "./textures/surface.ts";
import { Texture } from "./textures/texture.ts";
import type { SamplingOptions, TextureData } from "./textures/texture_source.ts";
import { type ElementOf, elementOf, type HostArray, type ScalarType } from "./types/scalars.ts";

/** Which device to open. */
export interface ContextOptions {
  /** Its ordinal. The default is 0. */
  readonly device?: number;
  /** The default is NVIDIA's driver. `emulator()` gives the other. */
  readonly driver?: Driver;
}

/**
 * An open device, which makes and owns everything else. Disposing it waits for queued work and
 * frees all that is left.
 *
 * @example
 * ```ts
 * import { Context } from "@weft/cuda";
 * import { emulator } from "@weft/cuda/emulator";
 *
 * using gpu = Context.open({ driver: emulator() }); // Context.open() for the real one
 * using numbers = gpu.upload(Float32Array.of(1, 2, 3));
 * numbers.view(1).fill(0);
 * console.log(await numbers.read()); // Float32Array [1, 0, 0]
 * ```
 */
export class Context implements Disposable {
  /** What the device is, and its limits. */
  readonly device: DeviceProperties;
  /** Whether kernels run on the CPU. */
  readonly emulated: boolean;
  /** The newest CUDA version that the driver supports, such as "13.0". */
  readonly driverVersion: string;
  /** The stream that every call uses by default. */
  readonly stream: Stream;
  /** @internal */
  readonly [INTERNAL]: ContextState;

  private constructor(driver: Driver, opened: DriverContext) {
    if (!opened) throw new TypeError("Cannot construct a Context: call Context.open()");
    const session = new Session(opened);
    using onFailure = new DisposableStack();
    onFailure.defer(session.close.bind(session));
    this.device = opened.device;
    this.emulated = driver.emulated;
    this.driverVersion = versionText(driver.version());
    this[INTERNAL] = new ContextState(this, session);
    this.stream = new Stream(this, { lastsWithContext: true });
    whenCollected(this, session.close.bind(session));
    onFailure.move();
  }

  /** Opens a device. Throws a `NoGpuError` if there is no driver, device or permission. */
  static open(options: ContextOptions = {}): Context {
    const { driver = libcuda } = options;
    try {
      return new Context(driver, driver.open(ordinalOf(options)));
    } catch (error) {
      throw explainOrdinal(error, driver, options);
    }
  }

  /** As {@linkcode Context.open}, with the driver's slow start-up off the event loop. */
  static async openAsync(options: ContextOptions = {}): Promise<Context> {
    const { driver = libcuda } = options;
    try {
      return new Context(driver, await driver.openAsync(ordinalOf(options)));
    } catch (error) {
      throw explainOrdinal(error, driver, options);
    }
  }

  /** Every device, by ordinal. Throws a `NoGpuError` if there is none. */
  static devices(options: Pick<ContextOptions, "driver"> = {}): readonly DeviceProperties[] {
    checkOptions("list the devices", options, ["driver"]);
    return (options.driver ?? libcuda).devices();
  }

  /** Loads PTX, as text or bytes, or a cubin or fatbin. A failure carries the JIT's log. */
  load(image: string | Uint8Array): Module {
    return new Module(this, image);
  }

  /** Compiles CUDA C++ with NVRTC, or takes the result from the disk cache, and loads it. */
  compile(source: string, options: CompileOptions = {}): Module {
    this[INTERNAL].session.checkOpen("compile");
    return compile(this, source, options);
  }

  /** Device memory whose contents are not yet set. */
  alloc<T extends ScalarType>(type: T, length: number): DeviceBuffer<T> {
    return new DeviceBuffer(this, type, allocateRegion(this, checkedBytes(type, length)));
  }

  /** A copy of a typed array in device memory. */
  upload<A extends HostArray | Uint8ClampedArray>(
    data: A,
    stream?: Stream,
  ): DeviceBuffer<ElementOf<A>> {
    const type = elementOf(data);
    if (!type) {
      throw new TypeError(
        `Cannot upload ${describe(data)}: give a typed array, such as Float32Array`,
      );
    }
    using onFailure = new DisposableStack();
    const buffer = onFailure.use(this.alloc(type, data.length)).write(data as HostArray, stream);
    onFailure.move();
    return buffer as DeviceBuffer<ElementOf<A>>;
  }

  /** `height` aligned rows of `width` elements, fit for a texture. */
  allocPitched<T extends ScalarType>(type: T, width: number, height: number): PitchedBuffer<T> {
    return new PitchedBuffer(this, type, width, height);
  }

  /** Page-locked host memory, for copies that are quick and do not block. */
  allocPinned<T extends ScalarType>(type: T, length: number): PinnedBuffer<T> {
    return new PinnedBuffer(this, type, length);
  }

  /** A CUDA array of one, two or three dimensions, for textures and surfaces. */
  allocArray<T extends ScalarType>(type: T, options: CudaArrayOptions): CudaArray<T> {
    return new CudaArray(this, type, options);
  }

  /** A texture over a buffer, pitched rows or a CUDA array. */
  createTexture(data: TextureData, sampling?: SamplingOptions): Texture {
    return new Texture(this, data, sampling);
  }

  /** A surface, through which kernels read and write a CUDA array. */
  createSurface(array: CudaArray): Surface {
    return new Surface(this, array);
  }

  /** Another stream, whose work can overlap that of the others. */
  createStream(): Stream {
    return new Stream(this);
  }

  /** An event, not yet recorded. */
  createEvent(options: EventOptions = {}): Event {
    return new Event(this, options);
  }

  /** The milliseconds that the device spends on what `work` queues on `gpu.stream`. */
  async time(work: () => void): Promise<number> {
    using start = this.createEvent({ timing: true });
    using end = this.createEvent({ timing: true });
    start.record();
    const result: unknown = work();
    if (result instanceof Promise) await result;
    await end.record().done();
    return end.millisecondsSince(start);
  }

  /** The device's memory in bytes, which other contexts and processes share. */
  memoryInfo(): { free: number; total: number } {
    const { session } = this[INTERNAL];
    session.checkOpen("query memory");
    session.releaseIdle();
    return session.call(() => session.driver.memoryInfo());
  }

  /** Waits for queued work, and gives the idle memory of `stream.alloc`'s pool to the device. */
  trimPool(keepBytes: number = 0): void {
    checkInteger("trim the pool", "keepBytes", keepBytes, 0);
    this.synchronize();
    // The first wait released buffers, and the pool gets those back in this stream's order.
    this.stream.synchronize();
    this[INTERNAL].session.driver.trimPool(keepBytes);
  }

  /** Resolves when the work queued so far on every stream has run. */
  async done(): Promise<void> {
    const { session } = this[INTERNAL];
    const markers = session.call(() => this.#queues().map((queue) => queue.mark()));
    try {
      for (const marker of markers) if (!session.closed) await session.reach(marker);
    } finally {
      for (const marker of markers) marker.recycle();
    }
  }

  /** As {@linkcode Context.done}, but blocks the thread. */
  synchronize(): void {
    const { session } = this[INTERNAL];
    for (const queue of this.#queues()) session.call(() => queue.synchronize());
    session.releaseIdle();
  }

  /** Whether the context has been disposed. */
  get disposed(): boolean {
    return this[INTERNAL].session.closed;
  }

  /** Waits for queued work, frees all that the context made, and closes it. It can be repeated. */
  dispose(): void {
    this[INTERNAL].session.close();
  }

  /** Calls {@linkcode Context.dispose}. */
  [Symbol.dispose](): void {
    this.dispose();
  }

  #queues() {
    const { session } = this[INTERNAL];
    session.checkOpen("wait for the device");
    session.checkNotCapturing("wait for the device");
    return [...session.queues];
  }
}

showAs(Context, ({ device, disposed }) => `Context(${device.name}${disposed ? ", disposed" : ""})`);

function explainOrdinal(error: unknown, driver: Driver, { device }: ContextOptions): unknown {
  if (!(error instanceof CudaError && error.code === CUDA_ERROR_INVALID_DEVICE)) return error;
  const choices = driver.devices().map(({ ordinal, name }) => `${ordinal} (${name})`);
  return new RangeError(`Cannot open device ${device}: choose from ${choices.join(", ")}`);
}

function ordinalOf(options: ContextOptions): number {
  checkOptions("open a device", options, ["device", "driver"]);
  if (options.driver !== undefined && typeof options.driver?.open !== "function") {
    throw new TypeError(
      `Cannot open a device: driver must be what emulator() returns, not ${
        describe(options.driver)
      }`,
    );
  }
  return checkInteger("open a device", "its ordinal", options.device ?? 0, 0, 2 ** 31 - 1);
}
