/** How far `actual` is from `expected`, in units of the last place that the width has there. */
export function ulpsApart(actual: number, expected: number, width: "f32" | "f64"): number {
  const nearest = width === "f32" ? Math.fround(expected) : expected;
  if (Object.is(actual, nearest) && !Number.isFinite(nearest)) return 0;
  if (!Number.isFinite(actual) || !Number.isFinite(nearest)) return Infinity;
  if (expected === 0) return Object.is(actual, expected) ? 0 : Infinity;
  const [precision, least] = width === "f32" ? [23, -126] : [52, -1022];
  let exponent = Math.floor(Math.log2(Math.abs(expected)));
  if (2 ** exponent > Math.abs(expected)) exponent--;
  return Math.abs(actual - expected) / 2 ** (Math.max(exponent, least) - precision);
}
