// What the editor knows inside a kernel's body, from its parameters alone.
import type {
  ArrayType,
  ElementType,
  ObjectType,
  OptionalType,
  ParameterType,
  PointerType,
  StructType,
} from "../cuda/types/parameters.ts";
import type { HostArray, ScalarType } from "../cuda/types/scalars.ts";

/** An array of `T`s inside a body: a typed array, or elements that are read and written whole. */
export type ArrayOf<T> = T extends ScalarType ? HostArray<T>
  : {
    readonly length: number;
    [index: number]: InBody<T>;
    [Symbol.iterator](): Iterator<InBody<T>>;
  };

/** An array that atomics can change. */
export type AtomicArray = Int32Array | Uint32Array | Float32Array | Float64Array;

/** A texture as a kernel has it. For `reference`, pass any object of this shape. */
export interface Sampler {
  /** The four channels at one, two or three coordinates. Those that the texture lacks are 0. */
  sample(x: number, y?: number, z?: number): readonly [number, number, number, number];
}

/** What a parameter of type `T` is inside a body. A 64-bit integer is nothing that it can use. */
export type InBody<T> = ParameterType extends T ? unknown
  : T extends ScalarType<"i64" | "u64"> ? never
  : T extends ScalarType ? number
  : T extends PointerType<infer Scalar, infer Target, infer Writable>
    ? [Writable] extends [false] ? Readonly<ArrayOf<ElementType extends Target ? Scalar : Target>>
    : ArrayOf<ElementType extends Target ? Scalar : Target>
  : T extends ObjectType<"texture"> ? Sampler
  : T extends OptionalType<infer Present> ? InBody<Present> | null
  : T extends ArrayType<infer Element, infer Length>
    ? [Length] extends [2] ? readonly [InBody<Element>, InBody<Element>]
    : [Length] extends [3] ? readonly [InBody<Element>, InBody<Element>, InBody<Element>]
    : [Length] extends [4]
      ? readonly [InBody<Element>, InBody<Element>, InBody<Element>, InBody<Element>]
    : readonly InBody<Element>[]
  : T extends StructType<infer Fields> ? { readonly [Name in keyof Fields]: InBody<Fields[Name]> }
  : never;

/** What `reference` takes for a parameter of type `T`: a typed array in place of a buffer. */
export type OnHost<T> = ParameterType extends T ? unknown
  : T extends ScalarType<"u8"> ? number | boolean
  : T extends ScalarType ? number
  : T extends PointerType<infer Scalar> ? HostArray<Scalar>
  : T extends ObjectType<"texture"> ? Sampler
  : T extends OptionalType<infer Present> ? OnHost<Present> | null
  : T extends ArrayType<infer Element> ? ArrayLike<OnHost<Element>>
  : T extends StructType<infer Fields> ? { readonly [Name in keyof Fields]: OnHost<Fields[Name]> }
  : never;

/** A position or a size. */
export interface Axes {
  /** Along the first axis. */
  readonly x: number;
  /** Along the second. */
  readonly y: number;
  /** Along the third. */
  readonly z: number;
}

/**
 * A body's second parameter. Its own `x`, `y` and `z` are the position in the whole launch.
 *
 * Each atomic gives the element's value before its change. Each shuffle gives `value` as another
 * lane of the warp has it, or the thread's own if that lane is not there or has returned.
 */
export interface Thread extends Axes {
  /** The position in the block. */
  readonly local: Axes;
  /** The block's position in the grid. */
  readonly block: Axes;
  /** The threads in the whole launch. */
  readonly size: Axes;
  /** The threads in a block. */
  readonly blockSize: Axes;
  /** The blocks in the grid. */
  readonly gridSize: Axes;
  /** The position in the warp, from 0 to 31. */
  readonly lane: number;

  /** The same number as an `f64`, so that what is computed from it is too. */
  f64(x: number): number;
  /** From 0 up to but excluding 1. It depends only on its arguments and on `x`, `y` and `z`. */
  random(seed: number, counter?: number): number;

  /** An array that the block shares, which starts as zeros. Its length is a constant. */
  shared<T extends ElementType>(type: T, length: number): ArrayOf<T>;
  /** Waits until every thread of the block that has not returned is here. */
  sync(): Promise<void>;

  /** From the lane of that number. */
  shuffle(value: number, lane: number): Promise<number>;
  /** From the lane `distance` below. */
  shuffleUp(value: number, distance: number): Promise<number>;
  /** From the lane `distance` above. */
  shuffleDown(value: number, distance: number): Promise<number>;
  /** From the lane whose number differs in the bits of `mask`. */
  shuffleXor(value: number, mask: number): Promise<number>;
  /** Whether it is true in any lane. */
  any(condition: boolean): Promise<boolean>;
  /** Whether it is true in every lane. */
  all(condition: boolean): Promise<boolean>;
  /** A `u32` with a bit for each lane in which it is true. */
  ballot(condition: boolean): Promise<number>;

  /** Adds to an element. */
  atomicAdd(array: AtomicArray, index: number, value: number): number;
  /** Subtracts from an element. */
  atomicSub(array: AtomicArray, index: number, value: number): number;
  /** Keeps the lesser. */
  atomicMin(array: AtomicArray, index: number, value: number): number;
  /** Keeps the greater. */
  atomicMax(array: AtomicArray, index: number, value: number): number;
  /** Clears the bits that `value` lacks. */
  atomicAnd(array: Int32Array | Uint32Array, index: number, value: number): number;
  /** Sets the bits of `value`. */
  atomicOr(array: Int32Array | Uint32Array, index: number, value: number): number;
  /** Flips the bits of `value`. */
  atomicXor(array: Int32Array | Uint32Array, index: number, value: number): number;
  /** Replaces an element. */
  atomicExchange(array: AtomicArray, index: number, value: number): number;
  /** Replaces an element if its bits are those of `expected`. */
  atomicCompareExchange(array: AtomicArray, index: number, expected: number, value: number): number;
}

/** What each thread of a kernel with parameters `P` runs. It is `async` if it waits for others. */
export type KernelBody<P> = (
  args: { readonly [Name in keyof P]: InBody<P[Name]> },
  thread: Thread,
) => unknown;
