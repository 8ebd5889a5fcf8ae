import { CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED } from "../../ffi/constants.ts";
import { runScript } from "../cuda/support.ts";
import { assert } from "../support/assert.ts";
import { temporaryFolder } from "../support/folder.ts";
import { hasCc } from "./cc.ts";
import { buildMockLibcuda } from "./mock_libcuda.ts";

/** Prints its allocations. With POOLS=0, every call on a pool fails as "not supported". */
const DRIVER = `
  static int pools(void) { return atoi(getenv("POOLS")); }
  static int say(const char* call, size_t value) { dprintf(1, "%s %zu\\n", call, value); return 0; }
  int cuDeviceGetAttribute(int* value, int attribute, int device) {
    *value = attribute == ${CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED} ? pools() : 1;
    return 0;
  }
  int cuDeviceTotalMem_v2(size_t* bytes, int device) { *bytes = 1 << 30; return 0; }
  int cuMemAlloc_v2(size_t* at, size_t bytes) { *at = 512; return say("alloc", bytes); }
  int cuMemFree_v2(size_t at) { return say("free", at); }
  int cuStreamCreate(size_t* stream) { static size_t made; *stream = ++made; return 0; }
  int cuMemPoolCreate(size_t* pool) { *pool = 1; return pools() ? 0 : 801; }
  int cuMemPoolTrimTo(size_t pool) { return pools() ? 0 : 801; }
  int cuMemAllocFromPoolAsync(size_t* at, size_t bytes) {
    *at = 1024;
    return pools() ? say("pool alloc", bytes) : 801;
  }
  int cuMemFreeAsync(size_t at) { return pools() ? say("pool free", at) : 801; }`;

Deno.test("stream.alloc uses small blocks again, and takes plain memory if there are no pools", {
  ignore: !hasCc || Deno.build.os !== "linux",
}, async () => {
  using folder = temporaryFolder();
  const WEFT_LIBCUDA = folder.file("mock.so");
  await buildMockLibcuda(WEFT_LIBCUDA, DRIVER);
  const script = `using gpu = weft.Context.open();
    gpu.stream.alloc(weft.f32, 10).dispose();
    gpu.stream.alloc(weft.f32, 10).dispose();
    gpu.createStream().alloc(weft.f32, 10);
    gpu.stream.alloc(weft.u8, 2 ** 21).dispose();
    gpu.trimPool();`;
  const calls = {
    0: "alloc 40, free 512, alloc 40, free 512, alloc 40, alloc 2097152, free 512, free 512",
    1: "pool alloc 40, pool alloc 40, pool alloc 2097152, pool free 1024, free 1024, free 1024",
  };
  for (const [POOLS, expected] of Object.entries(calls)) {
    const stdout = expected.replaceAll(", ", "\n");
    const result = await runScript(script, ["-A"], { WEFT_LIBCUDA, POOLS });
    assert.deepEqual(result, { code: 0, stdout, stderr: "" });
  }
});
