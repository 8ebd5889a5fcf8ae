import { ptr, u32 } from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { Random } from "../support/random.ts";
import { emulated, moduleOf, runModule } from "./support.ts";

// Matrices of f16 in rows: A is 16 x 16, and B and the product are 16 x 8. Both start in `data`, and
// the product replaces B.
const PRODUCT = `.shared .align 16 .b8 both[768]; .reg .b32 a<4>, b<2>, d<2>, row;
  mov.u32 x, both; mad.lo.u32 row, i, 16, x; mad.wide.u32 at, i, 16, data; setp.lt.u32 p, i, 16;
  ld.v4.b32 {a0, a1, a2, a3}, [at]; st.shared.v4.b32 [row], {a0, a1, a2, a3};
  @p ld.v4.b32 {a0, a1, a2, a3}, [at+512]; @p st.shared.v4.b32 [row+512], {a0, a1, a2, a3};
  bar.sync 0;
  and.b32 y, i, 15; mad.lo.u32 x, y, 32, x; and.b32 y, i, 16; add.u32 x, x, y;
  ldmatrix.sync.aligned.m8n8.x4.shared.b16 {a0, a1, a2, a3}, [x];
  ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {b0, b1}, [row+512];
  mov.b32 y, 0;
  mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {d0, d1}, {a0, a1, a2, a3}, {b0, b1}, {y, y};
  stmatrix.sync.aligned.m8n8.x2.shared.b16 [row], {d0, d1};
  bar.sync 0;
  @p ld.shared.v4.b32 {a0, a1, a2, a3}, [row]; @p st.v4.b32 [at+512], {a0, a1, a2, a3};`;

deviceTest("a warp loads, multiplies and stores matrices", async (gpu) => {
  const random = new Random(1);
  const values = new Float16Array(384).map(() => random.int(-8, 8));
  const [a, b] = [values.subarray(0, 256), values.subarray(256)];
  const want = b.map((_, at) =>
    a.subarray(at >> 3 << 4).slice(0, 16).reduce((sum, x, k) => sum + x * b[8 * k + at % 8]!, 0)
  );
  using data = gpu.upload(new Uint32Array(values.buffer));
  gpu.load(moduleOf(PRODUCT)).kernel("k", { data: ptr(u32) }).launch({ data }, {
    grid: 1,
    block: 32,
  });
  assert.deepEqual(new Float16Array((await data.read()).buffer).slice(256), want);
});

Deno.test("a matrix instruction in part of a warp is an error", async () => {
  using gpu = emulated();
  const ptx = moduleOf(
    "mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {x, y}, {i, i}, {i}, {i, i};",
  );
  await assert.rejects(
    runModule(gpu, ptx, { grid: 1, block: 40 }),
    /thread \(32, 0, 0\), PTX line 2: needs all 32 lanes of its warp, and has 8/,
  );
});
