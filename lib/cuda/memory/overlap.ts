import type { Copy, Strides } from "../../driver/transfer.ts";

/** Whether a copy within one allocation writes a byte that it reads. Two fields of a frame do not. */
export function overlaps({ from, to, rowBytes, rows, layers }: Copy): boolean {
  if (from.kind === "array" && to.kind === "array") {
    return Math.abs(from.xBytes - to.xBytes) < rowBytes && Math.abs(from.y - to.y) < rows &&
      Math.abs(from.z - to.z) < layers;
  }
  if (from.kind !== "device" || to.kind !== "device") return false;
  const startOf = (row: number, { pitch, layerRows }: Strides) =>
    (Math.floor(row / rows) * layerRows + row % rows) * pitch;
  const distance = Number(to.address - from.address);
  // Each side's rows are in rising order, so the one that is behind can meet no later row.
  for (let read = 0, written = 0; Math.max(read, written) < rows * layers;) {
    const lead = distance + startOf(written, to) - startOf(read, from);
    if (Math.abs(lead) < rowBytes) return true;
    if (lead > 0) read++;
    else written++;
  }
  return false;
}
