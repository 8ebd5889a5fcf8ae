// Temporal noise reduction: the median of a sample and the same sample one frame either side.

// What `planeParam` packs.
struct Plane {
  unsigned char* data;
  int pitch;  // in bytes
  int width;
  int height;

  __device__ unsigned char& at(int x, int y) const { return data[(long long)y * pitch + x]; }
};

extern "C" __global__ void temporal_median(Plane out, Plane earlier, Plane now, Plane later) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= out.width || y >= out.height) return;

  int a = earlier.at(x, y), b = now.at(x, y), c = later.at(x, y);
  out.at(x, y) = max(min(a, b), min(max(a, b), c));
}
