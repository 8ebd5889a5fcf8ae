import { bytesOf } from "../../../lib/emulator/instructions/memory.ts";
import { allForms, type Form } from "../../../lib/emulator/instructions/table.ts";
import { computeProbes } from "./compute_probes.ts";
import { IMAGE_PROBES, samplingProbes } from "./image_probes.ts";
import { MATRIX_PROBES } from "./matrix_probes.ts";
import { hintProbes, MEMORY_PROBES } from "./memory_probes.ts";
import type { Probe } from "./probe.ts";
import { operandProbes, THREAD_PROBES } from "./thread_probes.ts";

const BY_MNEMONIC = { ...MEMORY_PROBES, ...THREAD_PROBES, ...IMAGE_PROBES, ...MATRIX_PROBES };

/** Every form that compute capability 9.0 has. Moves of 32 bytes need 10.0: see values_test.ts. */
export function probedForms(): Form[] {
  return allForms().filter(({ opcode }) =>
    !["ld", "st"].includes(opcode.mnemonic) || bytesOf(opcode) <= 16
  );
}

/** A form that only computes gets its probes from its signature. Any other needs one written. */
export function probesOf({ opcode, signature }: Form): Probe[] {
  if (signature) return computeProbes(opcode, signature);
  const probe = BY_MNEMONIC[opcode.mnemonic]?.(opcode);
  return probe ? [probe] : [];
}

/** Modifiers whose forms are digested apart from the rest of their mnemonic's. */
const SUBGROUPS: Readonly<Record<string, readonly string[]>> = {
  cvt: ["e4m3x2", "e5m2x2", "tf32"],
  mov: ["v2", "v4"],
};

function groupOf({ opcode }: Form): string {
  const modifier = opcode.oneOf(SUBGROUPS[opcode.mnemonic] ?? []);
  return modifier ? `${opcode.mnemonic}.${modifier}` : opcode.mnemonic;
}

/** Every probe, grouped by mnemonic. */
export function probeGroups(): Map<string, Probe[]> {
  const forms = Map.groupBy(probedForms(), groupOf);
  return new Map([
    ...forms.entries().map(([name, group]) => [name, group.flatMap(probesOf)] as const),
    ["hints", hintProbes()],
    ["operands", operandProbes()],
    ["sampling", samplingProbes()],
  ]);
}
