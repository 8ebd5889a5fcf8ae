// `reduce` with the user's own function. Its answer must be a typed array's, so it runs in parallel
// only where the function is seen to be one combination of the total with something else.
import { flatten, type Operand, type Statement } from "../compiler/form.ts";
import { ownKernel } from "../compiler/own_kernels.ts";
import { constPtr, ptr } from "../cuda/types/parameters.ts";
import { f64, i32, u8 } from "../cuda/types/scalars.ts";
import { Callback, widen } from "./callback.ts";
import { type Dense, make } from "./dense.ts";
import { Elements, INDEX } from "./elements.ts";
import type { Numbers } from "./kernels/elements.ts";
import { stored } from "./map.ts";
import { type Combination, fold, identityOf, without } from "./reduce.ts";
import { around, showShape } from "./shape.ts";

type Combine = (total: number, value: number, index: number) => number;

const ARGUMENTS = [f64, f64, i32];

const COMBINATIONS: Record<Combination, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "*": (a, b) => a * b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  min: Math.min,
  max: Math.max,
};

/** The one operation through which the total reaches the result, as in `(sum, x) => sum + x * x + 1`. */
function combinationIn(callback: Callback): Combination | undefined {
  const { program: { body, result } } = callback.analyse(ARGUMENTS);
  const statements = flatten(body);
  const operations = new Set<string>();
  for (let total: Operand = body[0]!.targets[0]!; total !== result;) {
    const [user, ...others]: Statement[] = statements.flatMap((it) =>
      it.operands.filter((operand) => operand === total).map(() => it)
    );
    if (user?.kind !== "compute" || others.length > 0 || user.targets[0]!.mutable) return;
    const subtracts = user.operation === "-" && user.operands[0] === total;
    if (user.operation !== "copy") operations.add(subtracts ? "+" : user.operation);
    total = user.targets[0]!;
  }
  const [operation = ""] = operations;
  return operations.size === 1 && Object.hasOwn(COMBINATIONS, operation)
    ? operation as Combination
    : undefined;
}

/** In `f64`, as JavaScript would. Without `initial`, the first element is the total to start with. */
export function reduceWith(
  input: Dense,
  callback: Callback,
  initial: number | undefined,
  axis?: number,
): Dense {
  const { buffer: { context: gpu, length }, shape } = input;
  const [outer, count, inner] = axis === undefined ? [1, length, 1] : around(shape, axis);
  if (count === 0 && initial === undefined) {
    throw new TypeError(
      `Cannot reduce no elements with no initial value: the shape is ${showShape(shape)}`,
    );
  }
  const operation = count > 1 ? combinationIn(callback) : undefined;
  if (!operation) {
    return inOrder(input, callback, initial, [outer, count, inner], without(shape, axis));
  }

  const combine = callback.compiled as unknown as Combine;
  // -0 is what adding leaves every number as it was.
  const identity = operation === "+" ? -0 : identityOf(operation, f64);
  const startsItself = initial === undefined;
  const term = (value: number, index: number): number =>
    startsItself && index === 0 ? widen(value) : combine(identity, widen(value), index);
  const index = axis === undefined ? INDEX : { strides: shape.map((_, at) => +(at === axis)) };
  const terms = new Elements(
    gpu,
    shape,
    [input, index],
    new Callback("", term, { combine, identity, widen, startsItself }),
  );
  const totals = fold(terms, operation, f64, axis, identity);
  if (initial === undefined) return totals;
  using _ = totals.buffer;
  return stored(
    new Elements(gpu, totals.shape, [initial, totals], new Callback("", COMBINATIONS[operation])),
    f64,
  );
}

/** One thread for each result, from the first element to the last. */
function inOrder(
  input: Dense,
  callback: Callback,
  initial: number | undefined,
  [outer, count, inner]: readonly number[],
  shape: Dense["shape"],
): Dense {
  const { type, context: gpu } = input.buffer;
  const { origin } = callback.analyse(ARGUMENTS);
  const combine = callback.compiled as unknown as Combine;
  const kernel = ownKernel("reduce", `in order ${type.name}${callback.key}`, () => ({
    parameters: {
      input: constPtr(type),
      out: ptr(f64),
      count: i32,
      inner: i32,
      initial: f64,
      skipped: u8,
    },
    uses: { combine, widen },
    checked: true,
    origin,
    body(
      args:
        & Record<"input" | "out", Numbers>
        & Record<"count" | "inner" | "initial" | "skipped", number>,
      { x },
    ): void {
      const { input, out, count, inner, skipped } = args;
      const line = x / inner | 0;
      const start = line * count * inner + (x - line * inner);
      let total = skipped ? input[start]! : args.initial;
      for (let at = skipped; at < count; at++) {
        total = +combine(total, widen(input[start + at * inner]!), at);
      }
      out[x] = total;
    },
  }));
  return make(gpu, f64, shape, (out) => {
    const args = {
      input: input.buffer,
      out,
      count,
      inner,
      initial: initial ?? 0,
      skipped: initial === undefined,
    };
    kernel.launch(args, { threads: outer! * inner! });
  });
}
