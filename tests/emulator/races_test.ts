import { type LaunchOptions, ptr, u32 } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { emulated, moduleOf, runModule } from "./support.ts";

const ONE_BLOCK = { grid: 1, block: 64 };
const LONE_THREADS = { grid: 3, block: 1 };
const TWO_BLOCKS = { grid: 2, block: 64 };

const DECLARATIONS = ".shared .align 16 .b32 tile[64]; .global .b32 flag;";

/** Sets p in one thread of each block, or in one block. */
const inThread = (index: number) => `setp.eq.u32 p, i, ${index};`;
const inBlock = (index: number) => `setp.eq.u32 p, block, ${index};`;

/** Points y at the word of `tile` whose index is the thread's with some bits flipped. */
const tileAt = (flipped: number) =>
  `xor.b32 y, i, ${flipped}; mov.u32 x, tile; mad.lo.u32 y, y, 4, x;`;

/** Each thread writes its word of `tile`, and after `between` reads another's. */
const swap = (flipped: number, between: string) =>
  `${tileAt(0)} st.shared.u32 [y], i;\n${between} ${tileAt(flipped)} ld.shared.u32 x, [y];`;

const INCREMENT = "ld.u32 x, [data]; add.u32 x, x, 1;\nst.u32 [data], x;";

/** Block 0 writes a word and then does `signal`. Later blocks do `wait`, and read the word. */
const handOver = (signal: string, wait: string) =>
  `${
    inBlock(0)
  } @!p bra reader; st.u32 [data], 7; ${signal} ret;\nreader: ${wait} ld.u32 x, [data];`;

const SET = "st.volatile.global.u32 [flag], 1;";
const POLL = "ld.volatile.global.u32 x, [flag];";

const locked = (fence: string) =>
  `lock: atom.global.cas.b32 x, [flag], 0, 1; setp.ne.u32 p, x, 0; @p bra lock;
  ${INCREMENT} ${fence} atom.global.exch.b32 x, [flag], 0;`;

/** Every thread of block 0 writes. One counts its block in, and the last block reads it all. */
const lastBlockReads = (beforeBarrier: string, afterBarrier: string) =>
  `mad.wide.u32 at, i, 4, data; ${inBlock(0)} @p st.u32 [at], i; ${beforeBarrier} bar.sync 0;
  ${inThread(0)} ${afterBarrier} @p atom.global.inc.u32 x, [flag], 9; @p st.shared.u32 [tile], x;
  bar.sync 0; ld.shared.u32 x, [tile]; setp.eq.u32 p, x, 1; @p ld.u32 x, [at];`;

async function warningsOf(body: string, shape: LaunchOptions, more = ""): Promise<string[]> {
  const warnings: string[] = [];
  using gpu = emulated({ warn: (message) => warnings.push(message) });
  await runModule(gpu, moduleOf(body, DECLARATIONS) + more, shape);
  return warnings;
}

type Case = readonly [body: string, shape: LaunchOptions];

const RACES: Readonly<Record<string, Case>> = {
  "1,024 threads that add to one word": [INCREMENT, { grid: 1, block: 1024 }],
  "blocks that add to one word": [INCREMENT, LONE_THREADS],
  "blocks that add to one word between barriers": [
    `bar.sync 0; ${INCREMENT} bar.sync 0;`,
    LONE_THREADS,
  ],
  "a write by the last thread of what all have read": [
    `ld.shared.u32 x, [tile]; ${inThread(63)} @p st.shared.u32 [tile], 1;`,
    ONE_BLOCK,
  ],
  "threads that write different values": ["st.u32 [data], i;", ONE_BLOCK],
  "a byte of a word that another thread wrote": [
    `${inThread(0)} @p st.u32 [data], -1; ${inThread(1)} @p st.u8 [data+2], 1;`,
    ONE_BLOCK,
  ],
  "a vector that covers another thread's byte": [
    `${inThread(0)} @p st.u8 [data+7], 1; @!p ld.v2.u32 {x, y}, [data];`,
    ONE_BLOCK,
  ],
  "a __syncwarp between two warps": [swap(32, "bar.warp.sync -1;"), ONE_BLOCK],
  "a fence in place of a barrier": [swap(1, "membar.cta;"), ONE_BLOCK],
  "a tile refilled with no second barrier": [
    `${swap(63, "bar.sync 0;")} ${tileAt(0)}\nst.shared.u32 [y], 99;`,
    ONE_BLOCK,
  ],
  "atomics on a counter that is still being cleared": [
    `${inThread(0)} @p st.shared.u32 [tile], 0;\nred.shared.add.u32 [tile], 1;`,
    ONE_BLOCK,
  ],
  "an asynchronous copy read with no barrier": [
    `${inThread(0)} @p cp.async.ca.shared.global [tile], [data], 16; cp.async.wait_all;
    ld.shared.u32 x, [tile+8];`,
    ONE_BLOCK,
  ],
  "a flag with no fence": [handOver(SET, POLL), LONE_THREADS],
  "a fence after the flag": [handOver(`${SET} membar.gl;`, POLL), LONE_THREADS],
  "a write after the fence": [handOver(`membar.gl; st.u32 [data], 8; ${SET}`, POLL), LONE_THREADS],
  "a flag that is not read": [handOver(`membar.gl; ${SET}`, ""), LONE_THREADS],
  "a lock with no fence": [locked(""), LONE_THREADS],
  "a last block that reads with no fence": [lastBlockReads("", ""), TWO_BLOCKS],
};

for (const [name, [body, shape]] of Object.entries(RACES)) {
  Deno.test(`one warning is given for ${name}`, async () => {
    const warnings = await warningsOf(body, shape);
    assert.equal(warnings.length, 1, warnings.join("\n"));
  });
}

const CORRECT: Readonly<Record<string, Case>> = {
  "a barrier": [swap(63, "bar.sync 0;"), TWO_BLOCKS],
  "a __syncwarp within a warp": [swap(31, "bar.warp.sync -1;"), TWO_BLOCKS],
  "a barrier that the writers only arrive at": [
    swap(32, "setp.lt.u32 p, i, 32; @p bar.arrive 1, 64; @p ret;\nbar.sync 1, 64;"),
    ONE_BLOCK,
  ],
  "a barrier after the writers have exited": [
    swap(32, "setp.lt.u32 p, i, 32; @p exit; bar.sync 0;"),
    ONE_BLOCK,
  ],
  "atomics": ["atom.add.u32 x, [data], 1; red.max.u32 [data], i;", TWO_BLOCKS],
  "a compare-and-swap loop that starts with a plain read": [
    `ld.u32 x, [data]; again: mov.u32 y, x; add.u32 x, y, 1; atom.cas.b32 x, [data], y, x;
    setp.ne.u32 p, x, y; @p bra again;`,
    TWO_BLOCKS,
  ],
  "volatile and relaxed accesses": [
    "ld.volatile.u32 x, [data]; st.volatile.u32 [data], i; st.relaxed.gpu.u32 [data], block;",
    TWO_BLOCKS,
  ],
  "threads that write one value, and read it back": [
    "st.u32 [data], 5; ld.u32 x, [data]; st.u32 [data], 5; bar.warp.sync -1; ld.u32 x, [data];",
    TWO_BLOCKS,
  ],
  "neighbouring bytes of a word that was written whole": [
    `${inThread(0)} @p st.u32 [data], -1; bar.sync 0;
    mad.wide.u32 at, i, 1, data; ld.u8 x, [at]; st.u8 [at], i;`,
    ONE_BLOCK,
  ],
  "local memory, through a generic address": [
    ".local .b32 own; cvta.local.u64 at, own; st.u32 [at], i; ld.u32 x, [at];",
    TWO_BLOCKS,
  ],
  "a fence and a volatile flag": [handOver(`membar.gl; ${SET}`, POLL), LONE_THREADS],
  "a release and an acquire": [
    handOver("st.release.gpu.global.u32 [flag], 1;", "ld.acquire.gpu.global.u32 x, [flag];"),
    LONE_THREADS,
  ],
  "an atomic release": [handOver("red.release.gpu.global.add.u32 [flag], 1;", POLL), LONE_THREADS],
  "a flag that one lane reads for its warp": [
    handOver(`membar.gl; ${SET}`, `${inThread(9)} @p ${POLL} vote.sync.any.pred p, p, -1;`),
    { grid: 2, block: 32 },
  ],
  "a lock with a fence": [locked("membar.gl;"), TWO_BLOCKS],
  "a last block that reads after every writer's fence": [
    lastBlockReads("membar.gl;", ""),
    TWO_BLOCKS,
  ],
  "a last block that reads after one fence for each block": [
    lastBlockReads("", "@p membar.gl;"),
    TWO_BLOCKS,
  ],
};

for (const [name, [body, shape]] of Object.entries(CORRECT)) {
  Deno.test(`no warning is given for ${name}`, async () => {
    assert.deepEqual(await warningsOf(body, shape), []);
  });
}

Deno.test("a warning names both threads, both lines and the variable", async () => {
  const body = `${inThread(0)}\n.loc 1 4 1\n@p st.shared.u32 [tile+8], 1;
    .loc 1 5 1\nld.shared.u32 x, [tile+8];`;
  assert.deepEqual(await warningsOf(body, ONE_BLOCK, '\n.file 1 "k.cu"'), [
    "kernel k has a race at offset 8 of the 256-byte shared variable tile: " +
    "block (0, 0, 0), thread (0, 0, 0) writes it (k.cu:4, PTX line 4) and " +
    "block (0, 0, 0), thread (1, 0, 0) reads it (k.cu:5, PTX line 6), in no fixed order",
  ]);
});

Deno.test("a warning names both blocks and the parameter", async () => {
  const body = `mov.u32 x, %ctaid.y; setp.eq.u32 p, x, block; @!p st.u32 [data], x;`;
  assert.match(
    (await warningsOf(body, { grid: [2, 2], block: 1 })).join(),
    /\(parameter data\): block \(1, 0, 0\), .* writes it .* block \(0, 1, 0\), .* writes it/,
  );
});

Deno.test("each line of the source has one warning, however often it is launched", async () => {
  const warnings: string[] = [];
  using gpu = emulated({ warn: (message) => warnings.push(message) });
  const body =
    ".loc 1 4 1\nst.u32 [data], i;\nst.u32 [data+4], i;\n.loc 1 5 1\nst.u32 [data+8], i;";
  const kernel = gpu.load(`${moduleOf(body)}\n.file 1 "k.cu"`).kernel("k", { data: ptr(u32) });
  for (let run = 0; run < 2; run++) kernel.launch({ data: gpu.alloc(u32, 3) }, ONE_BLOCK);
  await gpu.done();
  assert.deepEqual(warnings.map((text) => /k.cu:\d/.exec(text)![0]), ["k.cu:4", "k.cu:5"]);
});

Deno.test("a launch does not race with the one before it", async () => {
  using gpu = emulated({ warn: assert.fail });
  using data = gpu.upload(Uint32Array.of(0));
  const kernel = gpu.load(moduleOf(`mov.u32 x, %ntid.x; sub.u32 x, x, 1; setp.ne.u32 p, i, x;
    @p ret; ${INCREMENT}`)).kernel("k", { data: ptr(u32) });
  for (const block of [1, 2]) kernel.launch({ data }, { grid: 1, block });
  assert.deepEqual(await data.read(), Uint32Array.of(2));
});

Deno.test("a buffer that has only been read for long is watched again once written", async () => {
  const body = `again: ld.u32 y, [data+4]; add.u32 i, i, 1; setp.lt.u32 p, i, 70000; @p bra again;
    ${inBlock(1)} @p st.u32 [data], 1; ld.u32 x, [data];`;
  assert.match((await warningsOf(body, LONE_THREADS)).join(), /\(2, 0, 0\), .* reads it/);
});

Deno.test("warn can make a race an error, and detectRaces turns the search off", async () => {
  const warn = (message: string) => {
    throw new Error(message);
  };
  using strict = emulated({ warn });
  await assert.rejects(runModule(strict, moduleOf(INCREMENT), ONE_BLOCK), {
    code: 719,
    message: /has a race/,
  });
  using lax = emulated({ warn, detectRaces: false });
  assert.equal((await runModule(lax, moduleOf(INCREMENT), ONE_BLOCK))[0], 64);
});
