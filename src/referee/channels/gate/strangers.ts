/** Answers to mail that proves nothing. Anyone can forge a From, so these are few, quote nothing and carry no token. */

import { type Phrase, phrase } from '../../../base/phrase.ts';
import { DAY, HOUR, later } from '../../../files/durations.ts';
import type { Notice } from '../../../report/letter.ts';
import type { Home } from '../../game/home.ts';
import { readMember } from '../../game/member.ts';
import { notice, paragraphOf, verdict } from '../../notify/blocks.ts';
import { writeToStranger } from '../../notify/letters.ts';
import type { Arrival, Handling } from './arrival.ts';

/** Counted apart from a member's proven mail, so that a forger can't use up the real player's share. */
const UNPROVEN_AN_HOUR = 6;
const TO_A_STRANGER_A_DAY = { plain: 1, application: 3 };
const TO_ALL_STRANGERS_A_DAY = { plain: 10, application: 60 };

export const TOO_MANY_UNPROVEN: Handling = { verdict: 'ignored', note: 'too many answers to unproven mail' };

export function mayAnswerUnproven(home: Home, address: string): boolean {
  return home.store.inbox.count(['unproven', 'set-aside'], later(home.now(), -HOUR), address) < UNPROVEN_AN_HOUR;
}

export function mayAnswerStranger(home: Home, address: string, kind: 'plain' | 'application'): boolean {
  const { inbox } = home.store;
  const since = later(home.now(), -DAY);
  return (
    inbox.count(['stranger'], since, address) < TO_A_STRANGER_A_DAY[kind] &&
    inbox.count(['stranger'], since) < TO_ALL_STRANGERS_A_DAY[kind]
  );
}

/** Refuses a mail whose sender is not proved, if the limits allow an answer. */
export function turnAway(home: Home, arrival: Arrival, reason: Phrase, game?: string): Handling {
  const memberships = home.store.games.membersAt(arrival.from);
  const members = memberships.sort((a, b) => Number(b.game_id === game) - Number(a.game_id === game)).map(readMember);
  const member = members.find(({ role }) => role !== 'applicant');
  const mayAnswer = member ? mayAnswerUnproven(home, arrival.from) : mayAnswerStranger(home, arrival.from, 'plain');
  if (!mayAnswer) return { ...TOO_MANY_UNPROVEN, game };
  const to = member ?? ({ address: arrival.from, language: 'en', timezone: 'UTC' } as const);
  writeToStranger(home, to, refusalNotice(reason), arrival, game);
  return { verdict: member ? 'unproven' : 'stranger', note: reason.code, game };
}

export function refusalNotice(reason: Phrase): Notice {
  return notice(phrase('referee.subject-refused'), verdict('bad', 'referee.refused'), paragraphOf(reason));
}
