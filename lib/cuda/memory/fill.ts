import { scalarPacker } from "../code/scalar_packing.ts";
import type { Queue } from "../queues/queue.ts";
import type { ScalarType } from "../types/scalars.ts";
import type { Region } from "./buffer.ts";

const scratch = new DataView(new ArrayBuffer(8));

/** Queues the setting of every element of a region to one value. */
export function fill(region: Region, type: ScalarType, value: unknown, queue: Queue): void {
  const { session, handle } = queue;
  const { address, start, end } = region;
  region.lifetime.check("fill");
  scratch.setBigUint64(0, 0n);
  scalarPacker(type, scratch, 0, "Cannot fill: the value")(value);
  if (start === end) return;
  const [bits, highBits] = [scratch.getUint32(0, true), scratch.getUint32(4, true)];
  session.call(() => {
    region.use(queue, true);
    if (type.size < 8 || bits === highBits) {
      const elementBytes = Math.min(type.size, 4) as 1 | 2 | 4;
      const columns = (end - start) / elementBytes;
      const pitch = end - start;
      return session.driver.fill({ address, elementBytes, bits, columns, rows: 1, pitch }, handle);
    }
    // The driver sets at most 32 bits at a time, so each half is a column of its own.
    const column = { elementBytes: 4, columns: 1, rows: (end - start) / 8, pitch: 8 } as const;
    session.driver.fill({ ...column, address, bits }, handle);
    session.driver.fill({ ...column, address: address + 4n, bits: highBits }, handle);
  });
}
