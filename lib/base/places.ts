// Matroska keeps times to the millisecond, and no common container is coarser.
const TIMESTAMP_ERROR = 0.0011;
const MOST_DOUBT = 0.1;

/**
 * Rounds the times of consecutive frames to places at a steady rate. After a join or a lost field
 * they all lie halfway between two, where the timestamps' own rounding would send each either way,
 * and a third of the frames would be dropped. So they keep to the side that the last jump took.
 */
export class Places {
  readonly #period: number;
  /** In periods: how far apart two timestamps can be that mean the same time. */
  readonly #doubt: number;
  #place = 0;
  /** In periods: how late for its place the frame after the last jump was. */
  #offset = 0;

  constructor(period: number) {
    this.#period = period;
    this.#doubt = Math.min(TIMESTAMP_ERROR / period, MOST_DOUBT);
  }

  /** The place of the next frame, which is never before the last one's. */
  next(time: number): number {
    const exact = time / this.#period, following = this.#place + 1;
    const isInStep = Math.abs(exact - following - this.#offset) < this.#doubt;
    // The allowance makes a time that lies exactly between two places go to the later.
    const place = isInStep ? following : Math.round(exact + 1e-6);
    if (place !== following) this.#offset = exact - place;
    return this.#place = Math.max(place, this.#place);
  }
}
