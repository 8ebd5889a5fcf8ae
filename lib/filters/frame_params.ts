import {
  i32,
  type PointerType,
  ptr,
  struct,
  type StructType,
  u8,
} from "../cuda/types/parameters.ts";

/**
 * The parameter type of `struct Plane { unsigned char* data; int pitch, width, height; }`.
 * A `DevicePlane` is a value of it.
 */
export const planeParam: StructType<
  { data: PointerType<typeof u8>; pitch: typeof i32; width: typeof i32; height: typeof i32 }
> = struct({ data: ptr(u8), pitch: i32, width: i32, height: i32 });
