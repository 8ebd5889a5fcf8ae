import { Scratch } from "../../lib/base/scratch.ts";
import { assert } from "../support/assert.ts";

Deno.test("scratch bytes are aligned, stay whole as it grows, and serve again after a reset", () => {
  const scratch = new Scratch();
  const lengths = [3, 0, 1, 100, 5, 1000];
  const parts = lengths.map((length, i) => scratch.take(length).fill(i + 1));
  assert.deepEqual(parts, lengths.map((length, i) => new Uint8Array(length).fill(i + 1)));
  assert.deepEqual(parts.filter(({ byteOffset }) => byteOffset % 16 !== 0), []);
  scratch.reset();
  assert.equal(scratch.take(2000).buffer, parts.at(-1)!.buffer);
});
