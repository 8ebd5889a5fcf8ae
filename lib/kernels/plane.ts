import { checkInteger, describe } from "../base/checks.ts";
import { required, type Rule } from "../base/options.ts";
import { DeviceBuffer } from "../cuda/memory/buffer.ts";

/** A plane in device memory, of any pitch. A `DeviceFrame`'s planes are such. */
export interface KernelPlane {
  /** The memory, from the first row on. */
  readonly data: DeviceBuffer;
  /** Bytes from one row to the next. */
  readonly pitch: number;
  /** Elements in a row: a UV pair or an RGBA pixel counts once. */
  readonly width: number;
  /** Rows. */
  readonly height: number;
}

/** The rule for an argument that is a plane. {@linkcode checkPlane} then checks its size. */
export const planeRule: Rule = required((action, name, value) => {
  const data = (value as Partial<KernelPlane> | undefined)?.data;
  if (data instanceof DeviceBuffer) return;
  throw new TypeError(
    `Cannot ${action}: ${name} must be { data, pitch, width, height } with data in device ` +
      `memory, not ${describe(data ?? value)}`,
  );
});

/** Throws unless a plane lies within its memory, which the classic kernels do not check. */
export function checkPlane(
  action: string,
  name: string,
  plane: KernelPlane,
  elementBytes: number,
  pitchUnit: number = elementBytes,
): void {
  const { data, pitch, width, height } = plane;
  checkInteger(action, `${name}.width`, width, 1, 32768);
  checkInteger(action, `${name}.height`, height, 1, 32768);
  checkInteger(action, `${name}.pitch`, pitch, width * elementBytes);
  if (pitch % pitchUnit !== 0) {
    throw new RangeError(
      `Cannot ${action}: ${name}.pitch must be a multiple of ${pitchUnit} bytes, not ${pitch}`,
    );
  }
  const needed = (height - 1) * pitch + width * elementBytes;
  // The original kernels index with 32 bits.
  const available = Math.min(data.byteLength, 2 ** 31 - 1);
  if (needed > available) {
    throw new RangeError(
      `Cannot ${action}: ${name} is ${width}x${height} and needs ${needed} bytes, ` +
        `of which the kernel can reach ${available}`,
    );
  }
}
