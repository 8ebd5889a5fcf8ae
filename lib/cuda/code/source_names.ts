// Reads the names of functions' parameters from source text, since the compiler's output has none.
// The text has not been through the preprocessor, so every reading is kept, for the caller to weigh.

/** One parameter list. A name is empty where it is not plain to see, as inside a macro's call. */
export type Reading = readonly string[];

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?\*\/|R"([^\s()\\]*)\([^]*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;
const DIRECTIVE = /^[ \t]*#.*/gm;
const FUNCTION =
  /\b(?!template\b)(\w+)\s*(?:<[^;{}()]*>\s*)?\(((?:[^;{}()]|\([^;{}()]*\))*)\)\s*(?=[{;]|->|noexcept)/g;
const MACRO_WITH_CODE = /^[ \t]*#\s*define\s+\w+\(.*(?:\{|__global__)/m;

/** Each parameter list that follows one of `functions` in any of the texts, by the function. */
export function readParameterNames(
  texts: readonly string[],
  functions: ReadonlySet<string>,
): Map<string, Reading[]> {
  const plain = texts.map((text) => text.replace(/\\\r?\n/g, "").replace(COMMENT_OR_LITERAL, " "));
  const macrosWriteCode = plain.some((text) => MACRO_WITH_CODE.test(text));
  const readings = new Map<string, Reading[]>();
  for (const text of plain) {
    const code = text.replace(DIRECTIVE, (line) => /^\s*#\s*if/.test(line) ? "#?" : "#");
    const firstCondition = code.indexOf("#?");
    for (const { 1: name, 2: list, index } of code.matchAll(FUNCTION)) {
      if (!functions.has(name!)) continue;
      // This one may be switched off, and the real one written by a macro, out of our sight.
      const mayBeDead = macrosWriteCode && firstCondition >= 0 && firstCondition < index;
      const reading = mayBeDead || list!.includes("#") ? [] : namesIn(list!);
      readings.getOrInsert(name!, []).push(reading);
    }
  }
  return readings;
}

function namesIn(list: string): Reading {
  // Brackets go from the inside out, and leave only the commas between parameters.
  for (let before = ""; before !== list;) {
    before = list;
    list = list.replace(/\([^()]*\)/g, "@").replace(/<[^<>]*>|\[[^[\]]*\]/g, " ");
  }
  return list.split(",").map((parameter) =>
    parameter.split("=")[0]!.match(/\S[\s*&]+(\w+)\s*$/)?.[1] ?? ""
  );
}
