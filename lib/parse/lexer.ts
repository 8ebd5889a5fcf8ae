import { PtxSyntaxError } from "./error.ts";

/** A directive is any word that starts with a dot, so `add.s32` is a name and a directive. */
export type TokenKind = "name" | "directive" | "number" | "string" | "punctuation" | "end";

const TOKENS: readonly (readonly [TokenKind, RegExp])[] = [
  ["punctuation", /<<|>>|[<>=!]=|&&|\|\||[,;[\]{}()+\-<>@!|=:*/&^~?]/y],
  ["name", /[A-Za-z_$%][\w$]*/y],
  ["directive", /\.\w[\w:]*/y],
  ["number", /\d+\.\d*(?:[eE][+-]?\d+)?|\d+[eE][+-]?\d+|\d\w*/y],
  ["string", /"[^"\n]*"/y],
];

// \s takes in CR and the byte-order mark.
const SPACE = /\s*/y;
const BRACE_OR_OPAQUE = /[{}]|\/\/[^\n]*|\/\*|"[^"\n]*"/g;

/** Reads PTX one token at a time. */
export class Lexer {
  /** The current token's kind. */
  kind: TokenKind = "end";
  /** The current token. */
  text = "";
  readonly #source: string;
  #start: number;
  #line: number;
  #nextLineBreak: number;

  constructor(source: string, start = 0, line = 1) {
    this.#source = source;
    this.#start = start;
    this.#line = line;
    this.#nextLineBreak = this.#lineEnd(start);
    this.#readAt(start);
  }

  /** The current token's line. */
  get line(): number {
    while (this.#nextLineBreak < this.#start) {
      this.#line++;
      this.#nextLineBreak = this.#lineEnd(this.#nextLineBreak + 1);
    }
    return this.#line;
  }

  /** Returns the current token and moves on. */
  next(): string {
    const { text } = this;
    this.#readAt(this.#start + text.length);
    return text;
  }

  /** Whether the current token is `text`. */
  at(text: string): boolean {
    return this.text === text;
  }

  /** Moves past the current token if it is `text`. */
  accept(text: string): boolean {
    if (this.text !== text) return false;
    this.next();
    return true;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.unexpected(`"${text}"`);
  }

  name(): string {
    return this.kind === "name" ? this.next() : this.unexpected("a name");
  }

  /** Items separated by commas, up to and including `close`. */
  list<T>(close: string, item: () => T): T[] {
    const items: T[] = [];
    if (this.accept(close)) return items;
    do items.push(item()); while (this.accept(","));
    this.expect(close);
    return items;
  }

  /** Moves to the next line, and returns the rest of this one from the current token. */
  restOfLine(): string {
    const text = this.#source.slice(this.#start, this.#lineEnd(this.#start));
    this.#readAt(this.#start + text.length);
    return text;
  }

  /** Moves past the next semicolon. */
  skipStatement(): void {
    while (!this.accept(";")) {
      if (this.kind === "end") this.unexpected('";"');
      this.next();
    }
  }

  /** Moves past a braced block without reading its tokens. The result reads it from its `{`. */
  skipBlock(): () => Lexer {
    if (!this.at("{")) this.unexpected('"{"');
    const [source, start, line] = [this.#source, this.#start, this.line];
    let position = start;
    let depth = 0;
    do {
      BRACE_OR_OPAQUE.lastIndex = position;
      const found = BRACE_OR_OPAQUE.exec(source)?.[0] ?? this.fail('this "{" is never closed');
      position = BRACE_OR_OPAQUE.lastIndex;
      if (found === "{") depth++;
      else if (found === "}") depth--;
      else if (found === "/*") position = this.#commentEnd(position);
    } while (depth > 0);
    this.#readAt(position);
    return () => new Lexer(source, start, line);
  }

  unexpected(wanted: string): never {
    const found = this.kind === "end" ? "the end" : JSON.stringify(this.text.slice(0, 40));
    this.fail(`expected ${wanted} but found ${found}`);
  }

  fail(problem: string): never {
    throw new PtxSyntaxError(this.line, problem);
  }

  #lineEnd(from: number): number {
    const end = this.#source.indexOf("\n", from);
    return end < 0 ? this.#source.length : end;
  }

  #commentEnd(from: number): number {
    const end = this.#source.indexOf("*/", from);
    return end < 0 ? this.fail("a comment is never closed") : end + 2;
  }

  #readAt(position: number): void {
    const source = this.#source;
    for (;;) {
      SPACE.lastIndex = position;
      SPACE.test(source);
      this.#start = position = SPACE.lastIndex;
      if (source.startsWith("//", position)) position = this.#lineEnd(position);
      else if (source.startsWith("/*", position)) position = this.#commentEnd(position + 2);
      else break;
    }
    // Text saved straight from NVRTC's buffer ends with its terminator.
    if (position >= source.length || source[position] === "\0") {
      this.kind = "end";
      this.text = "";
      return;
    }
    for (const [kind, pattern] of TOKENS) {
      pattern.lastIndex = position;
      if (!pattern.test(source)) continue;
      this.kind = kind;
      this.text = source.slice(position, pattern.lastIndex);
      return;
    }
    this.fail(`unexpected character ${JSON.stringify(source[position])}`);
  }
}
