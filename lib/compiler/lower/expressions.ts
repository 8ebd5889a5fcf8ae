import { constant, isBoolean, Label, type Operand, type Operation } from "../form.ts";
import type { ast } from "../parse.ts";
import { elementsOf } from "./arrays.ts";
import { lowerCall } from "./calls.ts";
import { fixed, markNamed, newAggregate, newCell, read, resultCell, write } from "./cells.ts";
import type { Lowering } from "./lowering.ts";
import { bind, lowerPlace, propertyName } from "./places.ts";
import { refuseSyntax } from "./remedies.ts";
import {
  type Cell,
  describeValue,
  indexed,
  isAggregate,
  isOperand,
  NOTHING,
  type Value,
} from "./values.ts";

/** `awaited` says that a promise, which only a call can give, will be waited for. */
export function lowerExpression(at: Lowering, node: ast.AnyNode, awaited = false): Value {
  switch (node.type) {
    case "Literal":
      if (node.regex || node.bigint) refuseSyntax(at, node, node.regex ? "regex" : "bigint");
      return typeof node.value === "number" || typeof node.value === "boolean"
        ? constant(node.value)
        : { kind: "known", value: node.value };
    case "Identifier":
    case "MemberExpression":
      return lowerPlace(at, node).read();
    case "ArrayExpression":
      return newAggregate(at, node, "tuple", indexed(lowerList(at, node.elements)));
    case "ObjectExpression":
      return lowerObject(at, node);
    case "ArrowFunctionExpression":
    case "FunctionExpression":
      return { ...at.frame.closure, node, scope: at.scope };
    case "UnaryExpression":
      return lowerUnary(at, node);
    case "BinaryExpression": {
      const left = at.hold(lowerExpression(at, node.left));
      const right = lowerExpression(at, node.right);
      return binary(at, node, node.operator, left(), right);
    }
    case "LogicalExpression":
      return shortCircuit(at, node, lowerExpression(at, node.left), () => {
        return lowerExpression(at, node.right);
      });
    case "ConditionalExpression":
      return lowerConditional(at, node, awaited);
    case "AssignmentExpression":
      return lowerAssignment(at, node, true);
    case "UpdateExpression": {
      const place = lowerPlace(at, node.argument as ast.Identifier);
      const before = at.hold(at.number(place.read()));
      const after = at.compute(node.operator === "++" ? "+" : "-", before(), constant(1));
      place.write(after);
      return node.prefix ? after : before();
    }
    case "SequenceExpression":
      return node.expressions.map((expression) => lowerExpression(at, expression)).at(-1)!;
    case "AwaitExpression":
      return lowerExpression(at, node.argument, true);
    case "CallExpression":
    case "NewExpression":
      return lowerCall(at, node, awaited);
    default:
      refuseSyntax(at, node);
  }
}

/** Arguments or elements, left to right, with spreads opened. */
export function lowerList(at: Lowering, nodes: readonly (ast.AnyNode | null)[]): Value[] {
  return nodes.flatMap((node) => {
    const values = node?.type === "SpreadElement"
      ? elementsOf(at, lowerExpression(at, node.argument))
      : [node ? lowerExpression(at, node) : NOTHING];
    return values.map((value) => at.hold(value));
  }).map((held) => held());
}

function lowerObject(at: Lowering, node: ast.ObjectExpression): Value {
  const members = new Map<string, () => Value>();
  for (const property of node.properties) {
    if (property.type === "SpreadElement") {
      const from = lowerExpression(at, property.argument);
      if (!isAggregate(from)) at.refuse(`This spreads ${describeValue(from)}`, "Spread an object");
      for (const [key, cell] of from.members) members.set(key, at.hold(read(at, cell)));
    } else if (property.kind !== "init") refuseSyntax(at, property);
    else members.set(propertyName(at, property), at.hold(lowerExpression(at, property.value)));
  }
  return newAggregate(at, node, "object", [...members].map(([key, held]) => [key, held()]));
}

function lowerUnary(at: Lowering, node: ast.UnaryExpression): Value {
  const { operator } = node;
  if (operator === "typeof" || operator === "delete") refuseSyntax(at, node, operator);
  const value = lowerExpression(at, node.argument);
  if (operator === "void") return NOTHING;
  if (operator === "!") return at.compute("not", at.truth(value));
  const number = at.number(value);
  return operator === "+" ? number : at.compute(operator === "-" ? "negate" : "~", number);
}

export function binary(
  at: Lowering,
  node: ast.Node,
  operator: string,
  left: Value,
  right: Value,
): Operand {
  if (operator === "in" || operator === "instanceof") refuseSyntax(at, node, operator);
  if (/^[=!]==?$/.test(operator)) return equality(at, operator, left, right);
  const [a, b] = [at.number(left), at.number(right)];
  return operator === "**" ? power(at, a, b) : at.compute(operator as Operation, a, b);
}

export function power(at: Lowering, base: Operand, exponent: Operand): Operand {
  const isSquare = exponent.kind === "constant" && exponent.value === 2;
  return isSquare ? at.compute("*", base, base) : at.compute("pow", base, exponent);
}

function equality(at: Lowering, operator: string, left: Value, right: Value): Operand {
  const [equal, strict] = [operator[0] === "=", operator.length === 3];
  if (isOperand(left) && isOperand(right)) {
    if (strict && isBoolean(left) !== isBoolean(right)) return constant(!equal);
    return at.compute(equal ? "===" : "!==", at.number(left), at.number(right));
  }
  const [known, other] = left.kind === "known" ? [left, right] : [right, left];
  if (known.kind === "known" && (known.value ?? null) === null) {
    const mayMatch = !strict || known.value === null;
    if ("present" in other && other.present && mayMatch) {
      return equal ? at.compute("not", other.present) : other.present;
    }
    const isSame = other.kind === "known" &&
      (strict ? other.value === known.value : (other.value ?? null) === null);
    return constant(isSame === equal);
  }
  if (strict && known.kind === "known" && other.kind === "known") {
    return constant((known.value === other.value) === equal);
  }
  at.refuse(
    `This compares ${describeValue(left)} with ${describeValue(right)}`,
    "Compare numbers or booleans",
  );
}

/** Jumps if the expression's truth is `when`. As jumps, `&&` and `||` can mix any types. */
export function jumpIf(at: Lowering, node: ast.AnyNode, when: boolean, label: Label): void {
  if (!at.reachable) return;
  if (node.type === "UnaryExpression" && node.operator === "!") {
    return jumpIf(at, node.argument, !when, label);
  }
  if (node.type !== "LogicalExpression" || node.operator === "??") {
    return at.jump(label, at.truth(lowerExpression(at, node)), when);
  }
  const decisive = node.operator === "||";
  const past = new Label();
  jumpIf(at, node.left, decisive, decisive === when ? label : past);
  at.branch(() => jumpIf(at, node.right, when, label));
  at.place(past);
}

/** Lowers one of two branches or, unless the test is known, both. */
export function lowerChoice(
  at: Lowering,
  test: ast.AnyNode,
  lower: (isTrue: boolean, isKnown: boolean) => void,
): void {
  const [otherwise, end] = [new Label(), new Label()];
  jumpIf(at, test, false, otherwise);
  if (!at.reachable || !otherwise.used) {
    const isTrue = at.reachable;
    at.place(otherwise);
    return lower(isTrue, true);
  }
  at.branch(() => {
    lower(true, false);
    at.jump(end);
    at.place(otherwise);
    lower(false, false);
    at.place(end);
  });
}

function lowerConditional(at: Lowering, node: ast.ConditionalExpression, awaited: boolean): Value {
  const result = resultCell("The result of `?:`");
  lowerChoice(at, node.test, (isTrue, isKnown) => {
    const value = lowerExpression(at, isTrue ? node.consequent : node.alternate, awaited);
    if (isKnown) result.value = value;
    else write(at, result, value);
  });
  return result.value!;
}

function shortCircuit(
  at: Lowering,
  node: ast.LogicalExpression | ast.AssignmentExpression,
  left: Value,
  right: () => Value,
): Value {
  if (node.operator.startsWith("??")) {
    if (node.operator === "??=" || ("present" in left && left.present)) {
      refuseSyntax(at, node, node.operator);
    }
    return left.kind === "known" && (left.value ?? null) === null ? right() : left;
  }
  const decisive = node.operator.startsWith("||");
  const truth = at.truth(left);
  if (truth.kind === "constant") return truth.value === decisive ? left : right();
  const result: Cell = newCell(at, `The result of \`${node.operator}\``, true, left);
  const end = new Label();
  at.jump(end, truth, decisive);
  at.branch(() => write(at, result, right()));
  at.place(end);
  return result.value!;
}

function lowerAssignment(at: Lowering, node: ast.AssignmentExpression, isUsed: boolean): Value {
  const { left, operator } = node;
  if (left.type !== "Identifier" && left.type !== "MemberExpression") {
    const value = lowerExpression(at, node.right);
    bind(at, left, value, "assign", node);
    return value;
  }
  const place = lowerPlace(at, left);
  const assign = (value: Value): Value => {
    // In `a = b = {}`, one object goes to two places.
    if (isUsed) markNamed(value);
    const held = at.hold(value);
    place.write(value);
    return held();
  };
  if (operator === "=") return assign(lowerExpression(at, node.right));
  if (/^(&&|\|\||\?\?)=$/.test(operator)) {
    return shortCircuit(at, node, fixed(at, place.read()), () => {
      return assign(lowerExpression(at, node.right));
    });
  }
  const before = at.hold(place.read());
  const change = lowerExpression(at, node.right);
  return assign(binary(at, node, operator.slice(0, -1), before(), change));
}

/** Lowers an expression whose value is not used. */
export function lowerEffect(at: Lowering, node: ast.AnyNode, awaited = false): void {
  if (node.type === "ConditionalExpression") {
    lowerChoice(at, node.test, (yes) => lowerEffect(at, yes ? node.consequent : node.alternate));
  } else if (node.type === "LogicalExpression" && node.operator !== "??") {
    lowerChoice(at, node.left, (yes) => {
      if (yes === (node.operator === "&&")) lowerEffect(at, node.right);
    });
  } else if (node.type === "SequenceExpression") {
    for (const expression of node.expressions) lowerEffect(at, expression);
  } else if (node.type === "AssignmentExpression") lowerAssignment(at, node, false);
  else lowerExpression(at, node, awaited);
}
