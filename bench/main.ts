// Measures Weft, the baselines and the floors in one run: `deno task bench [--json FILE] [ID...]`.
import { parseArgs } from "node:util";
import { Context } from "../lib/cuda/context.ts";
import { NoGpuError } from "../mod.ts";
import type { Device, Measurement, Row } from "./row.ts";
import { ROWS } from "./rows/mod.ts";
import { measureCopyRate } from "./timing.ts";

const WIDTHS = [30, 12, 24, 10, 10, 12];

function printLine(cells: readonly string[]): void {
  const aligned = cells.map((cell, i) =>
    i === 0 ? cell.padEnd(WIDTHS[0]!) : cell.padStart(WIDTHS[i] ?? 0)
  );
  console.log(aligned.join("  ").trimEnd());
}

function printRow({ id, bar, ...row }: Row, result: Measurement): void {
  const { baseline = row.baseline, micros, baselineMicros, floorMicros, note } = result;
  const time = (value?: number): string => value?.toFixed(value < 100 ? 2 : 0) ?? "";
  const speedUp = micros && baselineMicros ? baselineMicros / micros : undefined;
  printLine([
    id,
    time(micros),
    baseline ? `${baseline} ${time(baselineMicros) || "absent"}` : "",
    time(floorMicros),
    speedUp?.toFixed(2) ?? "",
    bar && speedUp ? `${speedUp >= bar ? "holds" : "MISSES"} ${bar.toFixed(2)}` : "",
    note ?? "",
  ]);
}

async function openDevice(): Promise<Device | undefined> {
  try {
    const gpu = Context.open();
    return { gpu, copyRate: await measureCopyRate(gpu) };
  } catch (error) {
    if (!(error instanceof NoGpuError)) throw error;
    console.log(`Only the CPU rows will run. ${error.message}`);
  }
}

const { values: { json }, positionals: prefixes } = parseArgs({
  args: Deno.args,
  options: { json: { type: "string" } },
  allowPositionals: true,
});
const unknown = prefixes.find((prefix) => !ROWS.some(({ id }) => id.startsWith(prefix)));
if (unknown) {
  console.error(`No row starts with "${unknown}": choose ${ROWS.map(({ id }) => id).join(", ")}`);
  Deno.exit(2);
}
const chosen = ROWS.filter(({ id, slow }) =>
  prefixes.length > 0 ? prefixes.some((prefix) => id.startsWith(prefix)) : !slow
);

const device = await openDevice();
if (device) {
  console.log(`${device.gpu.device.name}, copying ${Math.round(device.copyRate / 1000)} GB/s`);
}
printLine(["row", "Weft µs", "baseline µs", "floor µs", "speed-up", "bar"]);

const rows = [];
for (const row of chosen) {
  try {
    const result = "onCpu" in row ? await row.onCpu() : device && await row.onGpu(device);
    if (!result) continue;
    printRow(row, result);
    const { micros = null, baselineMicros = null, floorMicros = null, note } = result;
    rows.push({
      id: row.id,
      micros,
      baseline: result.baseline ?? row.baseline ?? null,
      baselineMicros,
      floorMicros,
      note,
    });
  } catch (error) {
    console.error(`${row.id} failed:`, error);
    Deno.exitCode = 1;
  }
}
if (json) {
  const report = { device: device?.gpu.device.name ?? null, rows };
  Deno.writeTextFileSync(json, `${JSON.stringify(report, null, 2)}\n`);
}
