import { atDeclaration, parseDeclaration } from "./declaration.ts";
import type { Lexer } from "./lexer.ts";
import { parseCallOperand, parseOperand, withSuffixes } from "./operand.ts";
import { SourceLines } from "./source_lines.ts";
import type { NameOperand, SourceLine, Statement } from "./syntax.ts";

const MAX_DEPTH = 100;

function parseGuard(lexer: Lexer): NameOperand | undefined {
  if (!lexer.accept("@")) return undefined;
  const negated = lexer.accept("!");
  return { kind: "name", name: lexer.name(), negated };
}

function parseNamed(lexer: Lexer, source: SourceLine | undefined): Statement {
  const { line } = lexer;
  const guard = parseGuard(lexer);
  const name = lexer.kind === "name" ? lexer.next() : lexer.unexpected("an instruction");
  if (guard || !lexer.accept(":")) {
    const opcode = withSuffixes(lexer, name);
    const parse = name === "call" ? parseCallOperand : parseOperand;
    const operands = lexer.list(";", () => parse(lexer));
    return { kind: "instruction", opcode, guard, operands, line, ...source && { source } };
  }
  if (lexer.accept(".branchtargets") || lexer.accept(".calltargets")) {
    return { kind: "targets", name, labels: lexer.list(";", () => lexer.name()) };
  }
  if (!lexer.accept(".callprototype")) return { kind: "label", name, line };
  lexer.skipStatement();
  return { kind: "targets", name, labels: [] };
}

/** The statements between a pair of braces. */
export function parseBlock(lexer: Lexer, lines = new SourceLines(), depth = 0): Statement[] {
  if (depth > MAX_DEPTH) lexer.fail("blocks are nested too deeply");
  const statements: Statement[] = [];
  lexer.expect("{");
  while (!lexer.accept("}")) {
    if (lexer.at("{")) {
      statements.push({ kind: "block", statements: parseBlock(lexer, lines, depth + 1) });
    } else if (lexer.at(".loc")) lines.read(lexer.restOfLine());
    else if (lexer.at(".file")) lexer.restOfLine();
    else if (lexer.at(".pragma") || lexer.at(";")) lexer.skipStatement();
    else if (lexer.at(".extern") || atDeclaration(lexer)) {
      for (const variable of parseDeclaration(lexer, lexer.accept(".extern"))) {
        statements.push({ kind: "declaration", variable });
      }
    } else statements.push(parseNamed(lexer, lines.current));
  }
  return statements;
}
