/** A mail that can't be read or handled is kept for the host, and the rest go on. */

import { join } from 'node:path';
import { phrase } from '../../../../base/phrase.ts';
import { writeDurably } from '../../../../files/durable.ts';
import type { IncomingMail, RawMail } from '../../../../mail/post.ts';
import { readMail } from '../../../../mail/read.ts';
import { WorkFailed } from '../../../../store/attempts.ts';
import type { InboxRow } from '../../../../store/inbox.ts';
import type { Home } from '../../../game/home.ts';
import { readMember } from '../../../game/member.ts';
import { RulesMissing } from '../../../game/rulebook.ts';
import { notice, signatureOf, verdict } from '../../../notify/blocks.ts';
import { tellOfFault, writeToStranger } from '../../../notify/letters.ts';
import { stopGame } from '../../../play/upkeep/stops.ts';
import { mayAnswerUnproven } from '../../gate/strangers.ts';

type Heading = Pick<IncomingMail, 'from' | 'subject'>;

/** Mail for a game whose rules won't load is not at fault, and only waits. */
export function setAsideUnhandled(home: Home, row: InboxRow, failure: WorkFailed): void {
  home.store.transaction(() => {
    if (failure.cause instanceof RulesMissing) {
      stopGame(home, failure.cause.gameId, failure);
      home.store.inbox.update(row.id, { waits_for: failure.cause.gameId });
    } else if (home.store.inbox.nextWaiting()?.id === row.id) {
      home.log.error({ mail: row.id, from: row.sender, err: failure }, 'a mail could not be handled, and is set aside');
      tell(home, row.id, { from: row.sender, subject: JSON.parse(row.mail ?? '{}').subject ?? '' });
      home.store.inbox.settle(row.id, 'set-aside', failure.message);
    }
  });
}

/** A mail that can't be parsed can't have its password cut either, so it is kept whole, outside the database. */
export async function setAsideUnread(home: Home, raw: RawMail, fingerprint: string, cause: string): Promise<void> {
  const { source, origin } = raw;
  const file = join('mail', 'set-aside', `${fingerprint.slice(0, 16)}.eml`);
  await writeDurably(join(home.folder, file), source);
  home.log.error({ origin, file, cause }, 'a mail could not be read, and is set aside');
  const heading = await headingOf(home, source, fingerprint);
  const row = { fingerprint, sender: heading.from, origin, stored_at: home.now(), note: `${cause} (kept as ${file})` };
  home.store.transaction(() => {
    const id = home.store.inbox.add({ ...row, verdict: 'set-aside' });
    if (id !== undefined) tell(home, id, heading);
  });
}

/** The headers may be sound where the body is not. */
async function headingOf(home: Home, source: Buffer, fingerprint: string): Promise<Heading> {
  const head = source.subarray(0, source.toString('latin1').search(/(?<=\n\r?\n)|$/));
  try {
    return await home.attempts.runAsync(`heading-${fingerprint}`, () => readMail(head, home.config));
  } catch (error) {
    if (error instanceof WorkFailed) return { from: '', subject: '' };
    throw error;
  }
}

/** Tells the sender, and the moderator of the game that the subject names; failing that, of each of the sender's games. */
function tell(home: Home, id: number, { from, subject }: Heading): void {
  const { games } = home.store;
  const memberships = games.membersAt(from);
  const [first] = memberships;
  if (!first || !mayAnswerUnproven(home, from)) return;
  const title = phrase('referee.subject-set-aside');
  writeToStranger(home, readMember(first), notice(title, verdict('bad', 'referee.set-aside')), {});

  const tagged = memberships.filter((row) => subject.toLowerCase().includes(`[${row.game_id}]`));
  const live = memberships.filter((row) => games.find(row.game_id)?.status !== 'finished');
  for (const [game, row] of new Map((tagged.length > 0 ? tagged : live).map((each) => [each.game_id, each]))) {
    const member = readMember(row);
    // A seat's name would need the rules, so it goes by its id.
    const who = member.role === 'player' ? member.seats.join(', ') : signatureOf(member);
    tellOfFault(home, game, notice(title, verdict('bad', 'mod.set-aside', { who, game, id })));
  }
}
