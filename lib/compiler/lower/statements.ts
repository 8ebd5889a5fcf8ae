import { Label } from "../form.ts";
import { type ast, headOf, namesIn } from "../parse.ts";
import { lowerReturn } from "./calls.ts";
import { fixed } from "./cells.ts";
import { binary, lowerChoice, lowerEffect, lowerExpression } from "./expressions.ts";
import { lowerLoop } from "./loops.ts";
import type { Exit, Lowering } from "./lowering.ts";
import { bind } from "./places.ts";
import { refuseSyntax } from "./remedies.ts";
import { NOTHING, Scope } from "./values.ts";

/** `region` is the block around it, and `labels` are those that stand before it. */
export function lowerStatement(
  at: Lowering,
  node: ast.Statement,
  region: ast.AnyNode,
  labels: readonly string[] = [],
): void {
  if (!at.reachable) return;
  const { text, helper } = at.frame.closure;
  at.within({ source: { text: headOf(text, node), helper } }, () => {
    switch (node.type) {
      case "EmptyStatement":
      case "FunctionDeclaration":
        return;
      case "ExpressionStatement":
        return lowerEffect(at, node.expression);
      case "VariableDeclaration":
        return lowerDeclaration(at, node, region);
      case "BlockStatement":
        return lowerBlock(at, node.body, node);
      case "IfStatement":
        return lowerChoice(at, node.test, (isTrue) => {
          const branch = isTrue ? node.consequent : node.alternate;
          if (branch) lowerStatement(at, branch, region);
        });
      case "SwitchStatement":
        return lowerSwitch(at, node);
      case "ForStatement":
      case "ForOfStatement":
      case "WhileStatement":
      case "DoWhileStatement":
        return lowerLoop(at, node, labels);
      case "LabeledStatement": {
        const names = [...labels, node.label.name];
        return withExit(at, { names, breakable: false, end: new Label() }, () => {
          lowerStatement(at, node.body, region, names);
        });
      }
      case "BreakStatement":
      case "ContinueStatement":
        return lowerJump(at, node);
      case "ReturnStatement":
        return lowerReturn(at, node.argument);
      default:
        refuseSyntax(at, node);
    }
  });
}

/** Lowers statements in a scope of their own. */
export function lowerBlock(
  at: Lowering,
  body: readonly ast.Statement[],
  region: ast.AnyNode,
): void {
  at.within({ scope: blockScope(at, body) }, () => {
    for (const statement of body) lowerStatement(at, statement, region);
  });
}

/** A block's names hide outer ones from its start, and its functions can be called from there. */
export function blockScope(at: Lowering, body: readonly ast.AnyNode[]): Scope {
  const scope = new Scope(at.scope);
  for (const node of body) {
    if (node.type === "FunctionDeclaration") {
      scope.define(node.id!.name, { ...at.frame.closure, node, scope });
    } else if (node.type === "VariableDeclaration") {
      for (const name of node.declarations.flatMap(({ id }) => namesIn(id))) {
        scope.cells.set(name, undefined);
      }
    }
  }
  return scope;
}

export function bindingOf(at: Lowering, node: ast.VariableDeclaration): "const" | "let" {
  return node.kind === "const" || node.kind === "let"
    ? node.kind
    : refuseSyntax(at, node, node.kind);
}

export function lowerDeclaration(
  at: Lowering,
  node: ast.VariableDeclaration,
  region: ast.AnyNode,
): void {
  const binding = bindingOf(at, node);
  for (const { id, init } of node.declarations) {
    bind(at, id, init ? lowerExpression(at, init) : NOTHING, binding, region);
  }
}

/** Lowers a statement that `break` can leave. */
export function withExit(at: Lowering, exit: Exit, lower: () => void): void {
  at.frame.exits.push(exit);
  at.branch(lower);
  at.frame.exits.pop();
  at.place(exit.end);
}

function lowerJump(at: Lowering, node: ast.BreakStatement | ast.ContinueStatement): void {
  const continues = node.type === "ContinueStatement";
  // The parser has checked that there is one.
  const exit = at.frame.exits.findLast(({ names, breakable, next }) =>
    (!continues || next) && (node.label ? names.includes(node.label.name) : breakable)
  )!;
  at.jump(continues ? exit.next! : exit.end);
}

function lowerSwitch(at: Lowering, node: ast.SwitchStatement): void {
  const value = fixed(at, lowerExpression(at, node.discriminant));
  const cases = node.cases.map((clause) => ({ ...clause, label: new Label() }));
  const end = new Label();
  at.within({ scope: blockScope(at, cases.flatMap(({ consequent }) => consequent)) }, () => {
    withExit(at, { names: [], breakable: true, end }, () => {
      for (const { test, label } of cases) {
        if (test && at.reachable) {
          at.jump(label, binary(at, test, "===", value, lowerExpression(at, test)));
        }
      }
      at.jump(cases.find(({ test }) => !test)?.label ?? end);
      for (const { label, consequent } of cases) {
        at.place(label);
        for (const statement of consequent) lowerStatement(at, statement, node);
      }
    });
  });
}
