// Shapes, and the strides that walk them. The last axis is the quickest, as in C and NumPy.
import { checkInteger, describe } from "../base/checks.ts";
import { MOST_POSITIONS } from "../compiler/infer/range_rules.ts";

export type Shape = readonly number[];

const MOST_DIMENSIONS = 6;

export function sizeOf(shape: Shape): number {
  let size = 1;
  for (let axis = 0; axis < shape.length; axis++) size *= shape[axis]!;
  return size;
}

export function showShape(shape: Shape): string {
  return `[${shape.join(", ")}]`;
}

export function sameShape(a: Shape, b: Shape): boolean {
  return a === b || (a.length === b.length && a.every((side, axis) => side === b[axis]));
}

/** A copy of a shape that a tensor can have. */
export function checkShape(action: string, shape: Shape): Shape {
  if (!Array.isArray(shape)) {
    throw new TypeError(
      `Cannot ${action}: the shape must be a list such as [3, 4], not ${describe(shape)}`,
    );
  }
  if (shape.length > MOST_DIMENSIONS) {
    throw new RangeError(
      `Cannot ${action}: ${showShape(shape)} has more than ${MOST_DIMENSIONS} dimensions`,
    );
  }
  for (const side of shape) checkInteger(action, "each side of the shape", side, 0);
  // An empty tensor's other sides count too, since a reduction can take the empty one away.
  if (sizeOf(shape.filter((side) => side > 0)) > MOST_POSITIONS) {
    throw new RangeError(
      `Cannot ${action}: ${
        showShape(shape)
      } has more than the ${MOST_POSITIONS} elements that a tensor can`,
    );
  }
  return Object.freeze([...shape]);
}

/** An axis from 0. A negative one counts from the end. */
export function checkAxis(action: string, axis: number, shape: Shape): number {
  const { length } = shape;
  if (Number.isInteger(axis) && axis >= -length && axis < length) return (axis + length) % length;
  throw new RangeError(`Cannot ${action}: ${showShape(shape)} has no axis ${describe(axis)}`);
}

/** The elements before an axis, along it and after it. */
export function around(shape: Shape, axis: number): [outer: number, length: number, inner: number] {
  return [sizeOf(shape.slice(0, axis)), shape[axis]!, sizeOf(shape.slice(axis + 1))];
}

export function stridesOf(shape: Shape): number[] {
  return shape.map((_, axis) => sizeOf(shape.slice(axis + 1)));
}

/** The shape that they all stretch to by NumPy's rule, if there is one. */
export function broadcast(shapes: readonly Shape[]): Shape | undefined {
  const rank = Math.max(...shapes.map(({ length }) => length));
  const sides = Array.from(
    { length: rank },
    (_, axis) => shapes.map((it) => it.at(axis - rank) ?? 1),
  );
  const result = sides.map((all) => all.find((side) => side !== 1) ?? 1);
  return sides.every((all, axis) => all.every((side) => side === 1 || side === result[axis]))
    ? result
    : undefined;
}

/** The strides with which `shape` is read when it is stretched to `to`. */
export function stretchedStrides(shape: Shape, to: Shape): number[] {
  const strides = stridesOf(shape).map((stride, axis) => shape[axis] === 1 ? 0 : stride);
  return [...Array<number>(to.length - shape.length).fill(0), ...strides];
}

/** The same walk over fewer axes: without those of 1, and with neighbours joined where all agree. */
export function coalesce(
  shape: Shape,
  strides: readonly Shape[],
): { shape: number[]; strides: number[][] } {
  const result = { shape: [] as number[], strides: strides.map((): number[] => []) };
  shape.forEach((side, axis) => {
    if (side === 1) return;
    const joins = result.shape.length > 0 &&
      strides.every((it, index) => result.strides[index]!.at(-1) === it[axis]! * side);
    result.shape.push(joins ? result.shape.pop()! * side : side);
    result.strides.forEach((it, index) =>
      it.splice(joins ? -1 : it.length, 1, strides[index]![axis]!)
    );
  });
  return result;
}

/** `shape`, with a side of -1 filled in. It must have as many elements as `from`. */
export function reshaped(from: Shape, shape: Shape): Shape {
  const length = sizeOf(from);
  const action = `reshape ${showShape(from)}`;
  const open = Array.isArray(shape) ? shape.indexOf(-1) : -1;
  const side = open < 0 ? NaN : length / sizeOf(checkShape(action, shape.with(open, 1)));
  if (open >= 0 && !Number.isInteger(side)) {
    throw new RangeError(`Cannot ${action} to ${showShape(shape)}`);
  }
  shape = checkShape(action, open < 0 ? shape : shape.with(open, side));
  if (sizeOf(shape) !== length) {
    throw new RangeError(`Cannot ${action} to ${showShape(shape)}`);
  }
  return shape;
}

/** The axes for a transpose of `shape`, each counted from the first. */
export function checkOrder(axes: readonly number[], shape: Shape): number[] {
  const order = Array.isArray(axes)
    ? axes.map((axis) => checkAxis("transpose", axis, shape))
    : undefined;
  if (order?.length !== shape.length || new Set(order).size < order.length) {
    throw new RangeError(
      `Cannot transpose ${showShape(shape)}: give a list that names each axis once`,
    );
  }
  return order;
}
