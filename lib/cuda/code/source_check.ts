// Compares a declaration with the kernel's source. What may be meant, such as raw bytes, must pass.
import type { Fields, ParameterType, PointerType } from "../types/parameters.ts";
import type { ScalarType } from "../types/scalars.ts";
import type { Reading } from "./source_names.ts";
import type { SourceSignature } from "./source_signature.ts";
import type { SourceType } from "./source_types.ts";

/** Throws if the declaration reorders the source's own names, or gives another element type. */
export function matchSource(kernel: string, declared: Fields, source: SourceSignature): void {
  const { readings, types } = source;
  const names = Object.keys(declared);
  if (readings.length > 0 && readings.every((reading) => reorders(names, reading))) {
    throw new TypeError(
      `Cannot declare kernel ${kernel}: its source has the parameters ` +
        `(${readings[0]!.map((name) => name || "?").join(", ")}), and they were declared in ` +
        `another order (${names.join(", ")})`,
    );
  }
  if (types?.length !== names.length) return;
  Object.entries(declared).forEach(([name, type], index) => {
    const actual = types[index]!;
    if (fits(type.kind === "optional" ? type.present : type, actual)) return;
    const shown = actual.numbers
      ? actual.numbers.name + (actual.isPointer ? "*" : "")
      : `a pointer to ${actual.size} bytes`;
    throw new TypeError(
      `Cannot declare kernel ${kernel}: parameter ${index + 1}, "${name}", is declared ` +
        `${type.name}, but its source has ${shown}` +
        (actual.isPointer ? ". To pass a buffer of another type on purpose, declare ptr()" : ""),
    );
  });
}

/** Whether two of the source's names come in the opposite order. Other names are free. */
function reorders(declared: readonly string[], source: Reading): boolean {
  if (source.length !== declared.length) return false;
  const places = declared.map((name) => name ? source.indexOf(name) : -1).filter((at) => at >= 0);
  return places.some((place, index) => index > 0 && place < places[index - 1]!);
}

function fits(type: ParameterType, actual: SourceType): boolean {
  if (type.kind === "pointer") return !actual.isPointer || pointsTo(type, actual);
  // A number's size and kind have been checked against the PTX, where a vector is only bytes.
  if (type.kind !== "array" || type.element.kind !== "scalar") return true;
  return type.length !== actual.numbers?.lanes || isLane(type.element, actual);
}

function pointsTo(
  { element, target }: PointerType,
  actual: SourceType,
): boolean {
  const { size, numbers } = actual;
  if (!numbers) return target?.kind !== "struct" || size === 0 || size === target.size;
  // Either side may treat memory as bytes, as for rows with a pitch.
  if (!element || element.size === 1 || numbers.kind === "byte") return true;
  if (isLane(element, actual)) return true;
  const mirrorsIt = target?.kind === "array" && target.length === numbers.lanes;
  return numbers.lanes > 1 && !mirrorsIt && carries(actual, element);
}

/** Sign is not compared, and 16-bit floats are often held as their bits. */
function isLane(element: ScalarType, { size, numbers }: SourceType): boolean {
  const { kind, lanes } = numbers!;
  if (element.size !== size / lanes) return false;
  if (!element.name.startsWith("f")) return kind !== "float" || element.size === 2;
  return kind === "float" || (kind === "integer" && element.size === 2);
}

/** Whether the vector is a usual way to move such elements, whatever its lanes are. */
function carries({ size, numbers }: SourceType, element: ScalarType): boolean {
  const { kind, lanes } = numbers!;
  const asOneWord = element.size === size && !element.name.startsWith("f");
  const halvesInWords = element.size === 2 && size / lanes === 4;
  const widestCopy = kind === "integer" && size >= 16;
  return asOneWord || halvesInWords || widestCopy;
}
