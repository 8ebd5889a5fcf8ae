// The line over a chart that says what was drawn, and what could not be.
import { counted } from "../../base/log.ts";
import { Tensor } from "../../tensor/tensor.ts";
import { describeTensor } from "../names.ts";
import { formatNumber } from "./panel.ts";
import type { Numbers, Tally } from "./runs.ts";

/** To five digits, or as many as tell the ends apart. Whole numbers are given in full. */
function describeSpan(least: number, greatest: number): string {
  if (least > greatest) return "";
  for (let digits = 5;; digits++) {
    const [low, high] = [least, greatest]
      .map((end) => Number.isSafeInteger(end) ? String(end) : formatNumber(end, digits));
    if (least === greatest) return ` at ${low}`;
    if (low !== high) return ` from ${low} to ${high}`;
  }
}

/** Such as "f32[3, 4] from -1 to 2.5, with 3 NaN; and a remark". */
export function describeValues(values: Numbers, tally: Tally, remark?: string): string {
  const { least, greatest, nans, infinities, tooLow } = tally;
  const name = values instanceof Tensor ? describeTensor(values) : counted(values.length, "value");
  const span = describeSpan(least, greatest);
  const oddities = Object.entries({ "NaN": nans, "infinite": infinities, "not positive": tooLow })
    .filter(([, count]) => count > 0).map(([kind, count]) => `${count} ${kind}`).join(", ");
  return name + span + (oddities && `, with ${oddities}`) + (remark ? `; ${remark}` : "");
}
