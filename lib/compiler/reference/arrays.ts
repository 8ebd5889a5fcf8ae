// The arrays that a body is given when it runs as JavaScript.
import type { ElementType } from "../../cuda/types/parameters.ts";
import { type HostArray, hostArray, type ScalarType } from "../../cuda/types/scalars.ts";
import type { Source } from "../form.ts";

/** Thrown in a thread, which ends there. The thread's position is added to it outside. */
export class BadAccess {
  constructor(
    readonly array: string,
    readonly index: unknown,
    readonly length: number,
    readonly source?: Source,
  ) {}
}

/** The names of the arrays that are parameters or tables. */
export const arrayNames = new WeakMap<object, string>();

/** Pointers and shared arrays. */
export const guardable = new WeakSet<object>();

export function isWithin(array: ArrayLike<unknown> | null, index: unknown): boolean {
  return Number.isInteger(index) && (index as number) >= 0 &&
    (index as number) < (array?.length ?? 0);
}

/** `spelling` is what to call an array that has no name of its own. */
export function badAccess(
  array: ArrayLike<unknown> | null,
  index: unknown,
  spelling: string,
  source?: Source,
): BadAccess {
  return new BadAccess(
    array && arrayNames.get(array) || spelling,
    index,
    array?.length ?? 0,
    source,
  );
}

export function checkIndex(array: ArrayLike<unknown>, index: number): void {
  if (!isWithin(array, index)) throw badAccess(array, index, "a shared array");
}

/** The typed array behind each guarded array of scalars. */
export const unguarded = new WeakMap<object, HostArray>();

/**
 * The elements in `data`. Scalars are a plain typed array unless they are `guarded`, which makes a
 * bad index throw. A vector or a struct is read as a copy, and written whole.
 */
export function elementsIn(
  data: HostArray,
  type: ElementType,
  name: string | undefined,
  guarded: boolean,
): object {
  let array: object = data;
  if (guarded || type.kind !== "scalar") {
    const length = data.byteLength / type.size;
    const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
    const indexIn = (key: string | symbol): number | undefined => {
      if (typeof key === "symbol" || !/^(-?\d|-?Infinity$|NaN$|undefined$)/.test(key)) return;
      checkIndex(array as ArrayLike<unknown>, +key);
      return +key;
    };
    array = new Proxy(data, {
      get(_, key) {
        const index = indexIn(key);
        if (index !== undefined) return readElement(view, type, index * type.size);
        if (key === "length") return length;
        if (key === Symbol.iterator) return Array.prototype.values;
        const member = Reflect.get(data, key);
        return typeof member === "function" && key !== "constructor" ? member.bind(data) : member;
      },
      set(_, key, value) {
        const index = indexIn(key);
        if (index !== undefined) writeElement(view, type, index * type.size, value);
        return index !== undefined;
      },
    });
    unguarded.set(array, data);
  }
  guardable.add(array);
  if (name) arrayNames.set(array, name);
  return array;
}

/** What a number becomes when it is stored as `type`. */
export function stored(type: ScalarType, value: number): number {
  const array = hostArray(type, new ArrayBuffer(type.size)) as Float64Array;
  array[0] = value;
  return array[0];
}

export function copyOf(data: HostArray, copies: Map<ArrayBufferLike, ArrayBuffer>): HostArray {
  // The whole buffer, once, so that arguments which overlap still do.
  const buffer = copies.getOrInsertComputed(
    data.buffer,
    () => new Uint8Array(data.buffer).slice().buffer,
  );
  return new (data.constructor as Float64ArrayConstructor)(buffer, data.byteOffset, data.length);
}

type Accessor = "Float64";

function accessorFor({ name, size }: ScalarType): Accessor {
  return `${{ i: "Int", u: "Uint", f: "Float" }[name[0]!]}${8 * size}` as Accessor;
}

function membersOf(
  type: Exclude<ElementType, ScalarType>,
  offset: number,
): [string | number, ElementType, number][] {
  return type.kind === "array"
    ? Array.from(
      { length: type.length },
      (_, i) => [i, type.element as ElementType, offset + i * type.element.size],
    )
    : Object.entries(type.fields).map((
      [name, field],
      i,
    ) => [name, field as ElementType, offset + type.offsets[i]!]);
}

function readElement(view: DataView, type: ElementType, offset: number): unknown {
  if (type.kind === "scalar") return view[`get${accessorFor(type)}`](offset, true);
  const members = membersOf(type, offset).map((
    [key, part, at],
  ) => [key, readElement(view, part, at)]);
  return Object.freeze(
    type.kind === "array" ? members.map(([, value]) => value) : Object.fromEntries(members),
  );
}

function writeElement(view: DataView, type: ElementType, offset: number, value: unknown): void {
  if (type.kind === "scalar") return view[`set${accessorFor(type)}`](offset, value as number, true);
  for (const [key, part, at] of membersOf(type, offset)) {
    writeElement(view, part, at, (value as Record<string, unknown>)[key]);
  }
}
