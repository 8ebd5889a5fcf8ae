// Threads that end with `exit` while others go on to meet.
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { emulated, moduleOf, runModule } from "./support.ts";

const KEEP_X = "mad.wide.u32 at, i, 4, data; st.u32 [at], x;";
const BLOCK = { grid: 1, block: 64 };

/** The 64 words, where only the first `count` threads store `value`. */
const firstOnly = (count: number, value: (thread: number) => number): Uint32Array =>
  new Uint32Array(64).map((_, thread) => thread < count ? value(thread) : 0);

deviceTest("barriers do not wait for threads that have exited", async (gpu) => {
  for (const leave of ["exit", "call quit"]) {
    const body = `.shared .b32 word; setp.ge.u32 p, i, 20; @p ${leave};
      setp.eq.u32 p, i, 19; @p st.shared.u32 [word], 7;
      bar.sync 0; ld.shared.u32 x, [word];
      bar.sync 0; ${KEEP_X}`;
    const words = await runModule(gpu, moduleOf(body, ".func quit() { exit; }"), BLOCK);
    assert.deepEqual(words, firstOnly(20, () => 7));
  }
});

deviceTest("a barrier with a count takes a warp's exited lanes as arrived", async (gpu) => {
  const body = `setp.ge.u32 p, i, 40; @p exit; bar.sync 1, 64; mov.u32 x, 1; ${KEEP_X}`;
  assert.deepEqual(await runModule(gpu, moduleOf(body), BLOCK), firstOnly(40, () => 1));
});

deviceTest("a lane that has exited, or never existed, votes 0 and may be shuffled", async (gpu) => {
  const body = `setp.ge.u32 p, i, 36; @p exit; shfl.sync.down.b32 y, i, 16, 31, -1;
    vote.sync.ballot.b32 x, !p, -1; ${KEEP_X}`;
  const words = await runModule(gpu, moduleOf(body), { grid: 1, block: 40 });
  assert.deepEqual(words, firstOnly(36, (thread) => thread < 32 ? -1 : 0xf));
});

Deno.test("a thread's exit in one block does not excuse its return in the next", async () => {
  using gpu = emulated();
  const body = `setp.lt.u32 p, i, 60; @p bra meet; setp.eq.u32 p, block, 0; @p exit;
    setp.lt.u32 p, i, 62; @p exit; ret; meet: bar.sync 0;`;
  await assert.rejects(
    runModule(gpu, moduleOf(body), { grid: 2, block: 64 }),
    /block \(1, 0, 0\).* thread \(62, 0, 0\) never reaches/,
  );
});
