/** What each kind of work takes from a message's budget. */

import type { Reading } from '../../kit/contract.ts';
import type { Odds } from '../../kit/views.ts';
import type { Letter } from '../../report/letter.ts';

export const PRICE = {
  command: 1,
  moderatorCommand: 10,
  standingOrder: 2,
  /** All the maps of one report. */
  maps: 400,
  chapter: 45,
  /** The most that a game lets one question, or the forecast of one seat's orders, cost. */
  odds: 180,
  forecast: 300,
} as const;

const REPORT = 8;
const NOTICE = 0.8;
/** However long the game, its record can be had. */
const DEAREST_AUDIT = 700;
/** Letters to a larger table are charged as if to one of this size, so that one act always fits. */
const USUAL_READERS = 10;

/** Decoding a message, cutting its passwords and finding its commands. */
export function priceOfText(text: string): number {
  return text.length / 4000;
}

/** A line that is no order is searched for what it may have meant. */
export function priceOfReading(text: string, { is }: Reading<unknown>): number {
  if (is === 'order') return 0.05 + text.length / 1000;
  return (is === 'fault' ? 1 : 0.05) + text.length / 200;
}

export function priceOfCheck(lines: number): number {
  return 5 + lines * 0.15;
}

/** A battle's cost grows with its losses, until the game samples it. */
export function priceOfOdds(odds: Odds | undefined): number {
  if (odds?.sampled) return PRICE.odds;
  return Math.min(PRICE.odds, 2 + 0.7 * (odds ? odds.attackerLosses + odds.defenderLosses : 0));
}

export function priceOfAudit(entries: number, formats: number): number {
  return Math.min(formats * (10 + entries / 4), DEAREST_AUDIT);
}

export function priceOfLetter(letter: Letter, readers: number): number {
  const share = Math.min(1, USUAL_READERS / readers);
  return letter.kind === 'report' ? REPORT * share : NOTICE * share + JSON.stringify(letter).length / 6000;
}
