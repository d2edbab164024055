/** The clauses of an attack at sea, which an odds question takes too. */

import {
  type Blank,
  type Choice,
  isNumber,
  Lexicon,
  lineOf,
  type Phrase,
  phrase,
  pickNumber,
  pickOne,
  refuse,
  type Written,
} from '../../../kit/index.ts';
import { ASK, acceptSeparator, type Out, partsAround, writePlaceAfter } from '../../axis-allies/index.ts';
import type { SeaTactics } from '../world/written-combat.ts';
import { readPower } from './parts.ts';
import type { Cursor } from './vocabulary.ts';

const CLAUSE_WORDS = {
  for: ['на'],
  rounds: ['раунд', '라운드', 'round'],
  until: ['до'],
  left: ['잔존'],
  submerge: ['погружение', '잠수'],
  including: ['включая', '포함'],
} as const;

export const CLAUSES = Lexicon.ofKeywords(CLAUSE_WORDS);

/** In any order. */
export function readTactics(line: Cursor): SeaTactics {
  let tactics: SeaTactics = {};
  for (;;) {
    acceptSeparator(line);
    const clause = line.done ? undefined : readClause(line);
    if (!clause) return tactics;
    tactics = { ...tactics, ...clause };
  }
}

function readClause(line: Cursor): SeaTactics | undefined {
  const accept = (word: keyof typeof CLAUSE_WORDS): boolean => line.acceptKeyword(CLAUSES, word);
  if (accept('submerge')) return { submerge: true };
  if (accept('including') || line.peek(line.vocabulary.powers)) {
    if (readPower(line) !== 'usa') refuse('aa1914.including-whom', {});
    accept('including');
    return { includingUsa: true };
  }
  if (accept('until')) {
    const until = line.expectCount(0);
    accept('left');
    return { until };
  }
  const saidFor = accept('for');
  if (!saidFor && !isNumber(line.next)) return undefined;
  const count = line.expectCount(0);
  if (!saidFor && accept('left')) return { until: count };
  if (count === 0) refuse('orders.bad-count', { word: '0', least: 1 });
  if (!accept('rounds')) line.refuseNext(phrase('aa1914.the-word-rounds'));
  return { rounds: count };
}

export function writeTactics(out: Out, { rounds, until, submerge, includingUsa }: SeaTactics): Written {
  return [
    rounds !== undefined && out.pick({ en: `for ${rounds} rounds`, ru: `на ${rounds} раунда`, ko: `${rounds} 라운드` }),
    until !== undefined && out.pick({ en: `until ${until} left`, ru: `до ${until}`, ko: `${until} 잔존` }),
    submerge && out.keyword(CLAUSE_WORDS, 'submerge'),
    includingUsa && [out.keyword(CLAUSE_WORDS, 'including'), out.name('seat', 'usa')],
  ];
}

export function restateTactics({ rounds, until, submerge, includingUsa }: SeaTactics): Phrase[] {
  return [
    ...(rounds === undefined ? [] : [phrase('aa1914.clause-rounds', { rounds })]),
    ...(until === undefined ? [] : [phrase('aa1914.clause-until', { until })]),
    ...(submerge ? [phrase('aa1914.clause-submerge')] : []),
    ...(includingUsa ? [phrase('aa1914.clause-usa')] : []),
  ];
}

const MOST_OFFERED = 9;

/** `asks` is whether the game puts questions. */
export function pickTactics(out: Out, zone: string, asks: boolean): Blank {
  const withNumber = (key: 'rounds' | 'until'): Choice => {
    const blank = pickNumber(phrase('kit.pick-number'), 1, MOST_OFFERED);
    const next = partsAround(blank, (count) => writeTactics(out, { [key]: count }));
    return { text: '', label: phrase(`aa1914.choice-${key}`), next };
  };
  // Q18: a second order in the line, so that a page with no server can offer it too.
  const asking = lineOf([';', out.pick(ASK.words)[0], writePlaceAfter(out, 'in', zone)]);
  return pickOne(phrase('aa1914.pick-tactics'), [
    { text: '', label: phrase('aa1914.choice-to-the-end') },
    ...(asks ? [{ text: asking, label: phrase('aa1914.choice-ask') }] : []),
    withNumber('rounds'),
    withNumber('until'),
    { text: lineOf(writeTactics(out, { submerge: true })), label: phrase('aa1914.clause-submerge') },
  ]);
}
