import { emulator, type EmulatorOptions } from "../../lib/emulator/mod.ts";
import { constPtr, CudaError, i32, ptr, u32, u64 } from "../../mod.ts";
import { openLike, runScript } from "../cuda/support.ts";
import { ptx as language } from "../cuda_sources/generated/language.compute_61.ptx.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { emulated, moduleOf, runModule } from "./support.ts";

const OWN_WORD = "mad.wide.u32 at, i, 4, data;";
const ALLOCATOR = ".extern .func (.param .b64 r) malloc(.param .b64 n); " +
  ".extern .func free(.param .b64 a);";
const MALLOC = "{ .param .b64 n; .param .b64 r; st.param.b64 [n], 24; call (r), malloc, (n); " +
  "ld.param.b64 at, [r]; }";
const FREE = "{ .param .b64 a; st.param.b64 [a], at; call free, (a); }";
const recursive = (body: string) => `.func f(.param .b32 n) { .reg .b32 x; .reg .pred p; ${body} }`;
const CALL = "{ .param .b32 m; st.param.b32 [m], x; call f, (m); }";

/** Runs two blocks of 64 threads, and expects `message` after the kernel's name. */
function faultTest(name: string, body: string, code: number, message: RegExp, more: {
  declarations?: string;
  options?: EmulatorOptions;
} = {}): void {
  Deno.test(`${name} is an error that says where`, async () => {
    using gpu = emulated(more.options);
    const run = runModule(gpu, moduleOf(body, more.declarations), { grid: 2, block: 64 });
    await assert.rejects(run, (error) => {
      assert.ok(error instanceof CudaError, `${error}`);
      assert.match(
        error.message,
        /kernel k, block \(\d, 0, 0\), thread \(\d+, 0, 0\), PTX line \d/,
      );
      assert.match(error.message, message);
      assert.equal(error.code, code);
      return true;
    });
  });
}

faultTest(
  "a write one word past the end",
  `add.u32 i, i, block; ${OWN_WORD}\nst.global.u32 [at], i;`,
  700,
  /\(1, 0, 0\), thread \(63, 0, 0\), PTX line 3: writes 4 bytes at offset 256 of the 256-byte buffer at 0x\w+ \(parameter data\), which is out of bounds/,
);
faultTest(
  "a read before the start",
  "ld.global.u8 x, [data-1];",
  700,
  /line 2: reads 1 byte at offset -1 of the 256-byte buffer .* out of bounds/,
);
faultTest(
  "an unsigned index that wraps",
  `sub.u32 i, i, 1; ${OWN_WORD} ld.u32 x, [at];`,
  700,
  /thread \(0, 0, 0\).* offset 17179869180 of the 256-byte buffer/,
);
faultTest("a null pointer", "mov.u64 at, 0; st.u32 [at+8], i;", 700, /0x8, through a null pointer/);
faultTest(
  "an atomic out of bounds",
  "atom.global.add.u32 x, [data+256], 1;",
  700,
  /writes 4 bytes at offset 256/,
);
faultTest(
  "a misaligned vector",
  `${OWN_WORD} ld.global.v2.u32 {x, y}, [at];`,
  716,
  /thread \(1, 0, 0\).* reads 8 bytes at offset 4 of the 256-byte buffer .* misaligned/,
);
faultTest(
  "an overrun from one shared variable towards the next",
  ".shared .b32 tile[63]; .shared .b32 next[8]; mov.u32 x, tile; mad.lo.u32 x, i, 4, x;\n" +
    "st.shared.u32 [next], 1; st.shared.u32 [x], i;",
  700,
  /thread \(63, 0, 0\), PTX line 3: .* 252 of the 252-byte shared variable tile/,
);
faultTest(
  "dynamic shared memory that the launch did not ask for",
  "st.shared.u32 [dynamic], i;",
  700,
  /0-byte dynamic shared memory/,
  { declarations: ".extern .shared .b32 dynamic[];" },
);
faultTest(
  "an overrun of local memory",
  ".local .b32 own[4]; st.local.u32 [own+16], i;",
  700,
  /offset 16 of the 16-byte local memory/,
);
faultTest(
  "a write to a constant",
  "cvta.const.u64 at, table; st.u32 [at], i;",
  700,
  /constant variable table .* read-only/,
  { declarations: ".const .b32 table[4];" },
);
faultTest(
  "an asynchronous copy that is misaligned",
  ".shared .align 16 .b8 tile[16]; cp.async.cg.shared.global [tile], [data+8], 16;",
  716,
  /reads 16 bytes at offset 8 of the 256-byte buffer/,
);
faultTest(
  "use of the heap after free",
  `${MALLOC} ${FREE}\nld.u32 x, [at];`,
  700,
  /line 3: .* 24-byte heap allocation .* has been freed/,
  { declarations: ALLOCATOR },
);
faultTest("a second free", `${MALLOC} ${FREE}\n${FREE}`, 700, /line 3: frees 0x\w+, which is not/, {
  declarations: ALLOCATOR,
});

const SKIPPED_BARRIER = `setp.lt.u32 p, i, 40;\n@p bar.sync 0; ${OWN_WORD} st.u32 [at], i;`;

faultTest(
  "a barrier that some threads skip",
  SKIPPED_BARRIER,
  719,
  /line 3: waits at a barrier that thread \(40, 0, 0\) never reaches, because it has exited.*allowEarlyExit/,
);
faultTest(
  "a barrier in each branch of a warp",
  "setp.lt.u32 p, i, 7;\n@p bar.sync 0;\n@!p bar.sync 0;",
  719,
  /thread \(7, 0, 0\), PTX line 4: .* never reaches the one on line 3/,
);
faultTest(
  "a barrier in each branch of a block",
  "setp.lt.u32 p, i, 32;\n@p bar.sync 0;\n@!p bar.sync 0;",
  719,
  /thread \(32, 0, 0\), PTX line 4: .* never reaches the one on line 3, where others of its block/,
);
faultTest(
  "a shuffle whose other lanes wait elsewhere",
  "setp.lt.u32 p, i, 7;\n@p shfl.sync.idx.b32 x, i, 0, 31, -1;\nbarrier.sync 0;",
  719,
  /line 3: waits at a warp operation that thread \(7, 0, 0\) never reaches, because it waits on line 4/,
);
faultTest(
  "a mask without its own lane",
  "bar.warp.sync 1;",
  715,
  /lane 1, which its mask 0x1 omits/,
);
faultTest("a barrier for too many", "bar.sync 0, 96;", 719, /counts more threads than there are/);

const LIMITED = { options: { loopLimit: 10_000 } };

faultTest(
  "an endless loop",
  "setp.eq.u32 p, i, 5;\nagain: @p bra again;",
  702,
  /thread \(5, 0, 0\), PTX line 3: is still looping after .* 10000 .*loopLimit/,
  LIMITED,
);
faultTest(
  "a wait for a flag that nobody sets",
  "again: ld.volatile.u32 x, [data]; setp.eq.u32 p, x, 0; @p bra again;",
  702,
  /still looping/,
  LIMITED,
);
faultTest("recursion that would take for ever", `mov.u32 x, 90; ${CALL}`, 702, /still looping/, {
  ...LIMITED,
  declarations: recursive(
    `ld.param.b32 x, [n]; setp.eq.u32 p, x, 0; @p ret; sub.u32 x, x, 1; ${CALL} ${CALL}`,
  ),
});
faultTest("endless recursion", CALL, 714, /overflows its/, { declarations: recursive(CALL) });
faultTest("a wild function pointer", "call data;", 718, /invalid function pointer/);

Deno.test("allowEarlyExit lets a barrier go without the threads that have left", async () => {
  using gpu = emulated({ allowEarlyExit: true });
  const words = await runModule(gpu, moduleOf(SKIPPED_BARRIER), { grid: 1, block: 64 });
  assert.deepEqual(words, words.map((_, index) => index));
});

Deno.test("a long loop ends once the limit is raised, and each block has its own", async () => {
  const ptx = moduleOf(
    "again: add.u32 i, i, 1; setp.lt.u32 p, i, 1000; @p bra again; st.u32 [data], i;",
  );
  using low = emulated({ loopLimit: 999 });
  await assert.rejects(runModule(low, ptx), { code: 702 });
  for (const loopLimit of [1000, Infinity]) {
    using gpu = emulated({ loopLimit });
    assert.equal((await runModule(gpu, ptx, { grid: 3, block: 1 }))[0], 1000);
  }
});

Deno.test("a thread that spins for a later block is charged for those that wait on it", async () => {
  const printed: string[] = [];
  using gpu = emulated({ loopLimit: 10_000, print: (text) => printed.push(text) });
  const spin = `setp.ne.u32 p, i, 0; @p bra met; cvta.global.u64 at, dot;
    again: { .param .b64 a; .param .b32 r; st.param.b64 [a], at; call (r), vprintf, (a, a); }
    atom.add.u32 x, [data], 0; setp.eq.u32 p, x, 0; @p bra again; met: bar.sync 0;`;
  const ptx = moduleOf(spin, ".global .b8 dot[2] = {46};");
  await assert.rejects(runModule(gpu, ptx, { grid: 2, block: 1000 }), { code: 702 });
  assert.equal(printed.length, 10);
});

Deno.test("a pointer to a freed buffer is an error, even after other allocations", async () => {
  using gpu = emulated();
  const kernel = gpu.load(moduleOf("ld.u64 at, [data];\nst.u32 [at], i;"))
    .kernel("k", { table: ptr(u64) });
  const freed = gpu.alloc(u32, 10);
  using table = gpu.upload(BigUint64Array.of(freed.address));
  freed.dispose();
  await gpu.done();
  using _successor = gpu.alloc(u32, 10);
  kernel.launch({ table }, { grid: 1, block: 1 });
  await assert.rejects(
    gpu.done(),
    /line 3: writes .* 40-byte buffer at 0x\w+, which has been freed/,
  );
});

Deno.test("a fault spoils its own context and no other", async () => {
  using spoiled = emulated();
  using other = emulated();
  await assert.rejects(runModule(spoiled, moduleOf("trap;")), { sticky: true });
  assert.throws(() => spoiled.alloc(u32, 1), /executes a trap/);
  assert.equal((await runModule(other, moduleOf("st.u32 [data], 5;")))[0], 5);
});

Deno.test("memory that was never written holds junk, not zeros", async () => {
  using gpu = emulated();
  const ptx = moduleOf(".shared .b32 word; ld.shared.u32 x, [word]; st.u32 [data], x;");
  assert.equal((await runModule(gpu, ptx))[0], 0xcdcdcdcd);
  assert.deepEqual(await gpu.alloc(u32, 1).read(), Uint32Array.of(0xcdcdcdcd));
});

Deno.test("a failed assert gives its condition and place in the source", async () => {
  using gpu = emulated();
  gpu.load(language).kernel("require_positive", { values: constPtr(i32) })
    .launch({ values: gpu.upload(Int32Array.of(1, 2, 0)) }, { grid: 1, block: 3 });
  await assert.rejects(
    gpu.done(),
    /thread \(2, 0, 0\).* `values\[threadIdx.x\] > 0` at language.cu:\d+ \(CUDA_ERROR_ASSERT/,
  );
});

// A fault spoils a GPU for the rest of its process.
for (
  const [body, code] of [
    ["trap;", 719],
    ["mov.u64 at, 0; st.global.u32 [at], i;", 700],
    ["st.global.u32 [data+2], i;", 716],
  ] as const
) {
  deviceTest(`"${body}" fails with status ${code}`, async (gpu) => {
    const { stdout, stderr } = await runScript(`const gpu = ${openLike(gpu)};
      gpu.load(${JSON.stringify(moduleOf(body))}).kernel("k", { data: weft.ptr(weft.u32) })
        .launch({ data: gpu.alloc(weft.u32, 4) }, { grid: 1, block: 1 });
      await gpu.done().catch((error) => console.log(error.code));`);
    assert.equal(stdout, `${code}`, stderr);
  });
}

Deno.test("an option that is out of range is refused", () => {
  for (const options of [{ loopLimit: 0 }, { memoryBytes: NaN }, { computeCapability: 9.0 }]) {
    assert.throws(() => emulator(options), RangeError);
  }
});

Deno.test("an option that is misspelt or of the wrong type is refused", () => {
  for (const options of [{ memory: 1 }, { allowEarlyExit: "no" }, { print: true }]) {
    assert.throws(() => emulator(options as never), TypeError);
  }
});

Deno.test("an allocation of 2 GiB names the emulator's limit, not a lack of memory", () => {
  using gpu = emulated();
  const tooLarge = { name: "RangeError", message: /the emulator's limit is under 2 GiB/ };
  assert.throws(() => gpu.alloc(u32, 2 ** 29), tooLarge);
  assert.throws(() => gpu.allocPinned(u32, 2 ** 29), tooLarge);
});

Deno.test("a fault names a C++ kernel and its variable as the source does", async () => {
  using gpu = emulated();
  const ptx = moduleOf(".shared .b32 _ZZ1kPfE4tile; st.shared.u32 [_ZZ1kPfE4tile+4], i;");
  const run = runModule(gpu, ptx.replace(".entry k(", ".entry _Z1kPf("));
  await assert.rejects(run, /kernel k, .*shared variable k::tile,/);
});

const FILES = '.file 1 "main.cu"\n.file 2 "sum.cuh", 1700000000, 99\n';
const inlinedAt = (place: string) => `function_name name, inlined_at ${place}`;

for (
  const [what, body, message] of [
    ["an access", ".loc 1 7 3\n{ st.u32 [data+256], i; }", /\), main.cu:7, PTX line 3: writes/],
    ["a loop", ".loc 1 4 1\nagain:\n.loc 1 5 1\nbra again;", /main.cu:5, PTX line 3: is still/],
    [
      "inlined code",
      `.loc 1 9 5\n.loc 2 20 1, ${inlinedAt("1 9 5")}\n.loc 2 3 1, ${inlinedAt("2 20 1")}\ntrap;`,
      /sum.cuh:3 inlined at main.cu:9, PTX line 5: /,
    ],
    ["code of no one line", ".loc 1 7 3\nmov.u32 x, 1;\n.loc 1 0 3\ntrap;", /0\), PTX line 5: /],
    [
      "both of two barriers",
      "setp.eq.u32 p, i, 0;\n.loc 1 7 3\n@p bar.sync 0;\n.loc 1 8 3\n@!p bar.sync 0;",
      /main.cu:8, PTX line 6: .* the one on PTX line 4 \(main.cu:7\)/,
    ],
  ] as const
) {
  Deno.test(`a fault gives what .loc says of ${what}`, async () => {
    using gpu = emulated({ loopLimit: 100 });
    const ptx = `${moduleOf(body)}\n${FILES}`;
    await assert.rejects(runModule(gpu, ptx, { grid: 1, block: 2 }), message);
  });
}

Deno.test("a fault names every parameter that points into its buffer", async () => {
  using gpu = emulated();
  const ptx = moduleOf("st.u32 [data+8], i;")
    .replace("arg)", "arg, .param .u64 second, .param .u64 third)");
  const [both, other] = [gpu.alloc(u32, 2), gpu.alloc(u32, 2)];
  gpu.load(ptx).kernel("k", { y: ptr(u32), other: ptr(u32), x: constPtr(u32) })
    .launch({ y: both, other, x: both }, { grid: 1, block: 1 });
  await assert.rejects(gpu.done(), /\(parameters y and x\)/);
});
