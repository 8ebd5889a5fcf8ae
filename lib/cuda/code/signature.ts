// Compares the parameters that a user declares with those that the kernel has.
import { type Fields, layOut, type ParameterType } from "../types/parameters.ts";

/** What is known of one parameter. PTX gives all of it; a cubin only the offset and size. */
export interface KnownParameter {
  readonly offset: number;
  readonly size: number;
  readonly alignment?: number;
  /** Such as "u32". A struct is an array of "b8". */
  readonly type?: string;
  readonly length?: number;
}

/** Where each argument goes. Throws if the declaration cannot be that of the kernel. */
export function matchSignature(
  kernel: string,
  declared: Fields,
  known: readonly KnownParameter[] | undefined,
): { offsets: number[]; end: number } {
  const action = `declare kernel ${kernel}`;
  const layout = layOut(action, declared);
  if (!known) return layout;
  const entries = Object.entries(declared);
  if (entries.length !== known.length) {
    throw new TypeError(
      `Cannot ${action}: it has ${known.length} parameters (${known.map(show).join(", ")}), ` +
        `and ${entries.length} were declared (${Object.keys(declared).join(", ")})`,
    );
  }
  entries.forEach(([name, type], index) => {
    if (fits(type, known[index]!)) return;
    throw new TypeError(
      `Cannot ${action}: parameter ${index + 1}, "${name}", is declared ${type.name} ` +
        `(${type.size} bytes, aligned to ${type.alignment}), ` +
        `but the kernel takes ${show(known[index]!)}`,
    );
  });
  const last = known.at(-1);
  return { offsets: known.map(({ offset }) => offset), end: last ? last.offset + last.size : 0 };
}

function fits(type: ParameterType, known: KnownParameter): boolean {
  if (type.size !== known.size) return false;
  if (known.type === undefined) return true;
  if (known.length !== undefined) return type.alignment === known.alignment;
  if (type.kind === "array" || type.kind === "struct") return false;
  // PTX writes `int` as .u32, and `__half` may come as 16 plain bits, so only floats stand apart.
  if (known.type.startsWith("b") || type.name === "f16") return true;
  return known.type.startsWith("f") === (type.kind === "scalar" && type.name.startsWith("f"));
}

function show({ type, length, size, alignment }: KnownParameter): string {
  if (type === undefined) return `${size} bytes`;
  return length === undefined ? `.${type}` : `${size} bytes aligned to ${alignment}`;
}
