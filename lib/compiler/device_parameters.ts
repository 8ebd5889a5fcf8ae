// A kernel's parameters as the device has them. Each pointer has its length beside it, and one
// more parameter holds what Weft says of the launch.
import { bufferIn, packedBy, packer, subjectOf } from "../cuda/code/packing.ts";
import { INTERNAL } from "../cuda/internal.ts";
import type { DeviceBuffer, Region } from "../cuda/memory/buffer.ts";
import {
  array,
  type Fields,
  type ParameterType,
  type PointerType,
  type ScalarType,
  struct,
  u64,
} from "../cuda/types/parameters.ts";
import { MOST_POSITIONS } from "./infer/range_rules.ts";

export const LENGTH_OFFSET = 8;

/** The added parameter's name in PTX, and where each of its members is. */
export const LAUNCH_PARAMETER = "launch_facts";
export const LAUNCH_FACTS = { reports: 0, serial: 8, kernel: 12, size: 16 } as const;

// No user's parameter can have this name, since `kernel` refuses it.
export const LAUNCH_KEY = "";

export function parameterName(index: number): string {
  return `argument_${index}`;
}

/** Where a loaded kernel reports a bad index. */
export interface Reporting {
  readonly address: bigint;
  /** The kernel's number there. */
  readonly kernel: number;
  /** Counts launches, so that the earliest bad index is the one that is thrown. */
  readonly launches: { serial: number };
}

/** Without `reporting`, they can be laid out but not launched with. */
export function deviceParameters(parameters: Fields, reporting?: Reporting): Fields {
  return { ...withLengths(parameters), [LAUNCH_KEY]: launchFacts(reporting) };
}

export function withLengths(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, type]) => [name, withLength(type)]));
}

function withLength(type: ParameterType): ParameterType {
  if (type.kind === "struct") {
    return struct(withLengths(type.fields), { alignment: type.alignment });
  }
  if (type.kind === "array") {
    return { ...array(withLength(type.element), type.length), name: type.name };
  }
  const pointer = type.kind === "optional" ? type.present : type;
  if (pointer.kind !== "pointer") return type;
  return packedBy({ ...type, size: 2 * LENGTH_OFFSET }, {
    hidden: false,
    packer(packet, offset, path) {
      const packAddress = packer(packet, type, offset, path);
      const { view } = packet;
      const size = pointer.target?.size ?? 1;
      // What was packed last, which is still there. It is not the buffer, so that can be collected.
      const last: { region?: Region; type?: ScalarType; run: number } = { run: 0 };
      return (value) => {
        const buffer = bufferIn(value) as DeviceBuffer | null | undefined;
        const { run } = packet.queue;
        if (run === last.run && buffer?.[INTERNAL] === last.region && buffer?.type === last.type) {
          return;
        }
        last.run = 0;
        packAddress(value);
        const length = buffer ? buffer.byteLength / size : 0;
        if ((length | 0) !== length) throw badLength(subjectOf(packet, path), pointer, length);
        view.setInt32(offset + LENGTH_OFFSET, length, true);
        if (!buffer) return;
        last.region = buffer[INTERNAL];
        last.type = buffer.type;
        last.run = packet.queue.run;
      };
    },
  });
}

export function badLength(subject: string, { target }: PointerType, length: number): RangeError {
  return new RangeError(
    length > MOST_POSITIONS
      ? `${subject} has ${length} elements, and an index reaches ${MOST_POSITIONS}: pass views of it`
      : `${subject} must hold whole elements of ${target!.name}, and has ${length} of them`,
  );
}

function launchFacts(reporting: Reporting | undefined): ParameterType {
  return packedBy(array(u64, 4), {
    hidden: true,
    packer({ view, shape: { threads }, kernel }, offset) {
      const { address, launches } = reporting!;
      view.setBigUint64(offset + LAUNCH_FACTS.reports, address, true);
      view.setUint32(offset + LAUNCH_FACTS.kernel, reporting!.kernel, true);
      return () => {
        launches.serial = (launches.serial + 1) & 0xffffff;
        view.setUint32(offset + LAUNCH_FACTS.serial, launches.serial, true);
        for (let axis = 0; axis < 3; axis++) {
          if (threads[axis]! > MOST_POSITIONS) throw tooManyThreads(`launch ${kernel}`, threads);
          view.setUint32(offset + LAUNCH_FACTS.size + 4 * axis, threads[axis]!, true);
        }
      };
    },
  });
}

export function tooManyThreads(action: string, threads: readonly number[]): RangeError {
  return new RangeError(
    `Cannot ${action} with ${threads.join("x")} threads: a position is an i32, so each side is ` +
      `at most ${MOST_POSITIONS}`,
  );
}
