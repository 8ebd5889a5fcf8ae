// The kernel of 15_ptx.ts. `deno task ptx quadratic` turns it into PTX.

__constant__ float coefficients[3];
__device__ unsigned negatives;

extern "C" __global__ void quadratic(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  x[i] = (coefficients[0] * x[i] + coefficients[1]) * x[i] + coefficients[2];
  if (x[i] < 0) atomicAdd(&negatives, 1);
}
