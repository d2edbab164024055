/** What a provider or a poisonous mail does to a fault run. Each trouble lasts until it has struck. */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { shipped } from '../../src/files/package-root.ts';
import { outboxPause, retryUnsent, setAsideMail } from '../../src/referee/channels/mail/queues.ts';
import { planGame } from '../../src/referee/commands/moderator/game-file.ts';
import type { Home } from '../../src/referee/game/home.ts';
import { createGame } from '../../src/referee/play/setup/create.ts';
import { isPassingFault } from '../../src/store/sqlite.ts';
import { FORD } from '../../test/support/ford.ts';
import { type MailServers, replaceMessageId } from '../../test/support/mail-servers.ts';

const BLOCKS = [
  '554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException; WASCL UserAction verdict is RefuseQuota',
  '550 spam message rejected',
  '554 5.7.1 Message rejected under suspicion of SPAM',
];
/** Most reports with their maps are larger, and none without them. */
const SIZE_LIMIT = 250_000;
const TOO_LARGE = /a mail is too large/g;
const POISONER = 'poisoner@example.org';
/** The games with odd numbers. */
const REWRITTEN = /^To: \S+[13579]@/m;

/** Maps are drawn only while there is a size limit to break, since they would slow the whole run. */
export function writeConfig(folder: string, servers: MailServers, maps = false): void {
  const ruleSets = [{ ...FORD, module: shipped('test', 'support', 'poison.mjs') }];
  writeFileSync(
    join(folder, 'referee.yaml'),
    stringify({ ...servers.settings, maps, retry: '0.2s', poll: '1s', ruleSets }),
  );
}

export class Troubles {
  readonly counts = { rewrittenIds: 0, blockedAccounts: 0, tooLarge: 0, poisonousMails: 0 };
  /** The server's answer to every mail, while the account is blocked. */
  block: string | undefined;

  constructor(
    private readonly home: Home,
    private readonly servers: MailServers,
  ) {
    const players = [
      { email: POISONER, seats: ['north'], password: 'swordfish' },
      { email: 'south@example.org', seats: ['south'] },
    ];
    const file = { id: 'sick', rules: 'ford', moderator: { email: 'gm@example.org' }, players };
    createGame(home, planGame(file, 'the fault run'));
    servers.alter = (source) => {
      if (!REWRITTEN.test(source)) return source;
      this.counts.rewrittenIds += 1;
      return replaceMessageId(source);
    };
  }

  get haveAllStruck(): boolean {
    return Object.values(this.counts).every((count) => count > 0);
  }

  /** Poisonous mails that were not kept for the host. */
  get lostPoison(): number {
    return this.counts.poisonousMails - setAsideMail(this.home).filter(({ from }) => from === POISONER).length;
  }

  /** Before each daemon starts. `step` counts its place in a cycle of lives. */
  async begin(step: number): Promise<void> {
    if (step === 2) this.block = BLOCKS[this.counts.blockedAccounts % BLOCKS.length];
    if (step === 4) this.limitSize(true);
    if (step === 6) await this.poison();
  }

  awaitsLargeMail(log: string): boolean {
    return this.servers.sizeLimit === SIZE_LIMIT && !log.match(TOO_LARGE);
  }

  /** After each daemon is killed. */
  end(log: string): void {
    const refusals = log.match(TOO_LARGE)?.length ?? 0;
    this.counts.tooLarge += refusals;
    if (refusals > 0) this.limitSize(false);
  }

  /** As a host would: seeing the outbox paused, they have the block lifted and press "Retry". */
  lookIn(): void {
    if (!outboxPause(this.home)) return;
    if (this.block) this.counts.blockedAccounts += 1;
    this.block = undefined;
    try {
      retryUnsent(this.home);
    } catch (error) {
      if (!isPassingFault(error)) throw error;
    }
  }

  limitSize(isLimited: boolean): void {
    this.servers.sizeLimit = isLimited ? SIZE_LIMIT : Number.POSITIVE_INFINITY;
    writeConfig(this.home.folder, this.servers, isLimited);
  }

  /** By turns it kills the process, and hangs it. */
  private async poison(): Promise<void> {
    const count = this.counts.poisonousMails;
    writeFileSync(join(this.home.folder, 'poison'), `readLine ${count % 2 === 0 ? 'die' : 'hang'}`);
    const headers = [`From: ${POISONER}`, 'Subject: [sick]', `Message-ID: <poison.${count}@players.example>`];
    await this.servers.post([...headers, '', 'password swordfish', 'send 8 to Reedford', ''].join('\r\n'));
    this.counts.poisonousMails += 1;
  }
}
