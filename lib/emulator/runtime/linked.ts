// The functions that the driver links into a module. Each takes the caller's thread, line and
// the local addresses of its result and arguments.
import { roundUp } from "../../base/checks.ts";
import { Fault } from "../errors.ts";
import { LOCAL_WINDOW, STACK_BASE } from "../memory/region.ts";
import type { Thread } from "../run/thread.ts";
import { readable, writable } from "./access.ts";
import { type Arguments, format } from "./format.ts";
import { u64Value } from "./words.ts";

/** Reads values one after another, each aligned to its size. */
class Reader implements Arguments {
  count = 0;
  readonly #window: number;
  #offset: number;

  constructor(readonly thread: Thread, readonly line: number, address: bigint) {
    this.#window = Number(address >> 32n);
    this.#offset = Number(BigInt.asIntN(32, address));
  }

  next(bytes: 1 | 4 | 8): bigint {
    const offset = roundUp(this.#offset, bytes);
    const { u8, i32 } = readable(this.thread, this.#window, offset, bytes, this.line);
    this.#offset = offset + bytes;
    this.count++;
    if (bytes === 1) return BigInt(u8[offset]!);
    return u64Value(i32[offset >> 2]!, bytes === 8 ? i32[(offset >> 2) + 1]! : 0);
  }

  string(): string {
    const address = this.next(8);
    if (address === 0n) return "(null)";
    const text = new Reader(this.thread, this.line, address);
    const bytes: number[] = [];
    for (let byte; (byte = text.next(1));) bytes.push(Number(byte));
    return new TextDecoder().decode(Uint8Array.from(bytes));
  }
}

function argument(thread: Thread, line: number, local: number): Reader {
  return new Reader(thread, line, u64Value(local - STACK_BASE, LOCAL_WINDOW));
}

function giveWord(thread: Thread, line: number, local: number, word: number): void {
  const offset = local - STACK_BASE;
  writable(thread, LOCAL_WINDOW, offset, 4, line).i32[offset >> 2] = word;
}

export function vprintf(
  thread: Thread,
  line: number,
  result: number,
  text: number,
  list: number,
): void {
  const values = new Reader(thread, line, argument(thread, line, list).next(8));
  thread.block.settings.print(format(argument(thread, line, text).string(), values));
  giveWord(thread, line, result, values.count);
}

export function malloc(thread: Thread, line: number, result: number, size: number): void {
  const address = thread.block.heap.allocate(Number(argument(thread, line, size).next(8)));
  giveWord(thread, line, result, 0);
  giveWord(thread, line, result + 4, Number(address >> 32n));
}

export function free(thread: Thread, line: number, pointer: number): void {
  const address = argument(thread, line, pointer).next(8);
  if (address === 0n || thread.block.heap.free(address)) return;
  const problem = `frees 0x${address.toString(16)}, which is not a live allocation from malloc`;
  throw new Fault("ILLEGAL_ADDRESS", line, problem);
}

export function assertFail(thread: Thread, line: number, ...locals: number[]): never {
  const [condition, file, sourceLine] = locals.map((local) => argument(thread, line, local));
  const source = `${file!.string()}:${sourceLine!.next(4)}`;
  throw new Fault("ASSERT", line, `fails the assertion \`${condition!.string()}\` at ${source}`);
}
