import { Vp9Slots } from "../../ffi/video/vp9_slots.ts";
import { runScript } from "../cuda/support.ts";
import { assert } from "../support/assert.ts";
import { temporaryFolder } from "../support/folder.ts";
import { compileC, hasCc } from "./cc.ts";
import { buildMockLibcuda } from "./mock_libcuda.ts";

const header = Deno.env.get("WEFT_TEST_NVCUVID_HEADER");

/**
 * A packet's one byte is its surface, and 9 is refused. Each picture is shown when the next has
 * been decoded, and what the callbacks are lent is then overwritten, as the real parser's is.
 */
const LIBRARY = `
  #include <stdio.h>
  #include <stdlib.h>
  #include <unistd.h>
  #include <sys/syscall.h>
  static CUVIDPARSERPARAMS parser;
  static int last;
  static const char* thread(void) { return syscall(SYS_gettid) == getpid() ? "main" : "pool"; }
  int cuvidGetDecoderCaps(CUVIDDECODECAPS* caps) { return 0; }
  int cuvidCtxLockCreate(void** lock) { *lock = &parser; return 0; }
  int cuvidCtxLockDestroy(void* lock) { dprintf(1, "unlock\\n"); return 0; }
  int cuvidCtxLock(void* lock) { dprintf(1, "pause\\n"); return 0; }
  int cuvidCtxUnlock(void* lock) { dprintf(1, "resume\\n"); return 0; }
  int cuvidCreateVideoParser(void** made, CUVIDPARSERPARAMS* p) { parser = *p; last = -1; return 0; }
  int cuvidDestroyVideoParser(void* made) { return 0; }
  int cuvidParseVideoData(void* made, CUVIDSOURCEDATAPACKET* packet) {
    static unsigned char data;
    static unsigned offsets[2];
    int isEnd = packet->flags & CUVID_PKT_ENDOFSTREAM, surface = isEnd ? -1 : *packet->payload;
    if (surface == 9) return 999;
    CUVIDEOFORMAT format = { .coded_width = 32, .coded_height = 32, .display_area = { 2, 4, 22, 14 },
      .chroma_format = cudaVideoChromaFormat_420, .min_num_decode_surfaces = 2 };
    if (last < 0) parser.pfnSequenceCallback(0, &format);
    CUVIDPICPARAMS picture = { .CurrPicIdx = surface, .pBitstreamData = &data,
      .nBitstreamDataLen = 1, .nNumSlices = 1, .pSliceDataOffsets = offsets };
    data = 10 + surface;
    if (!isEnd) parser.pfnDecodePicture(0, &picture);
    data = 0;
    CUVIDPARSERDISPINFO shown = { .picture_index = last, .top_field_first = 1, .timestamp = -1 };
    if (last >= 0) parser.pfnDisplayPicture(0, &shown);
    last = surface;
    return 0;
  }
  int cuvidCreateDecoder(void** made, CUVIDDECODECREATEINFO* info) {
    dprintf(1, "create %lux%lu on %s\\n", info->ulTargetWidth, info->ulTargetHeight, thread());
    return info->vidLock != &parser;
  }
  int cuvidDestroyDecoder(void* made) { dprintf(1, "destroy on %s\\n", thread()); return 0; }
  int cuvidDecodePicture(void* made, CUVIDPICPARAMS* picture) {
    dprintf(1, "decode %d on %s\\n", *picture->pBitstreamData, thread());
    return 0;
  }
  int cuvidMapVideoFrame64(void* made, int surface, size_t* at, unsigned* pitch) {
    *at = 100000 * (surface + 1), *pitch = 100;
    return thread()[0] != 'p';
  }
  int cuvidUnmapVideoFrame64(void* made, size_t at) { return 0; }
  int cuvidGetDecodeStatus(void* made, int surface, CUVIDGETDECODESTATUS* status) {
    status->decodeStatus = surface ? cuvidDecodeStatus_Error_Concealed : cuvidDecodeStatus_Success;
    return 0;
  }`;

const DRIVER = `
  int cuStreamBeginCapture_v2(size_t stream) { dprintf(1, "capture\\n"); return stream; }
  int cuStreamEndCapture() { dprintf(1, "captured\\n"); return 0; }
  int cuMemcpy3DAsync_v2(size_t* c) { dprintf(1, "copy %zux%zu from %zu\\n", c[22], c[23], c[6]); return 0; }`;

Deno.test("the decoder works off the event loop, in the parser's order, on copies of its data", {
  ignore: !hasCc || !header || Deno.build.os !== "linux",
}, async () => {
  using folder = temporaryFolder();
  const includes = [header!.replace("nvcuvid.h", "cuda.h"), header!].map((it) =>
    `#include "${it}"`
  );
  await Promise.all([
    buildMockLibcuda(folder.file("mock.so"), DRIVER),
    compileC([...includes, LIBRARY].join("\n"), [
      "-shared",
      "-fPIC",
      "-o",
      folder.file("libnvcuvid.so.1"),
    ]),
  ]);
  const script = `const { libcuda } = await import("${import.meta.resolve("../../ffi/driver.ts")}");
    const context = libcuda.open(0), video = await context.video();
    await using decoder = video.openDecoder("h264");
    const rows = { address: 8n, pitch: 32 };
    for (const surfaces of [[0, 9, 1], [0]]) {
      const packets = surfaces.map((it, i) => ({ data: Uint8Array.of(it), stamp: 40 * i }));
      for await (const it of decoder.decode(packets, (stamp) => console.log("lost", stamp))) {
        console.log(it.stamp, it.fieldOrder, await it.copyTo(rows, rows, 0n) ? "whole" : "damaged");
      }
    }
    try { context.beginCapture(1n); } catch { console.log("refused"); }
    context.beginCapture(0n);
    context.endCapture(0n);`;
  const env = { WEFT_LIBCUDA: folder.file("mock.so"), LD_LIBRARY_PATH: folder.file("") };
  const { stdout, stderr } = await runScript(script, ["-A"], env);
  const first = ["copy 20x10 from 100402", "copy 20x5 from 103402", "0 tff whole"];
  assert.deepEqual([...stdout.split("\n"), stderr], [
    ...["create 32x32 on pool", "decode 10 on pool", "decode 11 on pool", ...first, "lost 40"],
    ...["copy 20x10 from 200402", "copy 20x5 from 203402", "80 tff damaged"],
    ...["decode 10 on pool", ...first],
    ...["pause", "capture", "resume", "refused", "pause", "capture", "captured", "resume"],
    ...["destroy on pool", "unlock", ""],
  ]);
});

Deno.test("VP9's slots follow what each frame's header refreshes", () => {
  const header = (bits: string) =>
    Uint8Array.from(
      bits.replaceAll(" ", "").padEnd(64, "0").match(/.{8}/g)!,
      (it) => parseInt(it, 2),
    );
  const slots = new Vp9Slots();
  slots.store(header("10 00 0 0 1 0"), 0); // A key frame.
  slots.store(header("10 00 0 1 0 0 0 00 00000110"), 1); // Hidden.
  slots.store(header("10 01 0 1 1 1 10000100"), 2); // Shown and resilient, in profile 2.
  slots.store(header(`10 01 0 1 0 0 1 00 ${"1".repeat(29)} 00010000`), 3); // Intra only.
  assert.deepEqual([0, 1, 2, 3, 4, 7].map((slot) => slots.surfaceIn(slot)), [0, 1, 2, 0, 3, 2]);
  const shown = ["10 00 1 101", "10 01 1 010", "10 00 0 110"].map((it) =>
    Vp9Slots.shownBy(header(it))
  );
  assert.deepEqual(shown, [5, 2, undefined]);
});
