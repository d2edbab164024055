/** Answers to mail that proves nothing. Anyone can forge a From, so these are few, quote nothing and carry no token. */

import { type Phrase, phrase } from '../../base/phrase.ts';
import { DAY, HOUR, later } from '../../files/durations.ts';
import type { InboxVerdict } from '../../store/schema.ts';
import { readMember } from '../game.ts';
import type { Office } from '../office.ts';
import { notice, writeToStranger } from './letters.ts';
import type { StoredMail } from './stored-mail.ts';

export interface Handling {
  readonly verdict: InboxVerdict;
  readonly note?: string;
  readonly game?: string;
}

/** Counted apart from a member's proven mail, so that a forger can't use up the real player's share. */
const UNPROVEN_AN_HOUR = 6;
const TO_A_STRANGER_A_DAY = { plain: 1, application: 3 };
const TO_ALL_STRANGERS_A_DAY = { plain: 10, application: 60 };

export const TOO_MANY_UNPROVEN: Handling = { verdict: 'ignored', note: 'too many answers to unproven mail' };

export function mayAnswerUnproven(office: Office, address: string): boolean {
  return office.store.inbox.count(['unproven', 'set-aside'], later(office.now(), -HOUR), address) < UNPROVEN_AN_HOUR;
}

export function mayAnswerStranger(office: Office, address: string, kind: 'plain' | 'application'): boolean {
  const { inbox } = office.store;
  const since = later(office.now(), -DAY);
  return (
    inbox.count(['stranger'], since, address) < TO_A_STRANGER_A_DAY[kind] &&
    inbox.count(['stranger'], since) < TO_ALL_STRANGERS_A_DAY[kind]
  );
}

/** Refuses a mail whose sender is not proved, if the limits allow an answer. */
export function turnAway(office: Office, mail: StoredMail, reason: Phrase, game?: string): Handling {
  const memberships = office.store.games.membersAt(mail.from);
  const members = memberships.sort((a, b) => Number(b.game_id === game) - Number(a.game_id === game)).map(readMember);
  const member = members.find(({ role }) => role !== 'applicant');
  const mayAnswer = member ? mayAnswerUnproven(office, mail.from) : mayAnswerStranger(office, mail.from, 'plain');
  if (!mayAnswer) return { ...TOO_MANY_UNPROVEN, game };
  const letter = notice(
    phrase('referee.subject-refused'),
    { type: 'verdict', tone: 'bad', text: phrase('referee.refused') },
    { type: 'paragraph', text: reason },
  );
  writeToStranger(office, member ?? { address: mail.from, language: 'en', timezone: 'UTC' }, letter, mail, game);
  return { verdict: member ? 'unproven' : 'stranger', note: reason.code, game };
}
