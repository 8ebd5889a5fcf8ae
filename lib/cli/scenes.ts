import { Command } from "./commander.ts";
import { type MeasuringFlags, withMeasuringFlags } from "./measuring.ts";

/** `weft scenes`. */
export function scenesCommand(): Command {
  const command = new Command("scenes")
    .description("list a clip's scenes, from the cuts between them")
    .argument("<IN>", "a file, or - for Y4M on stdin");
  return withMeasuringFlags(command).action(async (path: string, flags: MeasuringFlags) => {
    await (await import("./scenes_task.ts")).runScenes(path, flags);
  });
}
