/** The speed over the later part of a job. Its start, with cold code, no threads or easy points, would mislead. */
export class Speedometer {
  done = 0;
  private readonly started = performance.now();
  private older = { seconds: 0, done: 0 };
  private newer = this.older;

  get seconds(): number {
    return (performance.now() - this.started) / 1000;
  }

  get perSecond(): number {
    return (this.done - this.older.done) / (this.seconds - this.older.seconds);
  }

  count(amount: number): void {
    this.done += amount;
    const { seconds, done } = this;
    if (seconds > 1.5 * this.newer.seconds) [this.older, this.newer] = [this.newer, { seconds, done }];
  }
}
