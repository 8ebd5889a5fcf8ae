// Finds and binds libnvcuvid, on first use. It comes with the driver.
// https://docs.nvidia.com/video-technologies/video-codec-sdk/13.0/nvdec-video-decoder-api-prog-guide/
import { DecoderObstacle } from "../../lib/driver/video.ts";
import { bind, type Functions, type Prototypes } from "../prototypes.ts";
import { keepLoaded } from "../system_loader.ts";

const PATH = "libnvcuvid.so.1";

/** Quick calls, made on this thread. */
export const VIDEO_SYMBOLS = {
  cuvidGetDecoderCaps: ["CUVIDDECODECAPS*"],
  cuvidCtxLockCreate: ["CUvideoctxlock*", "CUcontext"],
  cuvidCtxLockDestroy: ["CUvideoctxlock"],
  cuvidCtxLock: ["CUvideoctxlock", "unsigned"],
  cuvidCtxUnlock: ["CUvideoctxlock", "unsigned"],
  cuvidCreateVideoParser: ["CUvideoparser*", "CUVIDPARSERPARAMS*"],
  cuvidParseVideoData: ["CUvideoparser", "CUVIDSOURCEDATAPACKET*"],
  cuvidDestroyVideoParser: ["CUvideoparser"],
  cuvidGetDecodeStatus: ["CUvideodecoder", "int", "CUVIDGETDECODESTATUS*"],
  cuvidUnmapVideoFrame64: ["CUvideodecoder", "unsigned long long"],
} as const satisfies Prototypes;

/** Calls that can wait, made on Deno's thread pool. A decoder's lock gives them their context. */
export const WAITING_VIDEO_SYMBOLS = {
  cuvidCreateDecoder: ["CUvideodecoder*", "CUVIDDECODECREATEINFO*"],
  cuvidDecodePicture: ["CUvideodecoder", "CUVIDPICPARAMS*"],
  cuvidMapVideoFrame64: [
    "CUvideodecoder",
    "int",
    "unsigned long long*",
    "unsigned*",
    "CUVIDPROCPARAMS*",
  ],
  cuvidDestroyDecoder: ["CUvideodecoder"],
} as const satisfies Prototypes;

/** The loaded library. */
export type VideoLibrary =
  & Functions<typeof VIDEO_SYMBOLS>
  & Functions<typeof WAITING_VIDEO_SYMBOLS, Promise<number>>;

let loaded: VideoLibrary | undefined;

/** libnvcuvid, or a `DecoderObstacle` that says why not. */
export function videoLibrary(): VideoLibrary {
  return loaded ??= load();
}

function load(): VideoLibrary {
  // The structs have members of `unsigned long`, which is half as wide on Windows.
  if (Deno.build.os !== "linux") throw new DecoderObstacle("Weft decodes there only on Linux");
  try {
    const functions = {
      ...bind(PATH, VIDEO_SYMBOLS),
      ...bind<typeof WAITING_VIDEO_SYMBOLS, Promise<number>>(PATH, WAITING_VIDEO_SYMBOLS, {
        nonblocking: true,
      }),
    };
    keepLoaded(PATH);
    return functions;
  } catch (cause) {
    throw new DecoderObstacle(
      `${PATH} is missing; a container gets it with NVIDIA_DRIVER_CAPABILITIES=compute,video`,
      { cause },
    );
  }
}
