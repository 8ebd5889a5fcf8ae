// Loops. A short one with constant bounds is unrolled, so that what it indexes stays in registers.
import { constant, type Counting, Label, type Operand, type Statement } from "../form.ts";
import { assignedIn, type ast } from "../parse.ts";
import { load, pick } from "./arrays.ts";
import { newCell, read, write } from "./cells.ts";
import { binary, jumpIf, lowerEffect, lowerExpression } from "./expressions.ts";
import type { Lowering } from "./lowering.ts";
import { bind } from "./places.ts";
import { refuseSyntax } from "./remedies.ts";
import { bindingOf, blockScope, lowerDeclaration, lowerStatement, withExit } from "./statements.ts";
import { describeValue, isOperand, Scope, type Value } from "./values.ts";

type Loop = ast.ForStatement | ast.ForOfStatement | ast.WhileStatement | ast.DoWhileStatement;

// The most statements that unrolling may make: more where it saves indexing a thread's own array.
const UNROLLED_SIZE = 256;
const UNROLLED_SIZE_WITH_ARRAYS = 8192;
const MOST_TURNS = 256;

/** Lowers one turn of a loop's body. */
type Turn = () => void;

export function lowerLoop(at: Lowering, node: Loop, names: readonly string[]): void {
  const end = new Label();
  const turn: Turn = () => {
    const next = new Label();
    at.frame.exits.push({ names, breakable: true, end, next });
    lowerStatement(at, node.body, node);
    at.frame.exits.pop();
    at.place(next);
  };
  withExit(at, { names: [], breakable: false, end }, () => {
    if (node.type === "ForStatement") lowerFor(at, node, turn, end);
    else if (node.type === "ForOfStatement") lowerForOf(at, node, turn, end);
    else {
      repeat(at, () => {
        if (node.type === "DoWhileStatement") turn();
        jumpIf(at, node.test, false, end);
        if (node.type === "WhileStatement") turn();
      });
    }
  });
}

function repeat(at: Lowering, lower: () => Counting | void): void {
  const body: Statement[] = [];
  at.loops.push({});
  const counting = at.within({ statements: body }, lower) ?? undefined;
  at.loops.pop();
  if (at.reachable) at.add({ kind: "loop", body, counting });
  else for (const statement of body) at.statements.push(statement);
  at.reachable = false;
}

/** The parts of `for (let i = start; i < bound; i += step)`, whose body leaves `i` alone. */
interface Header {
  readonly name: string;
  readonly test: ast.BinaryExpression;
  readonly operator: string;
  /** Absent for `++` and `--`. */
  readonly step?: ast.Expression;
}

function headerOf({ init, test, update, body }: ast.ForStatement): Header | undefined {
  if (init?.type !== "VariableDeclaration" || init.kind !== "let") return;
  if (test?.type !== "BinaryExpression" || test.left.type !== "Identifier") return;
  const { name } = test.left;
  const isCounter = (node: ast.AnyNode): boolean =>
    node.type === "Identifier" && node.name === name;
  const step = update?.type === "AssignmentExpression" ? update.right : undefined;
  const changed = [init, body, test, ...step ? [step] : []].some((it) => assignedIn(it).has(name));
  if (changed || !init.declarations.some(({ id }) => isCounter(id))) return;
  if (update?.type === "UpdateExpression" && isCounter(update.argument)) {
    return { name, test, operator: update.operator[0]! };
  }
  if (update?.type === "AssignmentExpression" && isCounter(update.left)) {
    const operator = update.operator.slice(0, -1);
    if (/^([-+*]|<<|>>)$/.test(operator)) return { name, test, operator, step };
  }
}

function lowerFor(at: Lowering, node: ast.ForStatement, turn: Turn, end: Label): void {
  const { init, test, update } = node;
  const header = headerOf(node);
  if (header && unrollFor(at, node, header, turn)) return;
  at.scope = blockScope(at, init ? [init] : []);
  if (init?.type === "VariableDeclaration") lowerDeclaration(at, init, node);
  else if (init) lowerEffect(at, init);
  repeat(at, () => {
    if (header) return countedTurn(at, header, turn, end);
    if (test) jumpIf(at, test, false, end);
    turn();
    if (update && at.reachable) lowerEffect(at, update);
  });
}

function countedTurn(at: Lowering, header: Header, turn: Turn, end: Label): Counting | undefined {
  const { name, test, operator } = header;
  const cell = at.scope.cells.get(name)!;
  const counter = read(at, cell);
  const bound = lowerExpression(at, test.right);
  at.jump(end, at.truth(binary(at, test, test.operator, counter, bound)), false);
  turn();
  if (!at.reachable) return;
  const step = header.step ? at.number(lowerExpression(at, header.step)) : constant(1);
  write(at, cell, binary(at, test, operator, counter, step));
  const approaches = operator === { "<": "+", ">": "-" }[test.operator.replace(/^(.)=$/, "$1")];
  if (approaches && counter.kind === "variable" && isOperand(bound)) return { counter, bound };
}

/** Whether it could be unrolled. The header is tried with a constant counter, on the side. */
function unrollFor(at: Lowering, node: ast.ForStatement, header: Header, turn: Turn): boolean {
  const { name, test, operator, step } = header;
  const { declarations } = node.init as ast.VariableDeclaration;
  if (declarations.length > 1 || !declarations[0]!.init) return false;
  const counts: Operand[] = [];
  const effects: Statement[] = [];
  const ended = at.within({ statements: effects, scope: new Scope(at.scope) }, () => {
    let count = lowerExpression(at, declarations[0]!.init!);
    while (count.kind === "constant" && counts.length <= MOST_TURNS) {
      count = constant(count.value, count.origin ?? "counter");
      at.scope.define(name, count);
      const more = at.truth(lowerExpression(at, test));
      if (more.kind !== "constant" || !more.value) return more.kind === "constant";
      counts.push(count);
      count = binary(at, test, operator, count, step ? lowerExpression(at, step) : constant(1));
    }
  });
  if (!ended || effects.length > 0) return false;
  return unroll(at, counts.length, (index) => {
    at.scope.define(name, counts[index]!);
    turn();
  });
}

/** Lowers each turn in a scope of its own, or none of them if they would make too much. */
function unroll(at: Lowering, turns: number, lowerTurn: (index: number) => void): boolean {
  const made: Statement[] = [];
  const { localAccesses, size } = at;
  for (let index = 0; index < turns && at.reachable; index++) {
    at.within({ statements: made, scope: new Scope(at.scope) }, () => lowerTurn(index));
    const most = at.localAccesses > localAccesses ? UNROLLED_SIZE_WITH_ARRAYS : UNROLLED_SIZE;
    if (turns > 1 && (at.size - size) / (index + 1) * turns > most) {
      Object.assign(at, { reachable: true, localAccesses, size });
      return false;
    }
  }
  for (const statement of made) at.statements.push(statement);
  return true;
}

function lowerForOf(at: Lowering, node: ast.ForOfStatement, turn: Turn, end: Label): void {
  const { left } = node;
  if (node.await) refuseSyntax(at, node, "for await");
  const array = lowerExpression(at, node.right);
  const spelling = at.textOf(node.right);
  const turnWith = (element: Value): void => {
    if (left.type !== "VariableDeclaration") bind(at, left, element, "assign", node);
    else bind(at, left.declarations[0]!.id, element, bindingOf(at, left), node);
    turn();
  };
  if (array.kind !== "tuple" && array.kind !== "memory") {
    at.refuse(`${spelling} is ${describeValue(array)}`, "Loop over an array");
  }
  const length = array.kind === "memory" ? array.length : constant(array.members.size);
  const element = (index: Operand): Value => {
    if (array.kind === "memory") return load(at, array, array.name ?? spelling, index);
    at.localAccesses++;
    if (index.kind === "variable") return pick(at, array, spelling, index);
    return read(at, array.members.get(String(index.value))!);
  };
  const turns = length.kind === "constant" ? Number(length.value) : Infinity;
  if (turns <= MOST_TURNS && unroll(at, turns, (index) => turnWith(element(constant(index))))) {
    return;
  }

  const cell = newCell(at, "the index", true, constant(0));
  const counter = cell.value as Counting["counter"];
  at.scope = new Scope(at.scope);
  repeat(at, () => {
    at.jump(end, at.compute("<", counter, length), false);
    turnWith(element(counter));
    if (at.reachable) write(at, cell, at.compute("+", counter, constant(1)));
    return { counter, bound: length };
  });
}
