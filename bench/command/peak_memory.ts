// Prints the most host and device bytes in use while SECONDS of FILE are deinterlaced and resized.
import { Context } from "../../lib/cuda/context.ts";
import { deinterlace, openVideo, resize, trim } from "../../lib/video/mod.ts";

const [file, seconds] = Deno.args;
const gpu = Context.open();
const freeAtFirst = gpu.memoryInfo().free;
const peak = { host: 0, device: 0 };

await openVideo(file!)
  .pipe(trim({ duration: Number(seconds) }), deinterlace(), resize({ width: 1280, height: 720 }))
  .save("/dev/null", {
    gpu,
    onProgress() {
      peak.host = Math.max(peak.host, Deno.memoryUsage().rss);
      peak.device = Math.max(peak.device, freeAtFirst - gpu.memoryInfo().free);
    },
  });
console.log(JSON.stringify(peak));
