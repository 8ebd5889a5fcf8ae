// CUDA C that was compiled beforehand, as by `nvcc --ptx`, loads with no compiler.
// This module's source is kernels/quadratic.cu.
import { Context, f32, i32, ptr, u32 } from "@weft/cuda";
import { ptx } from "./kernels/generated/quadratic.compute_61.ptx.ts";

using gpu = await Context.auto();
using module = gpu.load(ptx);
// The parameters, in the kernel's order. Their number and sizes are checked against the PTX.
const quadratic = module.kernel("quadratic", { x: ptr(f32), n: i32 });

// A module's __constant__ and __device__ variables are buffers like any other.
console.log(module.globalNames); // "coefficients", "negatives"
module.global("coefficients", f32).write(Float32Array.of(1, 0, -4)); // x * x - 4
const negatives = module.global("negatives", u32).fill(0);

using x = gpu.upload(Float32Array.of(0, 1, 2, 3));
quadratic.launch({ x, n: x.length }, { threads: x.length });
console.log(await x.read()); // -4, -3, 0, 5
console.log(await negatives.read()); // 2

// Occupancy: the block size that keeps the device busiest, and how many such blocks it holds.
const block = quadratic.suggestBlockSize();
const resident = gpu.device.multiprocessors * quadratic.activeBlocks(block);
console.log(
  `${gpu.device.name} holds ${resident} blocks of ${block} threads`,
  quadratic.attributes,
);
