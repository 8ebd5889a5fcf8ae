import { Places } from "../../lib/base/places.ts";
import { assert } from "../support/assert.ts";

const PERIODS = [1001 / 24000, 1 / 25, 1001 / 30000, 1001 / 60000];

function placesOf(period: number, frames: number[], tick = 1e-9): number[] {
  const places = new Places(period);
  return frames.map((frame) => places.next(Math.round(frame * period / tick) * tick));
}

Deno.test("a jump by any part of a frame is made up for once, however times are rounded", () => {
  for (const period of PERIODS) {
    for (const tick of [1e-3, 1 / 90000, 1e-6]) {
      for (let jump = -0.9; jump < 0.95; jump += 0.01) {
        const frames = Array.from({ length: 200 }, (_, n) => n < 20 ? n : n + jump);
        const places = placesOf(period, frames, tick);
        const breaks = places.filter((place, n) => n > 0 && place !== places[n - 1]! + 1);
        assert.ok(breaks.length <= 1, `${breaks} after ${jump} of ${period} s, by ${tick}`);
        places.forEach((place, n) => assert.ok(Math.abs(place - frames[n]!) < 0.6));
      }
    }
  }
});

Deno.test("frames that drift, or come at another rate, take the nearest place", () => {
  for (const step of [0.5, 0.8, 0.999, 1.001, 1.25, 1.5, 2]) {
    const frames = Array.from({ length: 3000 }, (_, n) => n * step);
    assert.deepEqual(placesOf(1 / 25, frames), frames.map((frame) => Math.round(frame + 1e-6)));
  }
});
