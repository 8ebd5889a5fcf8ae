import { runScript } from "../cuda/support.ts";
import { assert } from "../support/assert.ts";
import { temporaryFolder } from "../support/folder.ts";
import { hasCc } from "./cc.ts";
import { buildMockLibcuda } from "./mock_libcuda.ts";

const AUTO = "using gpu = await weft.Context.auto(); console.log(gpu.emulated);";
const needsCc = { ignore: !hasCc || Deno.build.os !== "linux" };

Deno.test("with no GPU, auto gives the emulator and says why, and open names auto", async () => {
  const script =
    `${AUTO} try { weft.Context.open(); } catch (error) { console.log(error.message); }`;
  const { stdout, stderr } = await runScript(script, [], {});
  assert.match(stdout, /^true\nCannot load NVIDIA's driver.*await Context\.auto\(\)/);
  assert.match(stderr, /^weft: Using the emulator.*--allow-ffi, and no list of paths$/);
});

Deno.test(
  "a card that is full, or too old, gives way to the CPU with a note",
  needsCc,
  async () => {
    using folder = temporaryFolder();
    const WEFT_LIBCUDA = folder.file("mock.so");
    await buildMockLibcuda(
      WEFT_LIBCUDA,
      `int cuDevicePrimaryCtxRetain(size_t* context) { *context = 1; return atoi(getenv("STATUS")); }
    int cuGetErrorName(int status, const char** name) { *name = "CUDA_ERROR_OUT_OF_MEMORY"; return 0; }
    int cuGetErrorString(int status, const char** text) { *text = "out of memory"; return 0; }
    int cuDeviceGetAttribute(int* value) { *value = 5; return 0; }`,
    );
    const backend = new URL("../../lib/video/backend.ts", import.meta.url);
    const script =
      `${AUTO} console.log((await (await import("${backend}")).chooseBackend({})).note);`;
    for (
      const [STATUS, reason] of [["2", "memory is full"], [
        "0",
        "older than compute capability 6.1",
      ]]
    ) {
      const { stdout, stderr } = await runScript(script, ["-A"], { WEFT_LIBCUDA, STATUS });
      assert.match(stdout, new RegExp(`^true\\nUsing the cpu back end.*${reason}`));
      assert.match(stderr, new RegExp(`Using the emulator.*${reason}`));
    }
  },
);
