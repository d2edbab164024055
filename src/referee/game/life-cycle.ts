import { type Ending, freshTurn, type Status, type StoredState } from './state.ts';

/** Where a game stands, from forming to finished, and what holds its turn up. Nothing else reads or writes these fields. */
export class LifeCycle {
  constructor(private readonly stored: { status: Status; readonly state: StoredState }) {}

  get status(): Status {
    return this.stored.status;
  }

  /** The moderator, or a fault in the rules, holds the next resolution back. */
  get isHeld(): boolean {
    return this.stored.state.held;
  }

  /** Reports wait for the moderator's review. */
  get isInReview(): boolean {
    return this.stored.state.inReview;
  }

  /** The members are a backup's, and some may have left since. Nothing private goes out until the moderator resumes. */
  get isSealed(): boolean {
    return this.stored.state.sealed && this.status !== 'finished';
  }

  /** The deadline has fired. */
  get isOverdue(): boolean {
    return this.stored.state.turn.overdue;
  }

  /** The turn resolves now, and silent seats get their fallback. */
  get isForced(): boolean {
    return this.stored.state.turn.forced;
  }

  /** Orders are frozen until this drand round. */
  get lock(): Readonly<StoredState['turn']['lock']> {
    return this.stored.state.turn.lock;
  }

  /** The game runs, and its turn has been called and is not locked. */
  get isInPlay(): boolean {
    return this.status === 'active' && !this.isInReview && !this.lock;
  }

  get pausedAt(): string | undefined {
    return this.stored.state.pausedAt;
  }

  get ending(): Ending | undefined {
    return this.stored.state.ending;
  }

  start(): void {
    this.stored.status = this.stored.state.sealed ? 'paused' : 'active';
  }

  seal(): void {
    this.stored.state.sealed = true;
  }

  unseal(): void {
    this.stored.state.sealed = false;
  }

  /** In a game that is paused already, the pause counts from `now`. */
  pause(now: string): void {
    this.stored.status = 'paused';
    this.stored.state.pausedAt = now;
  }

  resume(): void {
    this.stored.status = 'active';
    this.stored.state.pausedAt = undefined;
  }

  finish(ending: Ending): void {
    this.stored.status = 'finished';
    this.stored.state.ending = ending;
  }

  reopen(): void {
    this.start();
    this.stored.state.ending = undefined;
  }

  /** Forgets the turn's orders, votes and lock. */
  openTurn(): void {
    this.stored.state.turn = freshTurn(this.stored.state.turn);
  }

  hold(): void {
    this.stored.state.held = true;
  }

  /** A hold that stops a forced turn too. */
  halt(): void {
    this.hold();
    this.stored.state.turn.forced = false;
  }

  release(): void {
    this.stored.state.held = false;
  }

  force(): void {
    this.release();
    this.stored.state.turn.forced = true;
  }

  beginReview(): void {
    this.stored.state.inReview = true;
  }

  endReview(): void {
    this.stored.state.inReview = false;
  }

  passDeadline(): void {
    this.stored.state.turn.overdue = true;
  }

  renewDeadline(): void {
    this.stored.state.turn.overdue = false;
  }

  /** The turn takes orders again. */
  unlock(): void {
    this.stored.state.turn.lock = undefined;
    this.stored.state.turn.forced = false;
  }

  /** `retryAt` is when to ask again for a round that could not be had. */
  lockUntil(round: number, retryAt?: string): void {
    this.stored.state.turn.lock = { round, retryAt };
  }
}
