/** Odds in a few words, where several are compared. */

import { type Odds, type Phrase, phrase } from '../../../kit/index.ts';

/** One line's worth of some odds, for a list of choices. */
export function inBrief(odds: Odds | undefined): Phrase {
  if (!odds) return phrase('axis-allies.odds-too-large');
  const losses = { attacker: tenths(odds.attackerLosses), defender: tenths(odds.defenderLosses) };
  return phrase('aa1940-questions.odds-in-brief', { win: odds.win, margin: odds.sampled?.margin ?? null, ...losses });
}

export function tenths(figure: number): number {
  return Math.round(figure * 10) / 10;
}
