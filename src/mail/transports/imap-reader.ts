/** Reads the new mail of a folder and of the junk folder beside it, in the order in which it came. */

import { createHash } from 'node:crypto';
import type { Logger } from 'pino';
import { MINUTE } from '../../files/durations.ts';
import type { RawMail, TakeMail } from '../post.ts';
import type { Server } from '../settings.ts';
import { CommandRefused, FolderMissing } from './imap-faults.ts';
import type { ImapSession } from './imap-session.ts';

/**
 * The last UID that was read, by `<account and folder>.<UIDVALIDITY>`. A folder with no entry is read from the start.
 * Written down, a bookmark is `<key>:<UID>` for each folder, with spaces between.
 */
type Bookmark = Map<string, number>;

export function parseBookmark(text = ''): Bookmark {
  return new Map([...text.matchAll(/(\S+):(\d+)/g)].map(([, key = '', uid]) => [key, Number(uid)]));
}

function writeBookmark(bookmark: Bookmark): string {
  return [...bookmark].map(([key, uid]) => `${key}:${uid}`).join(' ');
}

interface Place {
  readonly folder: string;
  readonly key: string;
  readonly uid: number;
}

/** A mail that a live server has withheld this often and this long is given up, so that the rest can go on. */
const WITHHELD = { tries: 3, ms: 10 * MINUTE };

export class ImapReader {
  private readonly withheld = new Map<string, { since: number; tries: number }>();

  constructor(
    private readonly server: Server,
    private readonly folder: string,
    private readonly log: Logger,
  ) {}

  /** The bookmark past all the mail that is there now. */
  async bookmarkNow(session: ImapSession): Promise<string> {
    const bookmark: Bookmark = new Map();
    for (const folder of [(await session.junkFolder()) ?? [], this.folder].flat()) {
      const { validity, nextUid } = await session.examine(folder);
      bookmark.set(this.keyOf(folder, validity), nextUid - 1);
    }
    return writeBookmark(bookmark);
  }

  /** Moves `bookmark` on with each mail that is taken, and leaves the main folder open for news. */
  async drain(session: ImapSession, bookmark: Bookmark, take: TakeMail): Promise<void> {
    const handOver = async ({ key, uid }: Place, mail: RawMail | undefined): Promise<void> => {
      if (mail) await take(mail, writeBookmark(new Map(bookmark).set(key, uid)));
      bookmark.set(key, uid);
    };
    const junk = await this.newJunk(session, bookmark);
    const hadJunk = junk.length > 0;
    const takeJunk = async (isEarlier: (receivedAt: string) => boolean): Promise<void> => {
      for (let next = junk[0]; next && isEarlier(next.receivedAt); next = junk[0]) {
        await handOver(next, await this.fetch(session, next));
        junk.shift();
      }
    };
    for (const place of await this.newIn(session, this.folder, bookmark)) {
      const mail = await this.fetch(session, place);
      await takeJunk((receivedAt) => receivedAt <= (mail?.receivedAt ?? ''));
      await handOver(place, mail);
    }
    await takeJunk(() => true);
    // While the junk folder was open, the server told of no new mail in the other.
    if (hadJunk) await this.drain(session, bookmark, take);
  }

  private async newJunk(session: ImapSession, bookmark: Bookmark): Promise<(Place & { receivedAt: string })[]> {
    const folder = await session.junkFolder();
    if (folder === undefined) return [];
    const dated = [];
    try {
      for (const place of await this.newIn(session, folder, bookmark)) {
        dated.push({ ...place, receivedAt: (await session.arrivalOf(folder, place.uid)) ?? '' });
      }
    } catch (fault) {
      if (!(fault instanceof FolderMissing)) throw fault;
    }
    return dated;
  }

  private async newIn(session: ImapSession, folder: string, bookmark: Bookmark): Promise<Place[]> {
    const { validity, count } = await session.examine(folder);
    const key = this.keyOf(folder, validity);
    for (const old of bookmark.keys()) {
      if (old === key || !old.startsWith(this.keyOf(folder, ''))) continue;
      this.log.info({ folder }, 'the folder has new numbers, so it is read again');
      bookmark.delete(old);
    }
    const uids = count === 0 ? [] : await session.uidsFrom(folder, (bookmark.get(key) ?? 0) + 1);
    return uids.map((uid) => ({ folder, key, uid }));
  }

  /** Two accounts may well have the same UIDVALIDITY. */
  private keyOf(folder: string, validity: string): string {
    const { host, user } = this.server;
    return `${createHash('sha256').update(`${host}\n${user}\n${folder}`).digest('hex').slice(0, 8)}.${validity}`;
  }

  private async fetch(session: ImapSession, { folder, uid }: Place): Promise<RawMail | undefined> {
    const whence = { origin: `${folder} uid ${uid}`, isJunk: folder !== this.folder };
    try {
      const mail = await session.fetch(folder, uid);
      return mail && { ...mail, ...whence };
    } catch (fault) {
      if (!(fault instanceof CommandRefused && this.isGivenUp(whence.origin))) throw fault;
      // No bytes are no mail, so it is set aside and reported with its origin.
      return { source: Buffer.alloc(0), ...whence };
    }
  }

  private isGivenUp(origin: string): boolean {
    const { since, tries } = this.withheld.get(origin) ?? { since: Date.now(), tries: 0 };
    this.withheld.set(origin, { since, tries: tries + 1 });
    return tries + 1 >= WITHHELD.tries && Date.now() - since >= WITHHELD.ms;
  }
}
