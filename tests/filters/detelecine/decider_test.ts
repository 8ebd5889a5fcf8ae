import type { Pulldown } from "../../../lib/filters/detelecine/cadences.ts";
import { Decider, LOOK_AHEAD } from "../../../lib/filters/detelecine/decider.ts";
import { assert } from "../../support/assert.ts";
import { Random } from "../../support/random.ts";

for (const [pulldown, period] of [["3:2", 1.25], ["2:2", 1]] as [Pulldown, number][]) {
  Deno.test(`whatever is measured, ${pulldown} keeps time and a bounded look-ahead`, () => {
    const random = new Random(3);
    for (const frames of [1, 2, 3, 4, 5, 17, 200]) {
      const decider = new Decider({ pulldown, period, orders: ["tff", "bff"] });
      let made = 0;
      for (let time = 0; time <= frames; time++) {
        const oldest = decider.firstOpenFrame;
        assert.ok(time - oldest <= LOOK_AHEAD, `frame ${oldest} is still open at ${time}`);
        const measures = new Int32Array(10).map(() => random.u32() >>> random.pick([1, 9, 31]));
        const frame = { time, duration: 1, marked: "tff", isWhole: false } as const;
        for (const recipe of time < frames ? decider.add(frame, measures) : decider.finish()) {
          assert.equal(recipe.place, made++);
          for (
            const used of recipe.kind === "weave" ? [recipe.top, recipe.bottom] : [recipe.frame]
          ) {
            assert.ok(used >= oldest && used < frames);
            const apart = Math.abs(used + 0.5 - (recipe.place + 0.5) * period);
            assert.ok(apart < period + 0.5, `frame ${used} is shown at place ${recipe.place}`);
          }
        }
      }
      assert.ok(made > 0 && Math.abs(made - frames / period) < 1.3, `${made} of ${frames}`);
    }
  });
}
