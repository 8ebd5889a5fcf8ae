import { formatTime } from "../base/span.ts";
import { markCuts } from "../filters/scenes/mod.ts";
import type { MeasuringFlags } from "./measuring.ts";
import { MeasuringTask, type Place } from "./measuring_task.ts";

/** A scene's first frame, and its length. */
interface Scene extends Place {
  frames: number;
  duration: number;
}

const row = (...cells: (string | number)[]): string =>
  cells.map((cell, column) => String(cell).padStart(column === 0 ? 5 : 12)).join("");

/** Does the work of `weft scenes`. */
export async function runScenes(path: string, flags: MeasuringFlags): Promise<void> {
  using task = new MeasuringTask(flags);
  const scenes: Scene[] = [];
  let frames = 0;

  function endScene(): void {
    const scene = scenes.at(-1);
    if (!scene) return;
    scene.duration = Number(scene.duration.toFixed(6));
    if (flags.json) return;
    if (scenes.length === 1) task.print(row("scene", "start", "frame", "frames", "seconds"));
    task.print(
      row(
        scenes.length,
        formatTime(scene.time),
        scene.frame,
        scene.frames,
        scene.duration.toFixed(2),
      ),
    );
  }

  await task.run(task.open(path).pipe(markCuts()), {
    onFrame({ sceneCut, time, duration }): void {
      if (sceneCut || frames === 0) {
        endScene();
        scenes.push(task.inFile({ frame: frames, time, frames: 0, duration: 0 }));
      }
      frames++;
      scenes.at(-1)!.frames++;
      scenes.at(-1)!.duration += duration;
    },
    onReport(): void {
      endScene();
      if (flags.json) task.print(JSON.stringify({ frames, scenes }));
    },
  });
}
