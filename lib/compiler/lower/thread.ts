// A body's second parameter, and textures.
import type { ElementType } from "../../cuda/types/parameters.ts";
import {
  type AtomicOperation,
  AXES,
  constant,
  isBoolean,
  type LaunchValue,
  type Memory,
  type Operand,
  type TextureArgument,
  Variable,
  type WarpOperation,
} from "../form.ts";
import { RANDOM_USES, uniform } from "../random.ts";
import { checkComputable, checkWritable } from "./arrays.ts";
import { call } from "./calls.ts";
import { numeric, operation, scopeOf } from "./globals.ts";
import type { Lowering } from "./lowering.ts";
import {
  type Builtin,
  type Call,
  describeValue,
  frozen,
  indexed,
  isOperand,
  NOTHING,
  type Value,
} from "./values.ts";

const MOST_SHARED_ELEMENTS = 2 ** 20;

export const ATOMICS: Readonly<Record<string, AtomicOperation>> = {
  atomicAdd: "add",
  atomicSub: "sub",
  atomicMin: "min",
  atomicMax: "max",
  atomicAnd: "and",
  atomicOr: "or",
  atomicXor: "xor",
  atomicExchange: "exchange",
  atomicCompareExchange: "compareExchange",
};

export const SHUFFLES = ["shuffle", "shuffleUp", "shuffleDown", "shuffleXor"] as const;
export const VOTES = ["any", "all", "ballot"] as const;

export function lowerThread(at: Lowering): Builtin {
  const axes = (value: LaunchValue) =>
    AXES.map((axis) => {
      return [axis, at.result({ kind: "input", input: { from: "launch", value, axis } })] as const;
    });
  const position = axes("position");
  const method = (name: string, lower: Builtin["call"], awaited = false): [string, Builtin] => {
    return [name, { kind: "builtin", name: `thread.${name}`, awaited, call: lower }];
  };
  const members = Object.fromEntries<Value>([
    ...position,
    ...(["local", "block", "size", "blockSize", "gridSize"] as const)
      .map((name) => [name, frozen("object", axes(name), "thread")] as const),
    ["lane", at.result({ kind: "input", input: { from: "lane" } })],
    ["f64", operation("f64", 1)],
    method("shared", shared),
    method("sync", (at) => (at.add({ kind: "barrier" }), NOTHING), true),
    method("random", (at, { args: [seed = NOTHING, counter = constant(0)], node }) => {
      const helper = { name: "thread.random", fn: uniform, scope: scopeOf(RANDOM_USES) };
      const args = [at.number(seed), at.number(counter), ...position.map(([, value]) => value)];
      return call(at, { kind: "known", value: uniform, helper }, { args, node });
    }),
    ...Object.keys(ATOMICS).map((name) => method(name, (at, given) => atomic(at, name, given))),
    ...[...SHUFFLES, ...VOTES].map((name) => method(name, (at, it) => warp(at, name, it), true)),
  ]);
  return { kind: "builtin", name: "thread", members };
}

function shared(at: Lowering, { args: [type = NOTHING, length] }: Call): Memory {
  const element = (type.kind === "known" ? type.value : undefined) as ElementType | undefined;
  if (typeof element?.alignment !== "number") {
    at.refuse(
      `thread.shared takes a type, and this is ${describeValue(type)}`,
      "Name a scalar type such as f32, or a vector or struct that is in uses",
    );
  }
  if (at.branches > 0) {
    at.refuse("thread.shared is called in a branch or a loop", "Call it once, at the top");
  }
  checkComputable(at, "The shared array", element);
  const count = at.count(length, "The length of a shared array", 1, MOST_SHARED_ELEMENTS);
  const memory: Memory = {
    kind: "memory",
    space: "shared",
    element,
    writable: true,
    length: constant(count),
  };
  at.shared.push(memory);
  return memory;
}

function atomic(
  at: Lowering,
  name: string,
  { args: [memory = NOTHING, ...rest], node }: Call,
): Value {
  const operation = ATOMICS[name]!;
  if (memory.kind !== "memory" || memory.space === "local") {
    at.refuse(
      `thread.${name} is given ${describeValue(memory)}`,
      "Give a pointer or a shared array",
    );
  }
  const array = memory.name ?? at.textOf(node.arguments[0]!);
  checkWritable(at, memory, array);
  const types = /^(and|or|xor)$/.test(operation) ? ["i32", "u32"] : ["i32", "u32", "f32", "f64"];
  if (!types.includes(memory.element!.name)) {
    at.refuse(
      `thread.${name} is given an array of ${memory.element!.name}`,
      `Use one of ${types.join(", ")}`,
    );
  }
  if (rest[0] && isOperand(rest[0]) && isBoolean(rest[0])) {
    at.refuse("An index is a boolean", "Index with a whole number");
  }
  const count = operation === "compareExchange" ? 3 : 2;
  return numeric(`thread.${name}, after its array,`, count, (at, ...operands) => {
    return at.result({ kind: "atomic", memory, array, operation }, operands);
  }).call!(at, { args: rest, node });
}

function warp(at: Lowering, operation: WarpOperation, { args }: Call): Operand {
  const [value = NOTHING, lane = NOTHING] = args;
  if (!operation.startsWith("shuffle")) {
    return at.result({ kind: "warp", operation }, [at.truth(value)], operation !== "ballot");
  }
  const moved = at.result({ kind: "warp", operation }, [at.number(value), at.number(lane)]);
  return isBoolean(value as Operand) ? at.truth(moved) : moved;
}

export function textureMethod(texture: TextureArgument, name: string): Builtin | undefined {
  if (name !== "sample") return;
  return {
    kind: "builtin",
    name: `${texture.name}.sample`,
    call(at, { args }) {
      const { fetching } = texture;
      const wanted = fetching ? fetching.dimensions || 1 : Math.min(Math.max(args.length, 1), 3);
      if (args.length !== wanted) {
        at.refuse(
          `${texture.name} is sampled at ${args.length} coordinates, and its texture takes ${wanted}`,
          "Give one for each of the texture's dimensions",
        );
      }
      const texel = Array.from({ length: 4 }, () => new Variable(false, at.source));
      at.add({ kind: "sample", texture }, texel, args.map((value) => at.number(value)));
      return frozen("tuple", indexed(texel), "a texel");
    },
  };
}
