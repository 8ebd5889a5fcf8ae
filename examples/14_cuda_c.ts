// CUDA C++, compiled as the script runs. This is the one example that needs NVRTC, from the CUDA
// toolkit or `conda install -c conda-forge cuda-nvrtc=12`. It still needs no GPU.
import { Context, f32, i32, NoCompilerError, ptr } from "@weft/cuda";

// Nothing checks an index in C, and `threads` is rounded up to whole blocks: hence `n`.
const source = `
  template <class T>
  __global__ void clamp(T* values, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) values[i] = min(values[i], T(LIMIT));
  }`;

using gpu = await Context.auto();
try {
  // The result is cached on disk, so only the first run waits for the compiler.
  using module = gpu.compile(source, { defines: { LIMIT: 10 }, names: ["clamp<float>"] });
  // The parameters, in the kernel's order. They are checked against the source here and now.
  const clamp = module.kernel("clamp<float>", { values: ptr(f32), n: i32 });

  using values = gpu.upload(Float32Array.of(2.5, 10.5, 99));
  clamp.launch({ values, n: values.length }, { threads: values.length });
  console.log(await values.read()); // 2.5, 10, 10
} catch (error) {
  if (!(error instanceof NoCompilerError)) throw error;
  console.log(`Nothing was run. ${error.message}`);
}
