import * as z from 'zod/mini';
import { CLOCK_TOLERANCE, LONGEST_PLAIN_GAP, TIME_TO_PUT_RIGHT } from '../../time/time.ts';

export interface TimeSource {
  /** The computer's own clock. */
  wall(): number;
  /** Milliseconds from a clock that can't jump. They mean nothing to another process. */
  uptime(): number;
}

export const SYSTEM_TIME: TimeSource = { wall: () => Date.now(), uptime: () => Math.round(performance.now()) };

/** What the hub knows of the time. `trusted` and `confirmed` run on by uptime, whatever the computer's clock does. */
export const Reckoning = z.object({
  wall: z.number(),
  /** The computer's clock, or where that would be without a jump that is in doubt. */
  trusted: z.number(),
  /** From when a device last agreed with the computer's clock. It can't be earlier than this. */
  confirmed: z.optional(z.number()),
  /** How long the computer's clock has gone on from a leap that is in doubt. */
  doubtedFor: z.number(),
});
export type Reckoning = z.infer<typeof Reckoning>;

/** The time as the hub believes it, from the computer's clock, its own uptime and what devices say. */
export class Clock {
  readonly #source: TimeSource;
  readonly #known: Reckoning;
  #readAt: number;
  #jumpedAt: number;
  /** A device has sided with `confirmed`, against the computer's clock. */
  #isOverruled = false;
  #latest: { now: number; trusted: number };

  constructor(source: TimeSource, known?: Reckoning) {
    this.#source = source;
    this.#known = known ? { ...known } : { wall: source.wall(), trusted: source.wall(), doubtedFor: 0 };
    this.#readAt = this.#jumpedAt = source.uptime();
    this.#latest = { now: Math.max(this.#known.wall, this.#known.trusted), trusted: this.#known.trusted };
  }

  #read(): Reckoning & { now: number; isWrong: boolean } {
    const known = this.#known;
    const [wall, uptime] = [this.#source.wall(), this.#source.uptime()];
    const [step, passed] = [wall - known.wall, uptime - this.#readAt];
    this.#readAt = uptime;
    if (Math.abs(step - passed) > CLOCK_TOLERANCE) {
      this.#jumpedAt = uptime;
      this.#isOverruled = false;
    }
    known.wall = wall;
    known.confirmed &&= known.confirmed + passed;
    known.trusted += passed;

    const isWrong = this.#isOverruled || wall < (known.confirmed ?? -Infinity) - CLOCK_TOLERANCE;
    const hasLeapt = !isWrong && wall - known.trusted > LONGEST_PLAIN_GAP;
    known.doubtedFor = hasLeapt ? known.doubtedFor + (step <= LONGEST_PLAIN_GAP ? Math.max(step, passed) : passed) : 0;
    if (!isWrong && (!hasLeapt || known.doubtedFor >= TIME_TO_PUT_RIGHT)) known.trusted = wall;

    const now = isWrong ? known.trusted : wall;
    this.#latest = { now: Math.max(this.#latest.now, now), trusted: Math.max(this.#latest.trusted, known.trusted) };
    return { ...known, now, isWrong };
  }

  /** For dates and deadlines. A leap forward is usually a computer that was off, so it stands unless a device objects. */
  now(): number {
    return this.#read().now;
  }

  /** For what can't be undone. It doesn't follow a long leap until a device agrees, or there has been time to put it right. */
  trusted(): number {
    return this.#read().trusted;
  }

  isInDoubt(): boolean {
    const { now, trusted } = this.#read();
    return now !== trusted;
  }

  /** How far the computer's clock is known to be ahead. */
  error(): number {
    const { wall, now } = this.#read();
    return wall - now;
  }

  isConfirmed(): boolean {
    return this.#known.confirmed !== undefined;
  }

  /** The uptime at which the hub last started or woke, or its clock was set. */
  jumpedAt(): number {
    this.#read();
    return this.#jumpedAt;
  }

  /** A device's clock decides between the computer's and the hub's own reckoning. If it is near neither, it is ignored. */
  hear(deviceTime: number): void {
    const { wall, confirmed = Number.NaN } = this.#read();
    const jump = Math.abs(wall - confirmed);
    const agrees = Math.abs(deviceTime - wall) <= CLOCK_TOLERANCE;
    // Uptime leaves out any time that the hub was off, so a device may be later than `confirmed`, but not earlier.
    const slack = jump > LONGEST_PLAIN_GAP || wall < confirmed ? jump / 2 : CLOCK_TOLERANCE;
    const objects = deviceTime >= confirmed - CLOCK_TOLERANCE && deviceTime <= confirmed + slack;
    if (!agrees && !(objects && jump > 2 * CLOCK_TOLERANCE)) return;
    this.#isOverruled = !agrees;
    this.#known.confirmed = this.#known.trusted = agrees ? wall : Math.max(confirmed, deviceTime);
  }

  /** How far each time has stepped back from the latest that it gave, since `forgetSteps`. */
  stepsBack(): { now: number; trusted: number } {
    const { now, trusted } = this.#read();
    return { now: this.#latest.now - now, trusted: this.#latest.trusted - trusted };
  }

  forgetSteps(): void {
    const { now, trusted } = this.#read();
    this.#latest = { now, trusted };
  }

  reckoning(): Reckoning {
    this.#read();
    return { ...this.#known };
  }
}
