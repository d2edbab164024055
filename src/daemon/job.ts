/** Work that never overlaps itself. Asked for while it runs, it runs once more afterwards. */
export class Job {
  private running: Promise<void> | undefined;
  private queued: Promise<void> | undefined;

  constructor(
    private readonly work: () => Promise<void>,
    private readonly onFault: (error: unknown) => void,
  ) {}

  /** Settles when a run that began after this call has ended. It never rejects. */
  run(): Promise<void> {
    if (this.running) {
      this.queued ??= this.running.then(() => {
        this.queued = undefined;
        return this.run();
      });
      return this.queued;
    }
    this.running = Promise.resolve()
      .then(this.work)
      .catch(this.onFault)
      .finally(() => {
        this.running = undefined;
      });
    return this.running;
  }

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  async idle(): Promise<void> {
    await (this.queued ?? this.running);
  }
}

/** How long to leave something alone after it failed: twice as long each time, up to a limit. */
export class BackOff {
  private failures = 0;
  private until = 0;

  constructor(
    private readonly first: number,
    private readonly longest: number,
  ) {}

  get isResting(): boolean {
    return performance.now() < this.until;
  }

  get isFailing(): boolean {
    return this.failures > 0;
  }

  /** The next failure is still waited out for longer. */
  end(): void {
    this.until = 0;
  }

  note(succeeded: boolean): void {
    this.until = succeeded ? 0 : performance.now() + Math.min(this.first * 2 ** this.failures, this.longest);
    this.failures = succeeded ? 0 : this.failures + 1;
  }
}
