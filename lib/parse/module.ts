import { parseBlock } from "./body.ts";
import { parseCount } from "./constant.ts";
import { parseDeclaration, parseParams } from "./declaration.ts";
import { Lexer } from "./lexer.ts";
import { readFile } from "./source_lines.ts";
import type { PtxFunction, PtxModule, PtxVariable } from "./syntax.ts";

/** The largest module that is parsed: 64 MiB. */
export const MAX_PTX_BYTES = 64 * 2 ** 20;

const LINKAGES = new Set([".visible", ".extern", ".weak", ".common"]);

function parseDirectives(lexer: Lexer): Map<string, number[]> {
  const directives = new Map<string, number[]>();
  while (lexer.kind === "directive") {
    if (lexer.at(".pragma")) {
      lexer.skipStatement();
      continue;
    }
    const values: number[] = [];
    directives.set(lexer.next().slice(1), values);
    while (/^\d/.test(lexer.text) || lexer.accept(",")) values.push(parseCount(lexer));
  }
  return directives;
}

/** Gives nothing for a prototype. */
function parseFunction(lexer: Lexer): PtxFunction[] {
  const returns = parseParams(lexer);
  const { line } = lexer;
  const name = lexer.name();
  const params = parseParams(lexer);
  const directives = parseDirectives(lexer);
  if (lexer.accept(";")) return [];
  const reread = lexer.skipBlock();
  return [{ name, params, returns, directives, line, body: () => parseBlock(reread()) }];
}

function parseHeader(lexer: Lexer): Pick<PtxModule, "version" | "target" | "addressSize"> {
  lexer.expect(".version");
  const version = /^\d+\.\d+$/.test(lexer.text) ? lexer.next() : lexer.unexpected("a version");
  lexer.expect(".target");
  const target = lexer.name();
  while (lexer.accept(",")) lexer.name();
  const addressSize = lexer.accept(".address_size") ? parseCount(lexer) : 32;
  return { version, target, addressSize };
}

/**
 * Reads a module's declarations, leaving each function's body until it is asked for.
 * Throws a `PtxSyntaxError`, or a `RangeError` for text longer than `MAX_PTX_BYTES`.
 */
export function parsePtx(text: string): PtxModule {
  if (text.length > MAX_PTX_BYTES) {
    throw new RangeError(
      `Cannot parse ${text.length} bytes of PTX: the limit is ${MAX_PTX_BYTES / 2 ** 20} MiB`,
    );
  }
  const lexer = new Lexer(text);
  const header = parseHeader(lexer);
  const entries: PtxFunction[] = [];
  const functions: PtxFunction[] = [];
  const declared: PtxVariable[] = [];
  const files = new Map<number, string>();
  while (lexer.kind !== "end") {
    const linkage = LINKAGES.has(lexer.text) ? lexer.next() : undefined;
    if (lexer.accept(".entry")) entries.push(...parseFunction(lexer));
    else if (lexer.accept(".func")) functions.push(...parseFunction(lexer));
    else if (lexer.at(".file")) readFile(lexer.restOfLine(), files);
    else if (lexer.at(".pragma") || lexer.at(".alias")) lexer.skipStatement();
    else if (lexer.accept(".section")) {
      lexer.next();
      lexer.skipBlock();
    } else {
      for (const variable of parseDeclaration(lexer, linkage === ".extern")) {
        declared.push(variable);
      }
    }
  }
  return {
    ...header,
    entries,
    functions,
    files,
    variables: declared.filter(({ type }) => !type.endsWith("ref")),
    textureReferences: declared.filter(({ type }) => type === "texref").map(({ name }) => name),
  };
}
