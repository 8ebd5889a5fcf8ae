import { LEADING_ZEROS, type Machine, type Pair } from "./hardware.ts";
import { isNegative, plus, polynomial, scale, split, times, withSignOf } from "./parts.ts";

/** An angle as whole quarter turns, and what is left, from -π/4 to π/4. */
interface Reduced {
  readonly quarters: number;
  readonly angle: number;
  /** What rounding took from `angle`. */
  readonly low: number;
}

export function reduce(m: Machine, x: number): Reduced {
  if (Math.abs(x) > m.angleLimit && Math.abs(x) < Infinity) {
    const { quarters, angle, low } = reduceLarge(m, Math.abs(x));
    return x < 0 ? { quarters: -quarters, angle: -angle, low: -low } : { quarters, angle, low };
  }
  const quarters = m.nearest(x * (2 / Math.PI));
  const exact = m.fma(quarters, -m.halfPi[0], x);
  const next = quarters * -m.halfPi[1];
  const last = m.fma(quarters, -m.halfPi[2], m.fma(quarters, -m.halfPi[1], -next));
  const [angle, low] = plus([exact, -0], [next, last]);
  return { quarters, angle, low };
}

/**
 * Payne and Hanek's method: long multiplication by 2/π in base 4096, of only the columns near the
 * point, since those above are whole turns. Digits go from -2048 to 2047, so nothing cancels.
 */
export function reduceLarge(m: Machine, x: number): Reduced {
  const top = Math.floor(split(m, x)[1] / 12);
  const leading = scale(m, x, -12 * top);
  let fraction: Pair = [0, 0];
  let sum = 0;
  // Not a counted `for`, which would be unrolled: this is seldom run, and is in every sine.
  let column = m.angleDigits;
  while (true) {
    let rest = leading;
    for (let place = 0; place < m.argumentDigits; place++) {
      const digit = Math.floor(rest);
      rest = (rest - digit) * 4096;
      sum += m.nearest(digit) * m.twoOverPi[LEADING_ZEROS - 1 + top - place + column]!;
    }
    if (column-- === 0) break;
    const carry = (sum + 2048) >> 12;
    const [high, low] = plus(fraction, [sum - carry * 4096, 0]);
    fraction = [high * 2 ** -12, low * 2 ** -12];
    sum = carry;
  }
  const [angle, low] = times(m, fraction, [m.halfPi[0], m.halfPi[1]]);
  return { quarters: sum & 3, angle, low };
}

export function sinNearZero(m: Machine, { angle, low }: Reduced): number {
  const z = angle * angle;
  return angle + m.fma(angle * z, polynomial(m, z, m.sinSeries), low);
}

export function cosNearZero(m: Machine, { angle, low }: Reduced): number {
  const z = angle * angle;
  return 1 + m.fma(z, polynomial(m, z, m.cosSeries), -angle * low);
}

/** The sine of x and `more` quarter turns. */
export function turnedSine(m: Machine, x: number, more: number): number {
  const reduced = reduce(m, x);
  const quarters = reduced.quarters + more;
  const size = quarters & 1 ? cosNearZero(m, reduced) : sinNearZero(m, reduced);
  return quarters & 2 ? -size : size;
}

export function sin(m: Machine, x: number): number {
  return x === 0 ? x : turnedSine(m, x, 0);
}

export function cos(m: Machine, x: number): number {
  return turnedSine(m, x, 1);
}

export function tan(m: Machine, x: number): number {
  if (x === 0) return x;
  const reduced = reduce(m, x);
  const [sine, cosine] = [sinNearZero(m, reduced), cosNearZero(m, reduced)];
  return reduced.quarters & 1 ? -cosine / sine : sine / cosine;
}

export function atan2(m: Machine, y: number, x: number): number {
  const [rise, run] = [Math.abs(y), Math.abs(x)];
  const isSteep = rise > run;
  // Two zeros or two infinities have no quotient, but do have an angle.
  const slope = rise === run ? rise === 0 ? 0 : 1 : isSteep ? run / rise : rise / run;
  const isFolded = slope > 0.5;
  const t = isFolded ? (slope - 1) / (slope + 1) : slope;
  const z = t * t;
  // The angle is so many eighths of a turn, and a small part.
  let part = m.fma(t * z, polynomial(m, z, m.atanSeries), t);
  let eighths = isFolded ? 1 : 0;
  if (isSteep) [eighths, part] = [2 - eighths, -part];
  if (isNegative(m, x)) [eighths, part] = [4 - eighths, -part];
  const size = m.fma(eighths, m.halfPi[0] / 2, m.fma(eighths, m.halfPi[1] / 2, part));
  return withSignOf(m, size, y);
}

export function atan(_: Machine, x: number): number {
  return Math.atan2(x, 1);
}

export function asin(m: Machine, x: number): number {
  return Math.atan2(x, Math.sqrt(m.fma(-x, x, 1)));
}

export function acos(m: Machine, x: number): number {
  return Math.atan2(Math.sqrt(m.fma(-x, x, 1)), x);
}
