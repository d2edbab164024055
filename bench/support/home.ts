/** A referee in a temporary home, with games of 1914 in which each of the eight powers is a person. */

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { destination, pino } from 'pino';
import { stringify } from 'yaml';
import { seededChance } from '../../dist/src/dice/chance.js';
import { sha256 } from '../../dist/src/dice/protocol.js';
import { asLines, judgeLines } from '../../dist/src/kit/submission/judge.js';
import { handleNextMail, storeMail } from '../../dist/src/referee/channels/mail/incoming/intake.js';
import { planGame } from '../../dist/src/referee/commands/moderator/game-file.js';
import { DATABASE_FILE, type Home as OpenHome, openHome } from '../../dist/src/referee/game/home.js';
import { readGame } from '../../dist/src/referee/game/transactions.js';
import { createGame } from '../../dist/src/referee/play/setup/create.js';
import { type Connection, connect } from '../../dist/src/store/sqlite.js';

const POWERS = ['austria', 'russia', 'germany', 'france', 'britain', 'ottoman', 'italy', 'usa'];
export const PASSWORD = 'swordfish';
const BETWEEN_MAILS_MS = 60_000;

export interface Move {
  readonly game: string;
  readonly seat: string;
  readonly n: number;
  readonly lines: readonly string[];
}

export function addressOf(game: string, seat: string): string {
  return `${seat}.${game}@example.org`;
}

export class Home {
  /** A second connection, for the set-up and the checks that the referee itself has no use for. */
  readonly sql: Connection;
  private written = 0;

  private constructor(
    readonly opened: OpenHome,
    private readonly clock: { time: number },
  ) {
    this.sql = connect(join(opened.folder, DATABASE_FILE));
    this.sql.pragma('foreign_keys = on');
  }

  /** `config` adds to referee.yaml. The log is the daemon's, written to a file. */
  static async with<T>(config: object, work: (home: Home) => Promise<T>): Promise<T> {
    const path = mkdtempSync(join(tmpdir(), 'referee-bench-'));
    writeFileSync(join(path, 'referee.yaml'), stringify({ address: 'referee@example.org', ...config }));
    const clock = { time: Date.now() };
    let secretsDrawn = 0;
    const opened = await openHome(path, {
      // The same dice on every run, so that runs play the same games.
      newGameSecret: () => sha256(`bench ${secretsDrawn++}`),
      now: () => new Date(clock.time).toISOString(),
      log: () => pino(destination({ dest: join(path, 'log'), sync: true })),
    });
    const home = new Home(opened, clock);
    try {
      return await work(home);
    } finally {
      home.sql.close();
      opened.store.close();
      rmSync(path, { recursive: true, force: true });
    }
  }

  get path(): string {
    return this.opened.folder;
  }

  /** The moderator plays Austria, so a turn has exactly eight readers. `settings` adds to the game file. */
  create(id: string, settings: object = {}): void {
    const players = POWERS.map((seat) => ({ email: addressOf(id, seat), seats: [seat], password: PASSWORD }));
    const moderator = { email: addressOf(id, 'austria') };
    const file = { id, rules: 'aa1914', moderator, players, beacon: false, ...settings };
    createGame(this.opened, planGame(file, 'the benchmark'));
    this.skipSending();
  }

  /** What the bot would send for the due seat, less the lines that `isWanted` turns down. */
  nextMove(game: string, isWanted: (line: string) => boolean = () => true): Move {
    return readGame(this.opened, game, ({ rules, position, state: { n }, dueSeats: [seat] }) => {
      if (!seat) throw new Error(`The game ${game} ended after ${n - 1} turns`);
      const lines = rules.bot(rules.view(position, [seat]), seat, seededChance(`${n}`)).filter(isWanted);
      const { turn, refusals } = judgeLines(rules, position, seat, asLines(lines));
      return { game, seat, n, lines: turn.length > 0 && refusals.length === 0 ? lines : ['pass'] };
    });
  }

  mailOf({ game, seat, n, lines }: Move, ...commands: readonly string[]): Buffer {
    this.written += 1;
    const headers = [
      `From: ${addressOf(game, seat)}`,
      'To: referee@example.org',
      `Subject: [${game}] orders`,
      `Message-ID: <${this.written}@players.example>`,
      `Date: ${new Date(this.clock.time).toUTCString()}`,
      'Content-Type: text/plain; charset=utf-8',
    ];
    return Buffer.from([...headers, '', `password ${PASSWORD}`, `turn ${n}`, ...lines, ...commands, ''].join('\r\n'));
  }

  /** As the daemon does it: one durable commit to store the mail, and one to handle it. */
  async take(source: Buffer): Promise<void> {
    await storeMail(this.opened, { source, receivedAt: this.opened.now(), origin: 'the benchmark' }, 'a bookmark');
    while (handleNextMail(this.opened)) {}
    this.wait();
  }

  wait(): void {
    this.clock.time += BETWEEN_MAILS_MS;
  }

  async play(game: string, turns: number): Promise<void> {
    for (let turn = 0; turn < turns; turn += 1) await this.take(this.mailOf(this.nextMove(game)));
    this.skipSending();
  }

  skipSending(): void {
    const { store, now } = this.opened;
    store.transaction(() => {
      for (const { id } of store.outbox.unsent()) store.outbox.markSent(id, now());
      // As the first reading of the mailbox two hours later would.
      store.outbox.forgetContentsBefore(now());
    });
  }

  count(from: string): number {
    return this.sql.prepare(`select count(*) from ${from}`).pluck().get() as number;
  }

  /** A refusal is cheaper than the work that is being measured, and must not pass for it. */
  requireAllAccepted(): void {
    const others = this.count("inbox where verdict != 'accepted'");
    if (others > 0) throw new Error(`${others} order mails were not accepted`);
  }

  /** Copies a game's rows under new ids and addresses, which is far quicker than playing each. */
  copy(original: string, ids: readonly string[]): void {
    const renamed: Record<string, Record<string, string>> = {
      games: { id: ':id' },
      positions: { game_id: ':id' },
      members: { id: 'lower(hex(randomblob(8)))', game_id: ':id', address: 'replace(address, :original, :id)' },
      ledger: { game_id: ':id' },
      turns: { game_id: ':id' },
    };
    const statements = Object.entries(renamed).map(([table, changes]) => {
      const columns = this.sql.prepare('select name from pragma_table_info(?)').pluck().all(table) as string[];
      const values = columns.map((column) => changes[column] ?? column).join(', ');
      const key = table === 'games' ? 'id' : 'game_id';
      return this.sql.prepare(`insert into ${table} select ${values} from ${table} where ${key} = :original`);
    });
    this.sql.transaction(() => {
      for (const id of ids) for (const statement of statements) statement.run({ id, original });
    })();
    this.sql.pragma('wal_checkpoint(truncate)');
  }
}

export function numbered(stem: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${stem}-${index + 1}`);
}
