import { parseConstant, parseOffset } from "./constant.ts";
import type { Lexer } from "./lexer.ts";
import type { NameOperand, Operand } from "./syntax.ts";

const GROUPS = new Map(
  [["{", ["vector", "}"]], ["[", ["address", "]"]]] as const,
) as ReadonlyMap<string, readonly ["vector" | "address", string]>;

const MAX_DEPTH = 16;

/** A name with the dotted words after it, such as "add.s32" or "%tid.x". */
export function withSuffixes(lexer: Lexer, name: string): string {
  while (lexer.kind === "directive") name += lexer.next();
  return name;
}

function parseName(lexer: Lexer): NameOperand {
  const negated = lexer.accept("!");
  let name = withSuffixes(lexer, lexer.name());
  if (name === "generic" && lexer.accept("(")) {
    name = lexer.name();
    lexer.expect(")");
  }
  const offset = lexer.accept("+") || lexer.at("-") ? parseOffset(lexer) : undefined;
  return { kind: "name", name, negated, offset };
}

/** An instruction's operand, or an initializer. */
export function parseOperand(lexer: Lexer, depth = 0): Operand {
  if (depth > MAX_DEPTH) lexer.fail("an operand is nested too deeply");
  const group = GROUPS.get(lexer.text);
  let operand: Operand;
  if (group) {
    lexer.next();
    operand = { kind: group[0], items: lexer.list(group[1], () => parseOperand(lexer, depth + 1)) };
  } else {
    operand = lexer.kind === "name" || lexer.at("!") ? parseName(lexer) : parseConstant(lexer);
  }
  return lexer.accept("|") ? { kind: "pair", items: [operand, parseName(lexer)] } : operand;
}

/** An operand of `call`, where parentheses make a list and not an expression. */
export function parseCallOperand(lexer: Lexer): Operand {
  if (!lexer.accept("(")) return parseOperand(lexer);
  return { kind: "list", items: lexer.list(")", () => parseOperand(lexer)) };
}
