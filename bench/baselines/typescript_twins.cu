// The kernels of rows/typescript_kernels.ts, as one would write them in CUDA C, with no checks.
#define KERNEL extern "C" __global__ void

KERNEL saxpy(float a, const float* x, float* y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}

KERNEL stencil(const float* from, float* to, int n) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < 1 || y < 1 || x >= n - 1 || y >= n - 1) return;
  int i = y * n + x;
  to[i] = 0.2f * (from[i] + from[i - 1] + from[i + 1] + from[i - n] + from[i + n]);
}

KERNEL mandelbrot(int* counts, int n, int limit) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= n || y >= n) return;
  float cx = 3 * ((float)x / n) - 2, cy = 3 * ((float)y / n) - 1.5f, re = 0, im = 0;
  int count = 0;
  while (count < limit && re * re + im * im < 4) {
    float next = re * re - im * im + cx;
    im = 2 * re * im + cy;
    re = next;
    count++;
  }
  counts[y * n + x] = count;
}

KERNEL matmul(const float* a, const float* b, float* c, int n) {
  __shared__ float left[TILE * TILE], right[TILE * TILE];
  int x = threadIdx.x, y = threadIdx.y, column = blockIdx.x * TILE + x, row = blockIdx.y * TILE + y;
  float sum = 0;
  for (int start = 0; start < n; start += TILE) {
    left[y * TILE + x] = a[row * n + start + x];
    right[y * TILE + x] = b[(start + y) * n + column];
    __syncthreads();
    for (int k = 0; k < TILE; k++) sum += left[y * TILE + k] * right[k * TILE + x];
    __syncthreads();
  }
  c[row * n + column] = sum;
}
