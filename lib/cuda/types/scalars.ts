import { describe } from "../../base/checks.ts";

/** The typed array that holds each scalar type on the host. */
export interface HostArrays<B extends ArrayBufferLike = ArrayBuffer> {
  /** `signed char` */
  i8: Int8Array<B>;
  /** `unsigned char` */
  u8: Uint8Array<B>;
  /** `short` */
  i16: Int16Array<B>;
  /** `unsigned short` */
  u16: Uint16Array<B>;
  /** `int` */
  i32: Int32Array<B>;
  /** `unsigned` */
  u32: Uint32Array<B>;
  /** `long long` */
  i64: BigInt64Array<B>;
  /** `unsigned long long` */
  u64: BigUint64Array<B>;
  /** `__half` */
  f16: Float16Array<B>;
  /** `float` */
  f32: Float32Array<B>;
  /** `double` */
  f64: Float64Array<B>;
}

/** The name of a scalar type. */
export type ScalarName = keyof HostArrays;

/** A number as CUDA stores it: the type of a parameter, or of a buffer's elements. */
export interface ScalarType<N extends ScalarName = ScalarName> {
  /** Tells it from other parameter types. */
  readonly kind: "scalar";
  /** Such as "f32". */
  readonly name: N;
  /** In bytes. */
  readonly size: number;
  /** In bytes. */
  readonly alignment: number;
}

/** A scalar type that kernels in TypeScript, and so tensors, can compute with. */
export type NumberType = ScalarType<Exclude<ScalarName, "i64" | "u64">>;

/** A type that the compiler works out. The editor lets it pass for any, and a launch checks it. */
export interface InferredType extends NumberType {
  /** Known only to the editor. */
  readonly inferred: true;
}

/** Any typed array of `T`. */
export type HostArray<T extends ScalarType = ScalarType> = HostArrays<ArrayBufferLike>[T["name"]];

/** The scalar type that a typed array holds. */
export type ElementOf<A> = A extends Uint8ClampedArray ? ScalarType<"u8">
  : { [N in ScalarName]: A extends HostArrays<ArrayBufferLike>[N] ? ScalarType<N> : never }[
    ScalarName
  ];

/** A JavaScript value of `T`. The 64-bit integers take a `bigint` too. */
export type ScalarValue<T extends ScalarType> = T["name"] extends "i64" | "u64" ? number | bigint
  : number;

const ARRAYS = {
  i8: Int8Array,
  u8: Uint8Array,
  i16: Int16Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  i64: BigInt64Array,
  u64: BigUint64Array,
  f16: Float16Array,
  f32: Float32Array,
  f64: Float64Array,
};

function scalar<N extends ScalarName>(name: N): ScalarType<N> {
  const size = ARRAYS[name].BYTES_PER_ELEMENT;
  return Object.freeze({ kind: "scalar", name, size, alignment: size });
}

/** `signed char` */
export const i8: ScalarType<"i8"> = scalar("i8");
/** `unsigned char`, and `bool`, for which an argument may be `true` or `false` */
export const u8: ScalarType<"u8"> = scalar("u8");
/** `short` */
export const i16: ScalarType<"i16"> = scalar("i16");
/** `unsigned short` */
export const u16: ScalarType<"u16"> = scalar("u16");
/** `int` */
export const i32: ScalarType<"i32"> = scalar("i32");
/** `unsigned` */
export const u32: ScalarType<"u32"> = scalar("u32");
/** `long long` */
export const i64: ScalarType<"i64"> = scalar("i64");
/** `unsigned long long` and `size_t` */
export const u64: ScalarType<"u64"> = scalar("u64");
/** `__half` */
export const f16: ScalarType<"f16"> = scalar("f16");
/** `float` */
export const f32: ScalarType<"f32"> = scalar("f32");
/** `double` */
export const f64: ScalarType<"f64"> = scalar("f64");

/** Every scalar type. */
export const SCALARS: readonly ScalarType[] = [i8, u8, i16, u16, i32, u32, i64, u64, f16, f32, f64];

/** Every {@linkcode NumberType}. */
export const NUMBER_TYPES: readonly ScalarType[] = SCALARS.filter(isNumberType);

/** Whether kernels in TypeScript can compute with `type`. */
export function isNumberType({ name }: ScalarType): boolean {
  return name !== "i64" && name !== "u64";
}

const BY_ARRAY_NAME = new Map<string, ScalarType>([
  ...SCALARS.map((type) => [ARRAYS[type.name].name, type] as const),
  [Uint8ClampedArray.name, u8],
]);

/** The scalar type of a typed array, or `undefined` for anything else. */
export function elementOf(value: unknown): ScalarType | undefined {
  if (!ArrayBuffer.isView(value)) return undefined;
  return BY_ARRAY_NAME.get((value as Uint8Array)[Symbol.toStringTag]);
}

/** A typed array of `type` over the whole of `buffer`. */
export function hostArray<T extends ScalarType>(
  type: T,
  buffer: ArrayBuffer,
): HostArrays[T["name"]] {
  return new ARRAYS[type.name](buffer) as HostArrays[T["name"]];
}

/** The bytes of a typed array, in place. */
export function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/** Throws unless `type` is a scalar type. */
export function checkScalar(action: string, type: ScalarType): void {
  if (SCALARS.includes(type)) return;
  throw new TypeError(
    `Cannot ${action}: the element type must be one of the exported ` +
      `${SCALARS.map(({ name }) => name).join(", ")}, not ${describe(type)}`,
  );
}
