import { resemblance } from "../../lib/base/misspelling.ts";
import { assert } from "../support/assert.ts";

const KNOWN = ["x", "cpu", "plan", "width", "height", "filter", "decoderArgs", "encoderArgs"];

Deno.test("a slip, or another case or separator, is evidently a misspelling", () => {
  const cases = {
    X: "x",
    CPU: "cpu",
    paln: "plan",
    widht: "width",
    hight: "height",
    fillter: "filter",
    encoder_args: "encoderArgs",
    encodrAgrs: "encoderArgs",
  };
  for (const [name, meant] of Object.entries(cases)) {
    assert.deepEqual(resemblance(name, KNOWN), { meant, isEvident: true }, name);
  }
});

Deno.test("a short name, or one that differs at an end, may be a word of its own", () => {
  const cases = { plane: "plan", pan: "plan", weight: "height", filters: "filter" };
  for (const [name, meant] of Object.entries(cases)) {
    assert.deepEqual(resemblance(name, KNOWN), { meant, isEvident: false }, name);
  }
});

Deno.test("other names resemble nothing", () => {
  for (const name of ["", "z", "dx", "_cpu", "depth", "filtered", "encoder"]) {
    assert.equal(resemblance(name, KNOWN), undefined, name);
  }
});
