/** Mail is first stored, then handled, each in a transaction of its own. A crash between the two loses nothing. */

import { join } from 'node:path';
import { phrase } from '../../../../base/phrase.ts';
import { sha256 } from '../../../../dice/protocol.ts';
import { writeDurably } from '../../../../files/durable.ts';
import { messageOf } from '../../../../files/errors.ts';
import type { IncomingMail, RawMail } from '../../../../mail/post.ts';
import { readMail } from '../../../../mail/read.ts';
import type { InboxRow } from '../../../../store/inbox.ts';
import { isPassingFault } from '../../../../store/sqlite.ts';
import { readMember } from '../../../game/game.ts';
import type { Home } from '../../../game/home.ts';
import { changeGame } from '../../../game/transactions.ts';
import { notice, signatureOf, verdict } from '../../../notify/blocks.ts';
import { tokensIn } from '../../../notify/letter-ids.ts';
import { tellModerator, writeToStranger } from '../../../notify/letters.ts';
import { cutPasswords } from '../../gate/passwords.ts';
import { mayAnswerUnproven } from '../../gate/strangers.ts';
import { sortMail } from './sorting.ts';
import { type StoredMail, storedMailSchema } from './stored-mail.ts';

type NewRow = Pick<InboxRow, 'fingerprint' | 'sender' | 'verdict' | 'note' | 'mail'>;

/** Stores a mail together with the mailbox's bookmark. One that is there already counts once. */
export async function storeMail(home: Home, raw: RawMail, bookmark?: string): Promise<void> {
  const { store, log } = home;
  const arrival = await readMail(raw.source, home.config).then(
    (mail) => awaitingHandling(home, mail, raw),
    (error: unknown) => setAsideUnread(home, raw, messageOf(error)),
  );
  store.transaction(() => {
    const isNew = store.inbox.add({ ...arrival, origin: raw.origin, stored_at: home.now() });
    if (!isNew) log.info({ origin: raw.origin }, 'a repeated mail counts once');
    if (bookmark !== undefined) store.notes.set('bookmark', bookmark);
  });
}

function awaitingHandling(home: Home, mail: IncomingMail, { receivedAt }: RawMail): NewRow {
  const stored = JSON.stringify(withoutSecrets(home, mail, receivedAt));
  return { fingerprint: mail.fingerprint, sender: mail.from, verdict: 'waiting', note: null, mail: stored };
}

/** A mail that can't be parsed can't have its password cut either, so it is kept whole, outside the database. */
async function setAsideUnread(home: Home, { source, origin }: RawMail, cause: string): Promise<NewRow> {
  const fingerprint = sha256(source.length > 0 ? source : origin);
  const file = join('mail', 'set-aside', `${fingerprint.slice(0, 16)}.eml`);
  await writeDurably(join(home.folder, file), source);
  home.log.error({ origin, file, cause }, 'a mail could not be read, and is set aside');
  return { fingerprint, sender: '', verdict: 'set-aside', note: `${cause} (kept as ${file})`, mail: null };
}

function withoutSecrets(home: Home, mail: IncomingMail, receivedAt: string | undefined): StoredMail {
  const { from, messageId, references, writtenAt, dmarcPass, content } = mail;
  const cut = cutPasswords(home, from, content.is === 'letter' ? content.text : '');
  return {
    from,
    hasOtherRecipients: mail.otherRecipients.length > 0,
    // Only the tags are ever used, and a subject may hold a password.
    subject: (mail.subject.match(/\[[^[\]]{1,50}\]/g) ?? []).join(' '),
    messageId,
    tokens: tokensIn(home, references),
    writtenAt,
    receivedAt,
    dmarcPass,
    passwords: cut.passwords,
    newPassword: cut.newPassword,
    content: content.is === 'letter' ? { ...content, text: cut.text } : content,
  };
}

/** Handles the oldest waiting mail, with all that follows from it, in one transaction. False if there is none. */
export function handleNextMail(home: Home): boolean {
  const { store, log } = home;
  if (!store.inbox.nextWaiting()) return false;
  store.transaction(() => {
    // Read again under the write lock, since another process may have taken it.
    const row = store.inbox.nextWaiting();
    if (!row) return;
    try {
      const mail = storedMailSchema.parse(JSON.parse(row.mail ?? 'null'));
      const { verdict, note, game } = store.transaction(() => sortMail(home, mail));
      store.inbox.settle(row.id, verdict, note);
      log.info({ mail: row.id, from: row.sender, game, verdict, note }, 'mail handled');
    } catch (error) {
      if (isPassingFault(error)) throw error;
      setAside(home, row, error);
    }
  });
  return true;
}

function setAside(home: Home, row: InboxRow, error: unknown): void {
  const { store, log } = home;
  log.error({ mail: row.id, from: row.sender, err: error }, 'a mail could not be handled, and is set aside');
  const mayTell = mayAnswerUnproven(home, row.sender);
  store.inbox.settle(row.id, 'set-aside', messageOf(error));
  const [membership] = store.games.membersAt(row.sender);
  if (!membership || !mayTell) return;
  const subject = phrase('referee.subject-set-aside');
  writeToStranger(home, readMember(membership), notice(subject, verdict('bad', 'referee.set-aside')), {});
  try {
    changeGame(home, membership.game_id, (game) => {
      const who = signatureOf(readMember(membership));
      tellModerator(game, notice(subject, verdict('bad', 'mod.set-aside', { who, id: row.id })));
    });
  } catch (fault) {
    if (isPassingFault(fault)) throw fault;
    log.error({ game: membership.game_id, err: fault }, 'the moderator could not be told');
  }
}
