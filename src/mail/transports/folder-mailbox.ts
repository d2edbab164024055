import { createReadStream, existsSync, type FSWatcher, mkdirSync, type Stats, statSync, watch } from 'node:fs';
import { mkdir, readdir, rename } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { codeOf, messageOf } from '../../files/errors.ts';
import { MAIL_LIMITS } from '../limits.ts';
import { type Mailbox, MailboxFault, type RawMail } from '../post.ts';

/** Hidden files, and the names that editors and downloads use until they are done. */
const UNFINISHED = /^[.#]|(?:~|\.(?:tmp|part|partial|crdownload|swp))$/i;
/** A file counts as written once it has not changed for this long. */
const SETTLE_MS = 200;
const SETTLE_TRIES = 10;
/** Some file systems give no notice of a change. */
const POLL_MS = 5000;

/** Where mail lies when there is no server. */
export function mailFolders(home: string): { inbox: string; read: string; sent: string } {
  return { inbox: join(home, 'mail', 'inbox'), read: join(home, 'mail', 'read'), sent: join(home, 'mail', 'sent') };
}

/**
 * Reads the files in mail/inbox/ and moves them to mail/read/. A file moves only once it is stored, so a crash or a
 * second process may hand it over twice, and nothing loses it.
 */
export class FolderMailbox implements Mailbox {
  private readonly folders: ReturnType<typeof mailFolders>;
  private watcher?: FSWatcher;
  private poll?: NodeJS.Timeout;

  constructor(
    home: string,
    private readonly log: Logger,
  ) {
    this.folders = mailFolders(home);
  }

  async drain(_bookmark: string | undefined, take: (mail: RawMail) => Promise<void>): Promise<void> {
    const faults: MailboxFault[] = [];
    const noteFault = (error: unknown): undefined => {
      // The other process took it.
      if (codeOf(error) !== 'ENOENT') faults.push(asFault(error));
      return undefined;
    };
    for (const name of (await this.waiting().catch(noteFault)) ?? []) {
      const found = await readSettled(join(this.folders.inbox, name)).catch(noteFault);
      if (!found) continue;
      await take({ source: found.source, origin: `mail/inbox/${name}` });
      await this.putAway(name, found.stats).catch(noteFault);
    }
    if (faults[0]) throw faults[0];
  }

  private async waiting(): Promise<string[]> {
    await mkdir(this.folders.inbox, { recursive: true });
    const names = await readdir(this.folders.inbox);
    return names.filter((name) => !UNFINISHED.test(name)).sort();
  }

  private async putAway(name: string, asRead: Stats): Promise<void> {
    const file = join(this.folders.inbox, name);
    // These files keep their passwords.
    await mkdir(this.folders.read, { recursive: true, mode: 0o700 });
    const { name: stem, ext } = parse(name);
    let target = join(this.folders.read, name);
    for (let copy = 2; existsSync(target); copy += 1) target = join(this.folders.read, `${stem}-${copy}${ext}`);
    // A new mail may have taken the name meanwhile. It waits for the next drain.
    if (isUnchanged(asRead, statSync(file))) await rename(file, target);
  }

  watch(onNews: () => void): void {
    const lookForMail = (): void => {
      const tellOf = (names: string[]): void => {
        if (names.length > 0 && this.poll) onNews();
      };
      this.waiting().then(tellOf, (error) => this.log.warn({ reason: messageOf(error) }, "can't list mail/inbox"));
    };
    this.poll = setInterval(lookForMail, POLL_MS);
    try {
      mkdirSync(this.folders.inbox, { recursive: true });
      this.watcher = watch(this.folders.inbox, lookForMail).on('error', () => this.watcher?.close());
    } catch (error) {
      this.log.warn({ reason: messageOf(error) }, "can't watch mail/inbox, so it is polled");
    }
  }

  async close(): Promise<void> {
    this.watcher?.close();
    clearInterval(this.poll);
    this.poll = undefined;
  }
}

/** Undefined for a folder, or for an empty file, which an editor or a shell has made and not yet filled. */
async function readSettled(file: string): Promise<{ source: Buffer; stats: Stats } | undefined> {
  for (let tries = 0; tries < SETTLE_TRIES; tries += 1) {
    const stats = statSync(file);
    if (!stats.isFile() || stats.size === 0) return undefined;
    const age = Math.max(0, Date.now() - stats.mtimeMs);
    if (age < SETTLE_MS) await sleep(SETTLE_MS - age);
    const source = await buffer(createReadStream(file, { end: MAIL_LIMITS.bytes }));
    if (isUnchanged(stats, statSync(file))) return { source, stats };
  }
  throw new MailboxFault(`${file} is still being written`, false);
}

function isUnchanged(before: Stats, now: Stats): boolean {
  return before.ino === now.ino && before.size === now.size && before.mtimeMs === now.mtimeMs;
}

function asFault(error: unknown): MailboxFault {
  if (error instanceof MailboxFault) return error;
  return new MailboxFault(messageOf(error), ['EACCES', 'EPERM', 'EEXIST', 'ENOTDIR'].includes(codeOf(error) ?? ''));
}
