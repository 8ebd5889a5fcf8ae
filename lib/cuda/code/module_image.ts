import { describe, formatBytes } from "../../base/checks.ts";
import { MAX_PTX_BYTES } from "../../parse/mod.ts";

const ELF_MAGIC = 0x464c457f;
const FATBIN_MAGIC = 0xba55ed50;

/** PTX as text that the JIT takes, or a cubin or fatbin as bytes. */
export function moduleImage(image: string | Uint8Array): string | Uint8Array {
  if (typeof image !== "string" && !(image instanceof Uint8Array)) {
    throw new TypeError(
      `Cannot load a module from ${describe(image)}: give PTX text, or a file's bytes`,
    );
  }
  if (typeof image !== "string" && isBinary(image)) return image;
  if (image.length > MAX_PTX_BYTES) {
    throw new RangeError(
      `Cannot load ${formatBytes(image.length)} of PTX: the limit is ${formatBytes(MAX_PTX_BYTES)}`,
    );
  }
  const text = typeof image === "string" ? image : new TextDecoder().decode(image);
  if (!/\.version\s/.test(text)) {
    const remedy = text.includes("__global__")
      ? "Pass CUDA source to gpu.compile"
      : "Give the contents of a PTX file in UTF-8, a cubin or a fatbin";
    throw new TypeError(`Cannot load a module: the text has no .version, so is not PTX. ${remedy}`);
  }
  return plainText(text);
}

/** Text without the byte-order mark and CR LF that an editor may save, or a C string's zero. */
export function plainText(text: string): string {
  return text.replace(/^\uFEFF|\0$/g, "").replaceAll("\r\n", "\n");
}

/** The driver is given no length, and would read past the end of a binary that is cut off. */
function isBinary(bytes: Uint8Array): boolean {
  if (bytes.length < 4) return false;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const magic = view.getUint32(0, true);
  if (magic !== ELF_MAGIC && magic !== FATBIN_MAGIC) return false;
  const u16 = (at: number) => view.getUint16(at, true);
  const u64 = (at: number) => Number(view.getBigUint64(at, true));
  // An ELF file ends with its program or section headers; a fatbin states its size.
  const end = bytes.length < 64
    ? 64
    : magic === ELF_MAGIC
    ? Math.max(u64(32) + u16(54) * u16(56), u64(40) + u16(58) * u16(60))
    : u16(6) + u64(8);
  if (end > bytes.length) {
    throw new RangeError(
      `Cannot load a ${magic === ELF_MAGIC ? "cubin" : "fatbin"} that is cut off: ` +
        `it has ${bytes.length} bytes and needs ${end}`,
    );
  }
  return true;
}
