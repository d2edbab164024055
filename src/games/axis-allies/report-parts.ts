/** Pieces of wording and of reports that both games use. */

import {
  type Account,
  counted,
  diceLine,
  EMPTY_ACCOUNT,
  type LogLine,
  type Phrase,
  phrase,
  seatName,
} from '../../kit/index.ts';
import type { Volley } from './volley.ts';

/** The report before the first turn. */
export function openingAccount(prologue: Phrase, powers: readonly string[]): Account {
  const notes = [phrase('axis-allies.note-turn-order', { powers: powers.map(seatName) })];
  return { ...EMPTY_ACCOUNT, chronicle: [{ weight: 100, text: prologue }], notes };
}

/** A line of a battle log: who fired, at what number and why, and each die. */
export function volleyLine(volley: Volley, rules: readonly string[], boost?: Phrase): LogLine {
  const { by, unit, count, target, faces, hits } = volley;
  const values = { power: seatName(by), force: counted({ [unit]: count }), target, boost, hits };
  return diceLine(phrase('axis-allies.volley', values), faces, { atMost: target }, ...rules);
}
