// What can be read and assigned to: variables, members and elements, and patterns of those.
import { SCALARS } from "../../cuda/types/scalars.ts";
import { constant, isBoolean, type Operand } from "../form.ts";
import { assignedIn, type ast } from "../parse.ts";
import { arrayMethod } from "./array_builtins.ts";
import { knownMember, load, pick, readersOf, replace, store } from "./arrays.ts";
import { markNamed, memberToChange, newAggregate, newCell, read, watch, write } from "./cells.ts";
import { lowerExpression } from "./expressions.ts";
import type { Lowering } from "./lowering.ts";
import { refuseMember, refuseName, refuseSyntax } from "./remedies.ts";
import { textureMethod } from "./thread.ts";
import {
  describeValue,
  indexed,
  isAggregate,
  isNothing,
  isOperand,
  NOTHING,
  type Value,
} from "./values.ts";

/** A variable, member or element whose object and index have been worked out. */
export interface Place {
  read(borrow?: boolean): Value;
  write(value: Value): void;
}

export function lowerPlace(at: Lowering, node: ast.Identifier | ast.MemberExpression): Place {
  if (node.type === "Identifier") return variablePlace(at, node.name);
  const { object: inner, property } = node;
  const isPlace = inner.type === "Identifier" || inner.type === "MemberExpression";
  const object = isPlace ? lowerPlace(at, inner).read(true) : lowerExpression(at, inner);
  const checkUnreplaced = watch(at, object, at.textOf(inner));
  const key = node.computed ? keyOf(at, lowerExpression(at, property)) : nameOf(at, property);
  const index = typeof key === "string" ? undefined : at.hold(key);
  const place = (): Place => {
    checkUnreplaced();
    return memberPlace(at, object, index?.() ?? key, at.textOf(inner));
  };
  if (node.computed && object.kind === "tuple") at.localAccesses++;
  return {
    read: (borrow) => place().read(borrow),
    write: (value) => place().write(value),
  };
}

function variablePlace(at: Lowering, name: string): Place {
  const scope = at.scope.find(name) ?? refuseName(at, name);
  const cell = scope.cells.get(name) ??
    at.refuse(`${name} is used before it is declared`, "Move its declaration up");
  return {
    read: (borrow) => read(at, cell, borrow),
    write(value) {
      if (scope.constants.has(name)) {
        at.refuse(
          `${name} is assigned to, and is a constant`,
          "Declare it in the kernel, with let",
        );
      }
      write(at, cell, value);
      if (cell.value!.kind === "variable") cell.value!.name = name;
    },
  };
}

function nameOf(at: Lowering, key: ast.AnyNode): string {
  if (key.type === "Identifier") return key.name;
  return key.type === "Literal" ? String(key.value) : refuseSyntax(at, key);
}

function keyOf(at: Lowering, value: Value): string | Operand {
  if (value.kind === "known" && typeof value.value === "string") return value.value;
  if (isOperand(value) && !isBoolean(value)) return value;
  at.refuse(`An index is ${describeValue(value)}`, "Index with a whole number");
}

/** The name of a property in an object literal or pattern. */
export function propertyName(
  at: Lowering,
  property: ast.Property | ast.AssignmentProperty,
): string {
  if (!property.computed) {
    const name = nameOf(at, property.key);
    return name === "__proto__" ? refuseSyntax(at, property, name) : name;
  }
  const key = keyOf(at, lowerExpression(at, property.key));
  return typeof key === "string" ? key : String(at.count(key, "A member's name", 0, 2 ** 32));
}

/** `spelling` is the object as the statement has it. */
function memberPlace(at: Lowering, object: Value, key: string | Operand, spelling: string): Place {
  if (typeof key !== "string" && object.kind === "memory") {
    const array = object.name ?? spelling;
    return {
      read: () => load(at, object, array, key),
      write: (value) => store(at, object, array, key, value),
    };
  }
  if (isAggregate(object)) {
    const cell = typeof key === "string" ? object.members.get(key) : knownMember(object, key);
    const name = typeof key === "string" ? key : String("value" in key && key.value);
    if (cell) {
      return {
        read: (borrow) => read(at, cell, borrow),
        write: (value) => write(at, memberToChange(at, object, name), value),
      };
    }
    if (typeof key !== "string" && object.kind === "tuple") {
      return {
        read: () => pick(at, object, spelling, key),
        write: (value) => replace(at, object, spelling, key, value),
      };
    }
  }
  if (typeof key !== "string") {
    const remedy = object.kind === "object" && object.frozenAs === "the arguments"
      ? "Take the arguments apart, as in ({ x, y }, thread) =>"
      : "Index only arrays. A buffer must be a parameter";
    at.refuse(`${spelling} is indexed, and is ${describeValue(object)}`, remedy);
  }
  return {
    read: () => builtInMember(object, key) ?? refuseMember(at, object, key, spelling),
    write: () =>
      at.refuse(`${spelling}.${key} cannot be set`, "Give an object every member where it is made"),
  };
}

function builtInMember(object: Value, key: string): Value | undefined {
  switch (object.kind) {
    case "builtin":
      return Object.hasOwn(object.members ?? {}, key) ? object.members![key] : undefined;
    case "known": {
      const type = SCALARS.find((type) => type === object.value);
      if (type && key === "size") return constant(type.size);
      return type && key === "name" ? { kind: "known", value: type.name } : undefined;
    }
    case "texture":
      return textureMethod(object, key);
    case "tuple":
      return key === "length" ? constant(object.members.size) : arrayMethod(object, key);
    case "memory":
      return key === "length" ? object.length : arrayMethod(object, key);
  }
}

/** How a pattern's names get their values. */
export type Binding = "const" | "let" | "assign";

/** Declares a name. `region` holds all the code that can assign to it. */
function declare(
  at: Lowering,
  name: string,
  binding: "const" | "let",
  region: ast.AnyNode,
  value: Value,
): void {
  const mutable = binding === "let" && assignedIn(region).has(name);
  const cell = newCell(at, name, mutable, value);
  markNamed(cell.value);
  for (const held of [cell.value, mutable ? undefined : value]) {
    if (held?.kind === "variable") held.name ??= name;
  }
  at.scope.cells.set(name, cell);
  if (binding === "const") at.scope.constants.add(name);
}

/** Takes `value` apart as a declaration, a parameter or an assignment says. */
export function bind(
  at: Lowering,
  pattern: ast.Pattern,
  value: Value,
  binding: Binding,
  region: ast.AnyNode,
): void {
  const part = (pattern: ast.Pattern, value: Value) => bind(at, pattern, value, binding, region);
  switch (pattern.type) {
    case "Identifier":
      if (binding !== "assign") return declare(at, pattern.name, binding, region, value);
      return lowerPlace(at, pattern).write(value);
    case "MemberExpression": {
      const held = at.hold(value);
      return lowerPlace(at, pattern).write(held());
    }
    case "AssignmentPattern":
      return part(pattern.left, isNothing(value) ? lowerExpression(at, pattern.right) : value);
    case "ArrayPattern": {
      const elements = readersOf(at, value);
      return pattern.elements.forEach((element, index) => {
        if (element?.type === "RestElement") {
          const rest = indexed(elements.slice(index).map((next) => next()));
          part(element.argument, newAggregate(at, element, "tuple", rest));
        } else if (element) part(element, elements[index]?.() ?? NOTHING);
      });
    }
    case "ObjectPattern":
      return pattern.properties.forEach((property) => {
        if (property.type === "RestElement") refuseSyntax(at, property);
        const key = propertyName(at, property);
        const defaulted = property.value.type === "AssignmentPattern" && value.kind === "object" &&
          !value.members.has(key);
        const spelling = describeValue(value);
        part(property.value, defaulted ? NOTHING : memberPlace(at, value, key, spelling).read());
      });
    default:
      refuseSyntax(at, pattern);
  }
}
