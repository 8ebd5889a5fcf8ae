import { rangeSpan } from "../base/span.ts";
import type { Step } from "../filters/step.ts";
import { trim } from "../filters/trim/mod.ts";
import { checkOutput, openOutput } from "../io/output.ts";
import { checkSaveOptions } from "./check_options.ts";
import type { Report, SaveOptions } from "./options.ts";
import { Run, type Source } from "./run.ts";
import { writeAll } from "./write.ts";

/**
 * Streams a source through steps to `path`. A damaged input's whole frames are written, and then
 * its error is thrown; `onReport` hears what was done either way.
 */
export async function save(
  source: Source,
  steps: readonly Step[],
  path: string,
  options: SaveOptions,
  onReport?: (report: Report) => void,
): Promise<Report> {
  options = checkSaveOptions(`save ${path}`, options);
  await using run = new Run(options);
  const { log, signal } = run;
  const { force, preset, encoderArgs } = options;
  const rules = { force, preset, encoderArgs, inputs: source.path ? [source.path] : [] };
  const target = await checkOutput(path, rules);
  await run.open(source, steps);

  const { span } = run;
  const holdsOneFrame = target.kind === "png" || target.kind === "still";
  if (holdsOneFrame) {
    // A clip's second frame is only there to tell the output that there are more.
    const count = run.input?.still ? 1 : 2;
    run.append(trim(rangeSpan({ first: 0, count }, run.format.rate)));
  }
  const pixelFormat = target.pixelFormatFor(run.format);
  if (pixelFormat !== run.format.pixelFormat) {
    const { convert } = await import("../filters/convert/mod.ts");
    run.append(convert({ to: { pixelFormat } }));
  }

  const frames = await run.start();
  const outputOptions = { ...rules, input: run.input, span, log, signal };
  const sink = run.own(await openOutput(path, run.format, outputOptions));
  await writeAll(frames, sink, (error) => run.stop(error));
  // Reads that a later trim left pending could otherwise warn after the report.
  await run.input?.[Symbol.asyncDispose]();
  await sink.finish();

  const report = { ...run.finish(), ...holdsOneFrame && { framesWritten: 1 } };
  onReport?.(report);
  run.throwIfDamaged();
  return report;
}
