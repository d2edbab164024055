import { join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { MINUTE, millisecondsOf, SECOND } from '../files/durations.ts';
import { RefusedError } from '../files/errors.ts';
import type { Post } from '../mail/post.ts';
import { alertHost } from '../referee/channels/alert.ts';
import { sendOwed } from '../referee/channels/mail/outgoing/sending.ts';
import type { Home } from '../referee/game/home.ts';
import { noticeStoppedDaemon } from '../referee/play/upkeep/outages.ts';
import { catchUpGames, stopGamesWithoutRules } from '../referee/play/upkeep/stops.ts';
import { type Lock, tryLock } from '../store/lock.ts';
import { BackOff, Job } from './job.ts';
import { MemoryWatch } from './memory.ts';
import { handleWaitingMail, readPost, runClocks, tidy } from './passes.ts';

/** How often the database is asked whether another process, or the clock, has left work. */
const GLANCE = SECOND;
const LONGEST_BACK_OFF = 5 * MINUTE;
/** With so many games due at once, reports and their maps wait for the clock, but for no longer than a minute. */
const RUSH = { games: 50, longest: MINUTE };
/** A mail takes many small steps to be read and answered, and in a rush each would wait for a whole turn. */
const RIGHT_OF_WAY_MS = 40;

export class Daemon {
  private readonly inbox = this.job('inbox', () => this.readInbox());
  private readonly clock = this.job('clock', () => this.runClock());
  private readonly outbox = this.job('outbox', () => this.send());
  private readonly alert = this.job('alert', () => alertHost(this.home));
  private readonly heart = this.job('heartbeat', async () => this.beat());
  private readonly mailboxRest: BackOff;
  private readonly sendingRest: BackOff;
  /** For games that stay awake because their deadline can't fire yet. */
  private readonly stuckRest: BackOff;
  private readonly memory = new MemoryWatch();
  private stuck: ReadonlySet<string> = new Set();
  private timers: NodeJS.Timeout[] = [];
  private drainedAt: string | undefined;
  private rushedUntil = 0;
  private isStopping = false;

  private constructor(
    private readonly home: Home,
    private readonly post: Post,
    private readonly lock: Lock,
  ) {
    const retry = millisecondsOf(home.config.retry);
    this.mailboxRest = new BackOff(retry, LONGEST_BACK_OFF);
    this.sendingRest = new BackOff(retry, LONGEST_BACK_OFF);
    this.stuckRest = new BackOff(retry, retry);
  }

  static start(home: Home, post: Post): Daemon {
    const lock = tryLock(join(home.folder, 'daemon.lock'));
    if (!lock)
      throw new RefusedError(`A daemon is already serving ${home.folder}. Stop it first, or give another --home.`);
    const daemon = new Daemon(home, post, lock);
    daemon.begin();
    return daemon;
  }

  /** Finishes the mail or turn in hand, and leaves the rest for the next start. */
  async stop(): Promise<void> {
    this.isStopping = true;
    for (const timer of this.timers) clearInterval(timer);
    await Promise.all([this.inbox, this.clock, this.outbox, this.alert].map((job) => job.idle()));
    await this.heart.run();
    await Promise.all([this.post.mailbox.close(), this.post.courier.close()]);
    this.lock.release();
    this.home.log.info('the daemon has stopped');
  }

  private begin(): void {
    const { config, folder, log } = this.home;
    log.info({ home: folder, address: config.address }, 'the daemon has started');
    void this.job('rules', async () => stopGamesWithoutRules(this.home)).run();
    void this.job('catch-up', async () => catchUpGames(this.home)).run();
    void this.heart.run();
    void this.inbox.run();
    this.post.mailbox.watch(() => void this.inbox.run());
    const poll = (): void => void (this.mailboxRest.isResting || this.inbox.run());
    this.timers = [
      setInterval(poll, Math.max(millisecondsOf(config.poll), SECOND)),
      setInterval(this.glance, GLANCE),
      setInterval(() => void this.heart.run(), MINUTE),
    ];
  }

  /** Takes up whatever work is waiting. */
  private readonly glance = (): void => {
    if (this.mailboxRest.isFailing && !this.mailboxRest.isResting) void this.inbox.run();
    void this.clock.run();
    void this.outbox.run();
    void this.alert.run();
  };

  /** For a person who has just acted, and shouldn't wait for a server's rest to end. */
  readonly wake = (): void => {
    this.sendingRest.end();
    this.glance();
  };

  private job(name: string, work: () => Promise<void>): Job {
    return new Job(work, (error) =>
      this.home.log.error({ pass: name, err: error }, 'a pass failed, and will be tried again'),
    );
  }

  /** Between two pieces of work, what the last one queued starts on its way. */
  private readonly pace = async (): Promise<boolean> => {
    void this.outbox.run();
    await setImmediate();
    return !this.isStopping;
  };

  private readonly paceClock = async (): Promise<boolean> => {
    const mayGoOn = await this.pace();
    if (this.isRushed() && (this.inbox.isRunning || this.outbox.isRunning)) await setTimeout(RIGHT_OF_WAY_MS);
    return mayGoOn;
  };

  private readonly isRushed = (): boolean => performance.now() < this.rushedUntil;

  private beat(): void {
    noticeStoppedDaemon(this.home);
    this.home.store.notes.set('heartbeat', this.home.now());
    tidy(this.home);
  }

  private async readInbox(): Promise<void> {
    if (this.isStopping) return;
    let drainedAt: string | undefined;
    try {
      drainedAt = await readPost(this.home, this.post.mailbox, this.pace);
    } finally {
      this.drainedAt = drainedAt;
      this.mailboxRest.note(drainedAt !== undefined);
    }
  }

  private async runClock(): Promise<void> {
    const { home } = this;
    if (this.isStopping) return;
    await handleWaitingMail(home, this.pace);
    const now = home.now();
    const awake = home.store.games.awake(now).filter((id) => !(this.stuckRest.isResting && this.stuck.has(id)));
    if (awake.length === 0) return;
    if (!this.mailboxRest.isResting) await this.inbox.run();
    if (this.isStopping) return;
    if (awake.length >= RUSH.games) this.rushedUntil = performance.now() + RUSH.longest;
    try {
      await runClocks(home, awake, this.drainedAt, this.paceClock);
    } finally {
      this.rushedUntil = 0;
    }
    this.stuck = new Set(home.store.games.awake(now));
    this.stuckRest.note(false);
  }

  private async send(): Promise<void> {
    if (this.isStopping || this.sendingRest.isResting) return;
    let isStalled = true;
    try {
      const mayGoOn = (): Promise<boolean> => setImmediate(!this.isStopping);
      const sending = await this.memory.during(() => sendOwed(this.home, this.post.courier, mayGoOn, this.isRushed));
      isStalled = sending === 'stalled';
    } finally {
      this.sendingRest.note(!isStalled);
    }
  }
}
