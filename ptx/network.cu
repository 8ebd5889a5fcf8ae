// One layer of the network that lib/filters/network/layers.ts describes, in halves with float sums.
// Also built for compute_90
#include "frame.cuh"
#include "half.cuh"

constexpr int CHANNELS = 32;
constexpr int GROUP = 8;
constexpr int GROUPS = CHANNELS / GROUP;
constexpr int OUTPUTS = 2;

// A block of four warps makes a tile, and each warp two of its rows. Four neighbouring lanes share a
// position and take a group of channels each, so a warp holds eight positions in a row: a run.
constexpr int TILE_WIDTH = 32;
constexpr int TILE_HEIGHT = 8;
constexpr int THREADS = 128;
constexpr int RUN = 8;
constexpr int RUNS_ACROSS = TILE_WIDTH / RUN;
constexpr int RUNS = 2 * RUNS_ACROSS;
constexpr int STAGED_WIDTH = TILE_WIDTH + 2;
constexpr int STAGED_PIECES = STAGED_WIDTH * (TILE_HEIGHT + 2) * GROUPS;

// One group of one position's channels, as pairs of halves.
struct alignas(16) Piece {
  u32 pair[GROUP / 2];

  __device__ float operator[](int channel) const {
    Half half;
    half.bits = pair[channel / 2] >> channel % 2 * 16;
    return half;
  }
};

__device__ Piece pieceOf(const float (&values)[GROUP]) {
  Piece piece;
#pragma unroll
  for (int i = 0; i < GROUP / 2; i++) {
    piece.pair[i] = Half(values[2 * i]).bits | u32(Half(values[2 * i + 1]).bits) << 16;
  }
  return piece;
}

__device__ Piece load(const Piece* address) {
  const uint4 words = __ldg(reinterpret_cast<const uint4*>(address));
  return {words.x, words.y, words.z, words.w};
}

struct Grid {
  Piece* pieces;
  int width, height;

  __device__ Piece* at(int group, int x, int y) const {
    return pieces + (group * height + y) * width + x;
  }
};

struct Layer {
  Grid from, plus, to;  // `plus` may have no pieces. The last layer's `to` has none.
  const Piece* weights;
  const Piece* head;
  float* outputs;
  int isFirst, halves;
};

// The piece of the layer's input at a position that lies inside it.
__device__ Piece mixedInput(const Layer& layer, int group, int x, int y) {
  const Grid& from = layer.from;
  float values[GROUP];
  if (layer.halves) {
    const int right = min(2 * x + 1, from.width - 1), lower = min(2 * y + 1, from.height - 1);
    const Piece a = load(from.at(group, 2 * x, 2 * y)), b = load(from.at(group, right, 2 * y));
    const Piece c = load(from.at(group, 2 * x, lower)), d = load(from.at(group, right, lower));
#pragma unroll
    for (int i = 0; i < GROUP; i++) values[i] = (a[i] + b[i] + c[i] + d[i]) * 0.25f;
  } else {
    const Piece a = load(from.at(group, x, y)), b = load(layer.plus.at(group, x >> 1, y >> 1));
#pragma unroll
    for (int i = 0; i < GROUP; i++) values[i] = a[i] + b[i];
  }
  return pieceOf(values);
}

// Fills shared memory with the tile's input and the ring around it, which is 0 beyond the edges.
template <int UNROLL, typename Read>
__device__ void stage(Piece* staged, const Grid& size, Read read) {
#pragma unroll UNROLL
  for (int first = 0; first < STAGED_PIECES; first += THREADS) {
    const u32 at = first + threadIdx.x;
    const int x = blockIdx.x * TILE_WIDTH + at / GROUPS % STAGED_WIDTH - 1;
    const int y = blockIdx.y * TILE_HEIGHT + at / GROUPS / STAGED_WIDTH - 1;
    const bool isInside = u32(x) < size.width && u32(y) < size.height && at < STAGED_PIECES;
    const Piece piece = isInside ? read(at % GROUPS, x, y) : Piece{};
    if (at < STAGED_PIECES) staged[at] = piece;
  }
}

// From the staged input of a lane's first run, to that of another.
__device__ constexpr int offsetOf(int run) {
  return (run / RUNS_ACROSS * STAGED_WIDTH + run % RUNS_ACROSS * RUN) * GROUPS;
}

#if __CUDA_ARCH__ >= 800

// Adds one tap's products for all of a lane's runs. `inputs` is the first position's first group.
// The order of a matrix product's rows and columns is free, and is chosen so that the fragments that
// each lane gives and gets are whole pieces.
__device__ void addTap(float (&sums)[RUNS][GROUP], const Piece* inputs, const Piece* weights,
                       bool isFirst, int) {
  const int group = threadIdx.x % GROUPS, column = threadIdx.x % 32 / GROUPS;
  const u32 floors = isFirst ? 0xfc00fc00 : 0;  // Two minus infinities, or two zeros.
  Piece columns[GROUP / 2];
#pragma unroll
  for (int pair = 0; pair < GROUP / 2; pair++) {
    const int output = column / 2 * GROUP + 2 * pair + column % 2;
    columns[pair] = load(weights + output * GROUPS + group);
  }
#pragma unroll
  for (int run = 0; run < RUNS; run += 2) {
    Piece a = inputs[offsetOf(run) + group], b = inputs[offsetOf(run + 1) + group];
#pragma unroll
    for (int i = 0; i < GROUP / 2; i++) {
      asm("max.f16x2 %0, %0, %1;" : "+r"(a.pair[i]) : "r"(floors));
      asm("max.f16x2 %0, %0, %1;" : "+r"(b.pair[i]) : "r"(floors));
    }
#pragma unroll
    for (int i = 0; i < GROUP / 2; i += 2) {
#pragma unroll
      for (int pair = 0; pair < GROUP / 2; pair++) {
        asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, "
            "{%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
            : "+f"(sums[run][2 * pair]), "+f"(sums[run][2 * pair + 1]),
              "+f"(sums[run + 1][2 * pair]), "+f"(sums[run + 1][2 * pair + 1])
            : "r"(a.pair[i]), "r"(b.pair[i]), "r"(a.pair[i + 1]), "r"(b.pair[i + 1]),
              "r"(columns[pair].pair[i]), "r"(columns[pair].pair[i + 1]));
      }
    }
  }
}

#else

// The same without tensor cores. Only the first `runsAcross` of each row lie inside the picture.
__device__ void addTap(float (&sums)[RUNS][GROUP], const Piece* inputs, const Piece* weights,
                       bool isFirst, int runsAcross) {
  const Piece* own = weights + threadIdx.x % GROUPS * GROUP * GROUPS;
  const float floor = __int_as_float(isFirst ? 0xff800000 : 0);
#pragma unroll 1
  for (int group = 0; group < GROUPS; group++) {
    Piece rows[GROUP];
#pragma unroll
    for (int output = 0; output < GROUP; output++) rows[output] = load(own + output * GROUPS + group);
    float factors[GROUP][GROUP];
#pragma unroll
    for (int i = 0; i < GROUP * GROUP; i++) factors[i / GROUP][i % GROUP] = rows[i % GROUP][i / GROUP];
#pragma unroll
    for (int run = 0; run < RUNS; run++) {
      if (run % RUNS_ACROSS >= runsAcross) continue;
      const Piece piece = inputs[offsetOf(run) + group];
#pragma unroll
      for (int i = 0; i < GROUP; i++) {
        const float value = fmaxf(piece[i], floor);
#pragma unroll
        for (int output = 0; output < GROUP; output++) sums[run][output] += value * factors[i][output];
      }
    }
  }
}

#endif

// One output for a position, from the four lanes that hold its channels.
__device__ float weigh(const float (&values)[GROUP], const Piece& positive, const Piece& negative) {
  float sum = 0;
#pragma unroll
  for (int i = 0; i < GROUP; i++) sum += values[i] * (values[i] < 0 ? negative[i] : positive[i]);
  sum += __shfl_xor_sync(~0u, sum, 1);
  return sum + __shfl_xor_sync(~0u, sum, 2);
}

extern "C" __global__ void __launch_bounds__(THREADS, __CUDA_ARCH__ >= 800 ? 4 : 2)
    network_layer(Layer layer) {
  __shared__ Piece staged[STAGED_PIECES];
  const Grid& to = layer.to;
  if (layer.halves || layer.plus.pieces) {
    // Without tensor cores the products take the time, so this is not worth unrolling.
    stage<__CUDA_ARCH__ >= 800 ? 4 : 1>(
        staged, to, [&](int group, int x, int y) { return mixedInput(layer, group, x, y); });
  } else {
    stage<11>(staged, to, [&](int group, int x, int y) { return load(layer.from.at(group, x, y)); });
  }
  __syncthreads();

  const int group = threadIdx.x % GROUPS, column = threadIdx.x % 32 / GROUPS;
  const int row = threadIdx.x / 32 * 2;
  const int left = blockIdx.x * TILE_WIDTH, top = blockIdx.y * TILE_HEIGHT + row;
  if (top >= to.height) return;

  const Piece* corner = staged + (row * STAGED_WIDTH + column) * GROUPS;
  float sums[RUNS][GROUP];
#pragma unroll
  for (int run = 0; run < RUNS; run++) {
    const Piece own = layer.isFirst ? Piece{} : corner[offsetOf(run) + (STAGED_WIDTH + 1) * GROUPS + group];
#pragma unroll
    for (int i = 0; i < GROUP; i++) sums[run][i] = own[i];
  }
#pragma unroll 1
  for (int tap = 0; tap < 9; tap++) {
    addTap(sums, corner + (tap / 3 * STAGED_WIDTH + tap % 3) * GROUPS,
           layer.weights + tap * CHANNELS * GROUPS, layer.isFirst, (to.width - left + RUN - 1) / RUN);
  }

  const auto xOf = [&](int run) { return left + run % RUNS_ACROSS * RUN + column; };
  const auto yOf = [&](int run) { return top + run / RUNS_ACROSS; };
  const auto isInside = [&](int run) { return xOf(run) < to.width && yOf(run) < to.height; };
  if (to.pieces) {
#pragma unroll
    for (int run = 0; run < RUNS; run++) {
      if (isInside(run)) *to.at(group, xOf(run), yOf(run)) = pieceOf(sums[run]);
    }
    return;
  }
#pragma unroll 1
  for (int output = 0; output < OUTPUTS; output++) {
    const Piece* head = layer.head + 2 * output * GROUPS + group;
    const Piece positive = load(head), negative = load(head + GROUPS);
#pragma unroll
    for (int run = 0; run < RUNS; run++) {
      const float value = weigh(sums[run], positive, negative);
      const int at = (OUTPUTS * yOf(run) + output) * to.width + xOf(run);
      if (isInside(run) && group == 0) layer.outputs[at] = value;
    }
  }
}
