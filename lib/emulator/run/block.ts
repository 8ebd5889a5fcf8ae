import type { Handles } from "../handles.ts";
import type { MemoryView } from "../memory/describe.ts";
import type { Heap } from "../memory/heap.ts";
import type { Region } from "../memory/region.ts";
import type { Settings } from "../options.ts";
import type { RaceDetector } from "../races/detector.ts";
import type { WarnedPlaces } from "../races/report.ts";
import type { Image, Texture } from "../runtime/image.ts";
import type { SourceMap } from "../translate/source_map.ts";
import type { Barrier } from "./barrier.ts";
import type { Thread } from "./thread.ts";

/** What a kernel can reach in its context. */
export interface Environment {
  readonly settings: Settings;
  readonly windows: Region[];
  readonly heap: Heap;
  readonly textures: Handles<Texture>;
  readonly surfaces: Handles<Image>;
  readonly warnedPlaces: WarnedPlaces;
}

/** The running block. One object serves each block of a launch in turn. */
export interface Block extends Environment, MemoryView {
  readonly windows: Region[];
  x: number;
  y: number;
  z: number;
  readonly sizeX: number;
  readonly sizeY: number;
  readonly sizeZ: number;
  readonly gridX: number;
  readonly gridY: number;
  readonly gridZ: number;
  readonly dynamicSharedBytes: number;
  readonly params: Region;
  /** Whether lanes must meet at one warp operation, and are excused from it only by `exit`. */
  readonly warpsKeepTogether: boolean;
  readonly sourceMap: SourceMap;
  /** The window of each of the module's global and constant variables. */
  readonly variableWindows: Int32Array;
  /** What each of the module's texture references had bound when the launch was queued. */
  readonly boundTextures: readonly (Texture | undefined)[];
  readonly threads: Thread[];
  readonly barriers: readonly Barrier[];
  /** Loop iterations left before the block counts as a runaway. */
  fuel: number;
  /** Absent when races are not sought. */
  races?: RaceDetector;
  /** The thread to blame for a fault. */
  running?: Thread;
}
