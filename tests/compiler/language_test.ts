import {
  array,
  constPtr,
  f16,
  f32,
  f64,
  i32,
  i8,
  kernel,
  optional,
  ptr,
  struct,
  texture,
  u32,
  u8,
  vector,
} from "../../mod.ts";
import { assert } from "../support/assert.ts";
import { deviceTest } from "../support/devices.ts";
import { launched, sameAsReference } from "./support.ts";

const IN_OUT = { x: constPtr(i32), out: ptr(f64) };
const ints = (...values: number[]) => ({ x: Int32Array.from(values), out: new Float64Array(12) });

deviceTest("{ threads } runs exactly that many, in three dimensions", async (gpu) => {
  const { out } = await sameAsReference(
    gpu,
    { out: ptr(i32) },
    ({ out }, thread) => {
      thread.atomicAdd(out, 0, 1);
      thread.atomicMax(out, 1, thread.x + 100 * thread.y + 10000 * thread.z);
      thread.atomicMax(out, 2, thread.size.x * thread.size.y * thread.size.z);
    },
    { out: new Int32Array(3) },
    { threads: [37, 11, 3] },
  );
  assert.deepEqual([...out], [1221, 21036, 1221]);
});

deviceTest("operands are worked out from left to right", async (gpu) => {
  await sameAsReference(gpu, IN_OUT, ({ x, out }) => {
    let i = x[0];
    const next = () => ++i;
    out[0] = i + i++ * next() - i;
    out[i - 3] = i = 9;
    out[1] += next() + i;
    const pair = [i, next(), i];
    [pair[1], pair[0]] = pair;
    out[5] = pair[0] * 100 + pair[1];
    out[6] = Math.max(i--, i, next());
  }, ints(3));
});

deviceTest("a negated size is compared as what it is", async (gpu) => {
  await sameAsReference(
    gpu,
    IN_OUT,
    ({ x, out }, thread) => {
      const value = x[thread.x];
      out[4 * thread.x] = +(-Math.abs(value) > -343);
      out[4 * thread.x + 1] = +(0 - Math.abs(value) === -3);
      out[4 * thread.x + 2] = +(Math.abs(value) * -1 < 0);
      out[4 * thread.x + 3] = +(-Math.abs(value - 2 ** 31) > -(2 ** 31));
    },
    ints(0, 3, -400),
    { threads: 3 },
  );
});

deviceTest("a flag that a branch has tested may still change in a later loop", async (gpu) => {
  await sameAsReference(
    gpu,
    IN_OUT,
    ({ x, out }, thread) => {
      let isDone = thread.x === 0;
      if (isDone) return;
      for (let left = x[thread.x]; left >= 1; left >>= 1) {
        if (isDone) out[thread.x] += 1;
        else isDone = left < 20;
      }
    },
    ints(9, 1, 100),
    { threads: 3 },
  );
});

deviceTest("division by a constant is exact at the edges of both whole types", async (gpu) => {
  const DIVISORS = [1, 2, 3, -3, 7, 10, 14, 32, 641, 1000, 2 ** 31 - 1, 2 ** 31, 3e9, 2 ** 32 - 1];
  const near = (edge: number) => DIVISORS.flatMap((d) => [0, -1].map((by) => edge - edge % d + by));
  const values = [0, 1, ...near(2 ** 31 - 1), ...near(-(2 ** 31)), ...near(2 ** 32 - 1)];
  await sameAsReference(
    gpu,
    IN_OUT,
    ({ x, out }, thread) => {
      const [signed, word] = [x[thread.x], x[thread.x] >>> 0];
      let at = 4 * DIVISORS.length * thread.x;
      DIVISORS.forEach((divisor) => {
        out[at++] = Math.floor(signed / divisor) + 0;
        out[at++] = signed % divisor + 0;
        out[at++] = Math.trunc(word / divisor) + 0;
        out[at++] = word % divisor;
      });
    },
    { x: Int32Array.from(values), out: new Float64Array(4 * DIVISORS.length * values.length) },
    { threads: values.length },
    { uses: { DIVISORS } },
  );
});

deviceTest("objects are shared, and copied only where that cannot be told", async (gpu) => {
  type Complex = { re: number; im: number };
  const times = (a: Complex, b: Complex) => ({
    re: a.re * b.re - a.im * b.im,
    im: a.re * b.im + a.im * b.re,
  });
  const grow = (z: Complex, { by = 2 } = {}) => void (z.re += by);
  await sameAsReference(
    gpu,
    IN_OUT,
    ({ x, out }) => {
      const c = { re: x[0], im: 1 };
      const alias = c;
      for (let turn = 0; turn < x[1]; turn++) {
        out[turn] = c.re;
        grow(alias);
      }
      let z = { re: 1, im: 0 };
      const first = z;
      for (let turn = 0; turn < x[1]; turn++) z = times(z, c);
      const { re, im } = z.re > 0 ? z : { ...z, re: -z.re };
      [out[4], out[5], out[6]] = [re, im, first.re];
    },
    ints(2, 3),
    { threads: 1 },
    { uses: { times, grow } },
  );
});

deviceTest("tuples, local arrays and tables take any index", async (gpu) => {
  const MATRIX = [[1, 2], [3, 4.5]], WIDE = Float64Array.of(0.1, 0.2), MIXED = [-1, 3e9];
  const SETTINGS = { mode: "double", scale: 2 };
  await sameAsReference(
    gpu,
    IN_OUT,
    ({ x, out }, thread) => {
      const counts = new Array(3).fill(0), stack = new Uint8Array(2000);
      for (const value of x) counts[value % 3] += value;
      for (let i = 0; i < stack.length; i++) stack[i] += i * x[1];
      const grid = Array.from({ length: 2 }, (_, row) => [row, x[row]]);
      grid[1][x[0]]++;
      counts.forEach((count, index) => out[index] = count);
      out[3] = stack[x[2] * 300];
      out[4] = MATRIX[x[0]][x[0]] + grid[1][1];
      out[5] = WIDE[x[0]] + WIDE[0];
      out[6] = MIXED[x[0]] + MIXED[x[0] - 1];
      out[7] = SETTINGS.mode === "double" ? thread.f64(x[2]) * SETTINGS.scale : 0;
      out[8] = counts.map((count) => count * 2).reduce((a, b) => a + b);
    },
    ints(1, 7, 5, 9),
    { threads: 1 },
    { uses: { MATRIX, WIDE, MIXED, SETTINGS } },
  );
});

deviceTest("a helper is typed anew at each call", async (gpu) => {
  const twice = (value: number) => value + value;
  const { out } = await sameAsReference(
    gpu,
    IN_OUT,
    ({ x, out }) => {
      out[0] = twice(x[0]);
      out[1] = twice(x[0] / 3);
    },
    ints(16777217),
    { threads: 1 },
    { uses: { twice } },
  );
  assert.deepEqual([...out.subarray(0, 2)], [33554434, 33554434 / 3]);
});

deviceTest("fractions take the width of what they flow into", async (gpu) => {
  const { out } = await sameAsReference(gpu, IN_OUT, ({ x, out }) => {
    let sum = 0;
    for (let k = 1; k <= x[0]; k++) sum += 1 / (k * k);
    const third = 1 / x[1];
    out[0] = sum;
    out[1] = third * Math.PI + 0.1;
    out[2] = Math.sqrt(x[1]);
  }, ints(50, 3));
  assert.notEqual(out[0], Math.fround(out[0]));
});

deviceTest(
  "a constant that is a float stays one, in a loop that is unrolled or not",
  async (gpu) => {
    const WEIGHTS = [0.5, 50000];
    await sameAsReference(
      gpu,
      IN_OUT,
      ({ out }, { size }) => {
        const n = size.x * 100000;
        out[0] = n * (100000 / 2) + n * (0.5 * 1e5) + n * Math.sqrt(1e10);
        for (let k = 0; k < 2; k++) out[1 + k] = n * 100000 ** k + n * WEIGHTS[k];
        out[8 / 2] = Math.floor((n * 20001 + 1) / (4 / 2));
      },
      ints(),
      { threads: 1 },
      { uses: { WEIGHTS } },
    );
  },
);

deviceTest("whole numbers stay exact through wrapping, powers and Infinity", async (gpu) => {
  const LIMITS = [16777217, Infinity];
  await sameAsReference(
    gpu,
    { x: constPtr(i32), m: u32, out: ptr(i32) },
    ({ x, m, out }, thread) => {
      const hash = ((thread.x + 2) * 1103515245) | 0;
      out[0] = Math.min(hash % m, m);
      let least = Infinity;
      for (const value of x) least = Math.min(least, value);
      out[1] = least;
      out[2] = 2 ** (x[1] - 2e8) - 1;
      out[3] = LIMITS[thread.x];
      out[4] = (m >>> 8) - (m >>> 1);
    },
    { x: Int32Array.of(123456789, 2e8 + 30), m: 1000, out: new Int32Array(5) },
    { threads: 1 },
    { uses: { LIMITS } },
  );
});

deviceTest(
  "a fraction is compared as it is with what was read, and rounded with what was made",
  async (gpu) => {
    const TENTHS = [0.1, 0.2];
    await sameAsReference(
      gpu,
      { x: constPtr(f32), out: ptr(u8) },
      ({ x, out }, thread) => {
        let read = x[0], made = 0.1;
        if (thread.x > 0) [read, made] = [x[1], 0.2];
        [Math.max(read, 0) > 0.1, made === 0.1, TENTHS[thread.x] === 0.1, Math.fround(made) === 0.1]
          .forEach((result, index) => out[index] = +result);
      },
      { x: Float32Array.of(0.1), out: new Uint8Array(4) },
      { threads: 1 },
      { uses: { TENTHS } },
    );
  },
);

Deno.test("f64 does not creep into a kernel of f32s and whole numbers", () => {
  const { ptx } = kernel({ x: constPtr(f32), n: u32, out: ptr(f32) }, ({ x, n, out }, thread) => {
    const u = thread.x / n * Math.PI + 0.1;
    const cell = x[Math.floor(u) * x.length + Math.round(x[0])];
    out[thread.x % n] = Math.sin(u) ** cell + Math.exp(n) % 3 + thread.random(1) +
      (cell < 1e30 ? 1 : 0);
  });
  assert.doesNotMatch(ptx, /\.f64\b/);
});

deviceTest("quotients of whole numbers are exact over their whole range", async (gpu) => {
  const edges = [0, 1, -1, 2, -2, 3, -7, 16777217, 2 ** 31 - 1, -(2 ** 31)];
  const x = Int32Array.from(edges), out = new Float64Array(6 * edges.length ** 2);
  await sameAsReference(
    gpu,
    IN_OUT,
    ({ x, out }, thread) => {
      const [a, b] = [x[thread.x], x[thread.y]], q = a / b;
      const results = [Math.floor(q), Math.ceil(q), Math.trunc(q), Math.round(q), q | 0, a % b];
      results.forEach((value, index) => {
        out[(thread.y * x.length + thread.x) * 6 + index] = thread.f64(value) + 0;
      });
    },
    { x, out },
    { threads: [x.length, x.length] },
  );
});

deviceTest("a rounded float indexes exactly past 2^24", async (gpu) => {
  const width = 4099;
  using picture = gpu.alloc(u8, width * width).fill(0), out = gpu.alloc(u8, 1);
  picture.view(4098 * width + 3).write(Uint8Array.of(77));
  kernel({ picture: constPtr(u8), width: i32, u: f32, v: f32, out: ptr(u8) }, (args) => {
    const at = Math.floor(args.v) * args.width + Math.min(Math.round(args.u), args.width - 1);
    args.out[0] = args.picture[at];
  }).launch({ picture, width, u: 2.6, v: 4098.5, out }, { threads: 1 });
  assert.deepEqual([...await out.read()], [77]);
});

deviceTest("stores into narrow arrays wrap and round as JavaScript's do", async (gpu) => {
  const x = Float64Array.of(300.7, -1.5, NaN, 1e10 + 5, -Infinity, 2049 + 1e-9, 65520, 2 ** 63);
  const n = x.length;
  await sameAsReference(
    gpu,
    { x: constPtr(f64), a: ptr(i8), b: ptr(u32), c: ptr(f16) },
    (it, { x: i }) => {
      it.a[i] = it.b[i] = it.c[i] = it.x[i];
      it.c[i] *= 0.5;
    },
    { x, a: new Int8Array(n), b: new Uint32Array(n), c: new Float16Array(n) },
    { threads: n },
  );
});

deviceTest("structs, vectors and optional pointers are parameters", async (gpu) => {
  const Body = struct({ at: vector(f32, 2), kind: u8, mass: f64 });
  const parameters = {
    bodies: ptr(Body),
    colours: ptr(vector(u8, 4)),
    job: struct({
      flag: u8,
      taps: array(f16, 3),
      weights: optional(constPtr(f32)),
      none: optional(ptr(f32)),
    }),
  };
  const move = kernel(
    parameters,
    ({ bodies, colours, job: { flag, taps, weights, none } }, { x: i }) => {
      const [r, g, b, a] = colours[i];
      colours[i] = [b, g + flag, r, a + colours.length];
      const weight = (weights ? weights[i] : 1) + (none === null ? 10 : none[0]);
      bodies[i] = { ...bodies[i], at: [taps[i], weight], mass: bodies[i].mass + bodies.length };
    },
  );
  const [colours, weights] = [Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8), Float32Array.of(0.5, 2)];
  const bodies = new Uint8Array(2 * Body.size);
  const job = { flag: true, taps: [1.5, 2.5, 3.5], none: null };
  const device = {
    bodies: gpu.alloc(Body, 2).fill(0),
    colours: gpu.alloc(vector(u8, 4), 2).write(colours),
  };
  move.launch({ ...device, job: { ...job, weights: gpu.upload(weights) } }, { threads: 2 });
  await move.reference({ bodies, colours, job: { ...job, weights } }, { threads: 2 });
  assert.deepEqual([...colours], [3, 3, 1, 6, 7, 7, 5, 10]);
  assert.deepEqual([...new Float32Array(bodies.buffer, Body.size, 2)], [2.5, 12]);
  assert.deepEqual(await device.colours.read(), colours);
  assert.deepEqual(await device.bodies.read(), bodies);
});

deviceTest("a texture is sampled as what it holds", async (gpu) => {
  const flat = kernel({ image: texture, out: ptr(f64) }, ({ image, out }) => {
    [out[0], out[1], out[2], out[3]] = image.sample(1, 0.5);
  });
  const line = kernel({ image: texture, out: ptr(f64) }, ({ image, out }) => {
    out[0] = image.sample(1)[0];
  });
  const out = gpu.alloc(f64, 4);
  const floats = gpu.allocArray(f32, { width: 2, height: 1 }).write(Float32Array.of(2, 4));
  flat.launch({ image: gpu.createTexture(floats, { filter: "linear" }), out }, { threads: 1 });
  assert.deepEqual([...await out.read()], [3, 0, 0, 0]);
  const bytes = gpu.allocArray(i8, { width: 2, height: 1, channels: 2 }).write(
    Int8Array.of(1, 2, -3, 4),
  );
  flat.launch({ image: gpu.createTexture(bytes), out }, { threads: 1 });
  assert.deepEqual([...await out.read()], [-3, 4, 0, 0]);
  line.launch({ image: gpu.createTexture(gpu.upload(Uint32Array.of(1, 4e9 + 1))), out }, {
    threads: 1,
  });
  assert.equal((await out.read())[0], 4e9 + 1);
  assert.throws(
    () => line.launch({ image: gpu.createTexture(bytes), out }, { threads: 1 }),
    /texture takes 2/,
  );

  const host = new Float64Array(4);
  await flat.reference({ image: { sample: (x, y) => [x, y!, 7, 8] }, out: host }, { threads: 1 });
  assert.deepEqual([...host], [1, 0.5, 7, 8]);
});

deviceTest("random numbers are Philox's, and depend on the position alone", async (gpu) => {
  const draw = (shape: { threads: number; block?: number }) =>
    sameAsReference(
      gpu,
      { out: ptr(f32), seed: u32 },
      ({ out, seed }, thread) => {
        for (let k = 0; k < 4; k++) out[4 * thread.x + k] = thread.random(seed, k);
      },
      { out: new Float32Array(2000), seed: 0 },
      shape,
    );
  const { out } = await draw({ threads: 500 });
  // The first word of the published answer for a counter and key of zeros.
  assert.equal(out[0], (0x6627e8d5 >>> 8) / 2 ** 24);
  assert.ok(new Set(out).size > 1995);
  assert.ok(Math.abs(out.reduce((a, b) => a + b) / out.length - 0.5) < 0.02);
  assert.deepEqual((await draw({ threads: 500, block: 7 })).out, out);
});

deviceTest("an f32 product is rounded with its sum, unless it is in Math.fround", async (gpu) => {
  const a = 1 + 2 ** -12;
  const { out } = await launched(gpu, { a: f32, out: ptr(f32) }, ({ a, out }) => {
    out[0] = a * a - 1;
    out[1] = 1 - a * a;
    out[2] = Math.fround(a * a) - 1;
  }, { a, out: new Float32Array(3) });
  assert.deepEqual([...out], [a * a - 1, 1 - a * a, 2 ** -11]);
});

Deno.test("the PTX has the statements as comments, whatever their text", () => {
  const { ptx } = kernel({ größe: ptr(f32) }, function scale({ größe }) {
    größe[0] *= 2;
  });
  assert.match(ptx, /\/\/ gr\?\?e\[0\] \*= 2;\n/);
  assert.match(ptx, /\.target sm_61[^]*\.entry weft_scale/);
  assert.doesNotMatch(ptx, /[^\n -~]/);
});
