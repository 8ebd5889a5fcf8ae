import type { Address } from "../../driver/driver.ts";
import type { Copy, CopySide, Fill, Strides } from "../../driver/transfer.ts";
import { cudaError } from "../errors.ts";
import type { Handles } from "../handles.ts";
import type { Image } from "../runtime/image.ts";
import { type AddressSpace, offsetOf } from "./address_space.ts";

type Box = Pick<Copy, "rowBytes" | "rows" | "layers">;

/** One end of a transfer. Its bytes are looked up when it runs, by when they may be gone. */
interface End extends Strides {
  bytes(): Uint8Array;
}

function span({ pitch, layerRows }: Strides, { rowBytes, rows, layers }: Box): number {
  return ((layers - 1) * layerRows + rows - 1) * pitch + rowBytes;
}

function deviceBytes(memory: AddressSpace, call: string, address: Address, length: number) {
  const region = memory.regionAt(call, address, length);
  // Holding the contents keeps pinned memory alive until the queued work has run.
  const { contents } = region;
  return (): Uint8Array => {
    if (!region.freed) return contents.u8.subarray(offsetOf(address));
    const what = `the ${region.size}-byte ${region.label} at 0x${address.toString(16)}`;
    throw cudaError(call, "ILLEGAL_ADDRESS", `${what} was freed before this queued work ran`);
  };
}

function resolve(memory: AddressSpace, arrays: Handles<Image>, side: CopySide, box: Box): End {
  const refuse = (problem: string) => cudaError("cuMemcpy", "INVALID_VALUE", problem);
  if (side.kind === "array") {
    const { address, pitch, height, depth } = arrays.get(side.array, "cuMemcpy");
    const { xBytes, y, z } = side;
    if (xBytes + box.rowBytes > pitch || y + box.rows > height || z + box.layers > depth) {
      throw refuse("the box does not fit in the array");
    }
    const start = address + BigInt((z * height + y) * pitch + xBytes);
    return { pitch, layerRows: height, bytes: deviceBytes(memory, "cuMemcpy", start, 0) };
  }
  const { pitch, layerRows } = side;
  if (box.rows > 1 && pitch < box.rowBytes) throw refuse("the pitch is less than a row");
  const length = span(side, box);
  if (side.kind !== "host") {
    return { pitch, layerRows, bytes: deviceBytes(memory, "cuMemcpy", side.address, length) };
  }
  if (length > side.bytes.length) throw refuse("the box does not fit in the host's array");
  return { pitch, layerRows, bytes: () => side.bytes };
}

/** Checks a copy and returns what performs it. An ordinary host source is read now. */
export function prepareCopy(memory: AddressSpace, arrays: Handles<Image>, copy: Copy): () => void {
  const { rowBytes, rows, layers } = copy;
  if (rowBytes * rows * layers === 0) return () => {};
  const from = resolve(memory, arrays, copy.from, copy);
  const to = resolve(memory, arrays, copy.to, copy);
  const staged = copy.from.kind === "host"
    ? new Uint8Array(from.bytes().subarray(0, span(from, copy)))
    : undefined;
  return () => {
    const source = staged ?? from.bytes();
    const target = to.bytes();
    for (let z = 0; z < layers; z++) {
      for (let y = 0; y < rows; y++) {
        const start = (z * from.layerRows + y) * from.pitch;
        target.set(source.subarray(start, start + rowBytes), (z * to.layerRows + y) * to.pitch);
      }
    }
  };
}

const ELEMENT_ARRAYS = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array };

/** Checks a fill and returns what performs it. */
export function prepareFill(memory: AddressSpace, fill: Fill): () => void {
  const { address, elementBytes, bits, columns, rows, pitch } = fill;
  if (columns * rows === 0) return () => {};
  if (offsetOf(address) % elementBytes || (rows > 1 && pitch % elementBytes)) {
    throw cudaError("cuMemset", "INVALID_VALUE", `rows must be aligned to ${elementBytes} bytes`);
  }
  const length = (rows - 1) * pitch + columns * elementBytes;
  const bytes = deviceBytes(memory, "cuMemset", address, length);
  return () => {
    const { buffer, byteOffset } = bytes();
    for (let y = 0; y < rows; y++) {
      new ELEMENT_ARRAYS[elementBytes](buffer as ArrayBuffer, byteOffset + y * pitch, columns)
        .fill(bits);
    }
  };
}
