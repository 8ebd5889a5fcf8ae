// The headers on disk that a program includes.
import type { NvrtcProgram } from "../../../ffi/nvrtc.ts";
import { mayAccess } from "../../../ffi/permissions.ts";
import { plainText } from "./module_image.ts";

/** What a program's `#include` lines may reach. */
export interface Includes {
  /** The text of each file, by its real path. */
  readonly files: ReadonlyMap<string, string>;
  /** The real paths that each name, as it is written, resolves to. */
  readonly resolved: ReadonlyMap<string, ReadonlySet<string>>;
  /** False if there may be others, such as one that a macro names. */
  readonly complete: boolean;
  /** The source and every header of the user's, in memory or on disk. */
  readonly texts: readonly string[];
  /** Whether the user has a file that this name would include. */
  isOnDisk(name: string): boolean;
}

const INCLUDE = /^\uFEFF?[ \t]*#[ \t]*include\w*[ \t]*(?:["<]([^">\n]+)[">])?/gm;
const INCLUDE_PATH = /^(?:-I|--include-path)[= ]?(.*)$/;

const folderOf = (path: string): string => path.match(/^(.*)[\\/]/)?.[1] ?? ".";

/** Reads every file that the program may include, in any branch of an `#if`. */
export function scanIncludes(program: NvrtcProgram): Includes {
  const searched = program.options.flatMap((option) => option.match(INCLUDE_PATH)?.[1] ?? []);
  let complete = !searched.includes("") &&
    !program.options.some((option) => /^(-include|--pre-include)/.test(option));
  const files = new Map<string, string>();
  const resolved = new Map<string, Set<string>>();
  const pending = Object.entries({ ...program.headers, [program.name]: program.source });
  for (const [file, text] of pending) {
    for (const [, name] of text.matchAll(INCLUDE)) {
      if (name === undefined) complete = false;
      if (name === undefined || Object.hasOwn(program.headers, name)) continue;
      const absolute = /^([\\/]|\w:)/.test(name);
      const paths = absolute ? [name] : [folderOf(file), ...searched].map((at) => `${at}/${name}`);
      const readable = paths.filter((path) => mayAccess("read", path));
      if (readable.length < paths.length) complete = false;
      const found = readable.flatMap((path) => realFile(path) ?? []);
      if (found[0]) resolved.getOrInsertComputed(name, () => new Set()).add(found[0]);
      for (const real of found) {
        if (files.has(real)) continue;
        files.set(real, Deno.readTextFileSync(real));
        pending.push([real, files.get(real)!]);
      }
    }
  }
  const isOnDisk = (name: string): boolean =>
    resolved.has(name) ||
    searched.some((at) => mayAccess("read", `${at}/${name}`) && realFile(`${at}/${name}`));
  return { files, resolved, complete, texts: pending.map(([, text]) => text), isOnDisk };
}

/** NVRTC refuses a header that starts with a byte-order mark, so it gets those from memory. */
export function withoutMarks(program: NvrtcProgram, { files, resolved }: Includes): NvrtcProgram {
  const headers = { ...program.headers };
  const options = [...program.options];
  for (const [name, [path, ...others]] of resolved) {
    const text = files.get(path!)!;
    if (others.length > 0 || !text.startsWith("\uFEFF")) continue;
    headers[name] = plainText(text);
    options.push(`--include-path=${folderOf(path!)}`); // for what it includes from beside it
  }
  return { ...program, headers, options };
}

function realFile(path: string): string | undefined {
  try {
    return Deno.statSync(path).isFile ? Deno.realPathSync(path) : undefined;
  } catch {
    return undefined;
  }
}
