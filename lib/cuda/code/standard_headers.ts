// Writes the standard names as C++: as whole headers, or one name at a time.
import {
  BINARY_MATH,
  type Meanings,
  SHORT_TYPE_NAMES,
  STANDARD_HEADERS,
  UNARY_MATH,
} from "./standard_names.ts";

/** Each name's declaration. It gives way to a macro of that name. */
type Declarations = [name: string, text: string][];

function declarations(types: Meanings = {}, macros: Meanings = {}): Declarations {
  const guarded = (
    name: string,
    text: string,
  ): Declarations[number] => [name, `#ifndef ${name}\n${text}\n#endif`];
  return [
    ...Object.entries(types).map(([name, type]) => guarded(name, `typedef ${type} ${name};`)),
    ...Object.entries(macros).map(([head, body]) =>
      guarded(head.split("(")[0]!, `#define ${head} ${body}`)
    ),
  ];
}

/** The text of each header, by name. None declares a global name that is in `withheld`. */
export function standardHeaders(
  withheld: ReadonlySet<string>,
  { libcudacxx = false }: { libcudacxx?: boolean } = {},
): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const [stem, { types, macros, builtIn = [] }] of Object.entries(STANDARD_HEADERS)) {
    const global = declarations(types, macros)
      .flatMap(([name, text]) => withheld.has(name) ? [] : [text]);
    const inStd = [
      ...declarations(types).map(([, text]) => text),
      ...builtIn.map((name) => `#ifndef ${name}\nusing ::${name};\n#endif`),
    ];
    // libcu++ 12.0 includes its own parts as "cstddef" and so on, and NVRTC gives it ours instead.
    const theirs = `<cuda/std/c${stem}>`;
    const forward = libcudacxx ? `#if __has_include(${theirs})\n#include ${theirs}\n#endif` : "";
    // Neither form includes the other, since a user's own header may have that name.
    headers[`${stem}.h`] = [...global, ""].join("\n");
    headers[`c${stem}`] = [forward, ...global, "namespace std {", ...inStd, "}", ""].join("\n");
  }
  return headers;
}

/** C takes `sqrt(n)` and `pow(x, 2.0)` in double precision, where NVRTC finds them ambiguous. */
function promotions(): Declarations {
  const promoting = (name: string, types: string[]): Declarations[number] => {
    const list = (item: (type: string) => string): string => types.map(item).join(", ");
    // An exact overload is preferred to this template, and `double(T())` limits it to numbers.
    return [
      name,
      `template <${list((type) => `class ${type}`)}> ` +
      `__device__ auto ${name}(${list((type) => `${type} ${type}_value`)}) ` +
      `-> decltype(${list((type) => `double(${type}())`)}, ${name}(${list(() => "0.0")})) ` +
      `{ return ${name}(${list((type) => `double(${type}_value)`)}); }`,
    ];
  };
  return [
    ...UNARY_MATH.map((name) => promoting(name, ["__A"])),
    ...BINARY_MATH.map((name) => promoting(name, ["__A", "__B"])),
  ];
}

/** The declaration of every name that can be supplied by itself. */
export function standardDeclarations(): Map<string, string> {
  return new Map([
    ...Object.values(STANDARD_HEADERS).flatMap(({ types, macros }) => declarations(types, macros)),
    ...declarations(SHORT_TYPE_NAMES),
    ...promotions(),
  ]);
}
