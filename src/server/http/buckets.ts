interface Allowance {
  /** How many requests may come at once. */
  readonly burst: number;
  readonly perSecond: number;
}

/** A token bucket for each key, in bounded memory: past `most` keys, the one unused for longest is forgotten. */
export class Buckets {
  private readonly buckets = new Map<string, { tokens: number; at: number }>();
  private readonly allowance: Allowance;
  private readonly most: number;

  constructor(allowance: Allowance, most = 10_000) {
    this.allowance = allowance;
    this.most = most;
  }

  /**
   * The seconds until there is a token. It is taken, ahead of any later caller, if they are no more than `patience`.
   * `now` is in milliseconds.
   */
  take(key: string, patience: number, now: number = performance.now()): number {
    const { burst, perSecond } = this.allowance;
    const last = this.buckets.get(key) ?? { tokens: burst, at: now };
    const tokens = Math.min(burst, last.tokens + ((now - last.at) / 1000) * perSecond);
    const wait = Math.max(0, (1 - tokens) / perSecond);
    this.buckets.delete(key);
    this.buckets.set(key, { tokens: wait <= patience ? tokens - 1 : tokens, at: now });
    if (this.buckets.size > this.most) {
      const [oldest = key] = this.buckets.keys();
      this.buckets.delete(oldest);
    }
    return wait;
  }
}
