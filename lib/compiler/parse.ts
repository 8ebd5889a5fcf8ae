// The first stage: a function's own text, which Deno has stripped of types, as a syntax tree.
import { type ast, parseExpressionAt } from "./acorn.ts";
import { Refusal } from "./refusal.ts";

export type { ast };

/** Any function at all. */
export type Callable = (...args: never[]) => unknown;

/** A function's syntax, and the text that its positions count in. */
export interface Parsed {
  readonly node: ast.Function;
  readonly text: string;
}

const LONGEST_QUOTE = 160;
const parsed = new WeakMap<Callable, Parsed>();

export function parse(fn: Callable): Parsed {
  return parsed.getOrInsertComputed(fn, () => {
    const own = Function.prototype.toString.call(fn);
    // A method's text is an expression only inside an object.
    for (const text of [own, `{ ${own} }`]) {
      const node = functionIn(text);
      if (node) return { node, text };
    }
    throw new Refusal(
      { text: oneLine(own) },
      "This is not a plain function whose text can be read",
      "Write it as an arrow or a function: not a class, and neither bound nor built in",
    );
  });
}

function functionIn(text: string): ast.Function | undefined {
  try {
    const root = parseExpressionAt(text, 0, { ecmaVersion: "latest", sourceType: "module" });
    if (root.end < text.length) return;
    const node = root.type === "ObjectExpression"
      ? (root.properties[0] as ast.Property).value
      : root;
    return isFunction(node) ? node : undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
}

export function isFunction(node: ast.Node): node is ast.Function {
  return /^(ArrowFunctionExpression|FunctionExpression|FunctionDeclaration)$/.test(node.type);
}

function oneLine(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 3)}...` : line;
}

// A helper's text is asked for at each of its calls.
const quoted = new WeakMap<object, string>();
const heads = new WeakMap<object, string>();

export function textOf(text: string, node: { start: number; end: number }): string {
  return quoted.getOrInsertComputed(node, () => oneLine(text.slice(node.start, node.end)));
}

/** A statement as messages quote it: without the statements inside it. */
export function headOf(text: string, node: ast.AnyNode): string {
  if (node.type === "DoWhileStatement") return `do ... while (${textOf(text, node.test)})`;
  if (node.type === "SwitchStatement") return `switch (${textOf(text, node.discriminant)})`;
  const inner = node.type === "IfStatement" ? node.consequent : "body" in node ? node.body : [];
  const end = isFunction(node) || Array.isArray(inner) ? node.end : inner.start;
  return heads.getOrInsertComputed(node, () => oneLine(text.slice(node.start, end)));
}

/** A function as messages quote it: without its body. */
export function signatureOf(text: string, node: ast.Function): string {
  return heads.getOrInsertComputed(
    node.params,
    () => oneLine(text.slice(node.start, node.body.start)),
  );
}

export function childrenOf(node: ast.AnyNode): ast.AnyNode[] {
  return Object.values(node).flat().filter((child) => typeof child?.type === "string");
}

/** The names that a pattern binds or assigns to. */
export function namesIn(pattern: ast.AnyNode | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap(namesIn);
    case "Property":
      return namesIn(pattern.value);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

const assigned = new WeakMap<ast.AnyNode, ReadonlySet<string>>();

/** The names that anything within `root` assigns to, whichever variables they mean there. */
export function assignedIn(root: ast.AnyNode): ReadonlySet<string> {
  return assigned.getOrInsertComputed(root, () => {
    const names = new Set<string>();
    const pending = [root];
    for (const node of pending) {
      const target = node.type === "AssignmentExpression" || node.type === "ForOfStatement"
        ? node.left
        : node.type === "UpdateExpression"
        ? node.argument
        : null;
      for (const name of namesIn(target)) names.add(name);
      pending.push(...childrenOf(node));
    }
    return names;
  });
}

/** The names that a function reads or assigns to, and that nothing within it declares. */
export function freeNamesIn(fn: ast.Function): string[] {
  const used = new Set<string>(), declared = new Set<string>();
  const visit = (node: ast.AnyNode): void => {
    if (node.type === "Identifier") used.add(node.name);
    const patterns = [..."params" in node ? node.params : [], "id" in node ? node.id : null];
    for (const pattern of patterns) namesIn(pattern ?? null).forEach((name) => declared.add(name));
    // A key, a member or a label is written as a name, but is no variable.
    const spelt = "computed" in node && !node.computed
      ? "key" in node ? node.key : node.property
      : "label" in node && node.label;
    for (const child of childrenOf(node)) {
      if (child !== spelt || ("value" in node && child === node.value)) visit(child);
    }
  };
  visit(fn as ast.AnyNode);
  return [...used.difference(declared)];
}
