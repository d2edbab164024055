/** Mail is first stored, then handled, each in a transaction of its own. A crash between the two loses nothing. */

import { sha256 } from '../../../../dice/protocol.ts';
import type { Content, IncomingMail, RawMail } from '../../../../mail/post.ts';
import { readMail } from '../../../../mail/read.ts';
import { WorkFailed } from '../../../../store/attempts.ts';
import type { InboxRow, NewInboxRow } from '../../../../store/inbox.ts';
import type { Home } from '../../../game/home.ts';
import { letterHashOf, tokensIn } from '../../../notify/letter-ids.ts';
import { noticeLostLetters } from '../../../notify/lost-letters.ts';
import { cutTickets } from '../../../notify/tickets.ts';
import { IN_JUNK } from '../../gate/arrival.ts';
import { cutPasswords } from '../../gate/passwords.ts';
import { setAsideUnhandled, setAsideUnread } from './set-aside.ts';
import { sortMail } from './sorting.ts';
import { type StoredMail, storedMailSchema } from './stored-mail.ts';

/** Stores a mail together with the mailbox's bookmark. One that is there already counts once. */
export async function storeMail(home: Home, raw: RawMail, bookmark?: string): Promise<void> {
  const { store, log } = home;
  const row = await readOrSetAside(home, raw);
  store.transaction(() => {
    if (row && !raw.isJunk) forgetJunkCopy(home, row.fingerprint);
    if (row && store.inbox.add(row) === undefined) log.info({ origin: raw.origin }, 'a repeated mail counts once');
    if (bookmark !== undefined) store.notes.set('bookmark', bookmark);
  });
}

/** A mail that someone has moved out of the junk folder gets the hearing that it didn't get there. */
function forgetJunkCopy({ store }: Home, fingerprint: string): void {
  const copy = store.inbox.withFingerprint(fingerprint);
  const isWaiting = copy?.verdict === 'waiting' && JSON.parse(copy.mail ?? '{}').isJunk;
  if (copy && (isWaiting || copy.note?.startsWith(IN_JUNK))) store.inbox.remove(copy.id);
}

async function readOrSetAside(home: Home, raw: RawMail): Promise<NewInboxRow | undefined> {
  const { source, origin } = raw;
  const hash = sha256(source.length > 0 ? source : origin);
  try {
    return await home.attempts.runAsync(`source-${hash}`, async () => {
      const mail = await readMail(source, home.config);
      // Before any of the mail that came with it is obeyed.
      noticeLostLetters(home, mail.references);
      const stored = JSON.stringify(withoutSecrets(home, mail, raw));
      const { fingerprint, from: sender } = mail;
      return { fingerprint, sender, origin, stored_at: home.now(), verdict: 'waiting', mail: stored };
    });
  } catch (error) {
    if (!(error instanceof WorkFailed)) throw error;
    if (raw.isJunk) {
      const note = `${IN_JUNK} can't be read: ${error.message}`;
      return { fingerprint: hash, sender: '', origin, stored_at: home.now(), verdict: 'ignored', note };
    }
    await setAsideUnread(home, raw, hash, error.message);
    return undefined;
  }
}

function withoutSecrets(home: Home, mail: IncomingMail, { receivedAt, isJunk }: RawMail): StoredMail {
  const { from, messageId, references, writtenAt, dmarcPass, isForged, content } = mail;
  const ticketed = cutTickets(home.keyring, content.is === 'letter' ? content.text : '');
  const cut = cutPasswords(home, from, ticketed.text, content.is === 'letter' ? content.mayBeQuoted : []);
  return {
    from,
    hasOtherRecipients: mail.otherRecipients.length > 0,
    // Only the tags are ever used, and a subject may hold a password.
    subject: (mail.subject.match(/\[[^[\]]{1,50}\]/g) ?? []).join(' '),
    messageId,
    tokens: [...tokensIn(home, references), ...ticketed.tokens],
    writtenAt,
    receivedAt,
    dmarcPass,
    isForged,
    isJunk,
    passwords: cut.passwords,
    newPassword: cut.newPassword,
    content: storedContent(content, cut.text),
  };
}

function storedContent(content: Content, text: string): StoredMail['content'] {
  if (content.is !== 'bounce') return content.is === 'letter' ? { ...content, text } : content;
  const { failures, returned, aboutMessageIds, isFromProvider } = content;
  // The ids hold tokens.
  const letterHashes = aboutMessageIds.map(letterHashOf);
  return { is: 'bounce', failures, returned: returned && { ...returned, letterHashes, isFromProvider } };
}

/** Handles the oldest waiting mail, with all that follows from it, in one transaction. False if there is none. */
export function handleNextMail(home: Home): boolean {
  const { store, attempts } = home;
  const row = store.inbox.nextWaiting();
  if (!row) return false;
  try {
    store.transaction(() => {
      // Read again under the write lock, since another process may have taken it.
      if (store.inbox.nextWaiting()?.id === row.id) attempts.run(`mail-${row.fingerprint}`, () => handle(home, row));
    });
  } catch (error) {
    if (!(error instanceof WorkFailed)) throw error;
    setAsideUnhandled(home, row, error);
  }
  return true;
}

function handle(home: Home, row: InboxRow): void {
  const { verdict, note, game } = sortMail(home, storedMailSchema.parse(JSON.parse(row.mail ?? 'null')));
  home.store.inbox.settle(row.id, verdict, note);
  home.log.info({ mail: row.id, from: row.sender, game, verdict, note }, 'mail handled');
}
