import {
  countOf,
  enforce,
  isNumber,
  Lexicon,
  type Phrase,
  phrase,
  placeName,
  refuse,
  type Written,
} from '../../../../kit/index.ts';
import { acceptSeparator, type Out, readPlaceAfter, refuseAt, writePlace } from '../../../axis-allies/index.ts';
import type { Attack, SeaTactics } from '../../rules/order.ts';
import { isDefended, willStandIn } from '../../rules/plan/battles.ts';
import { isolationRefusal } from '../../rules/plan/borders.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { WARSHIPS } from '../../world/pieces.ts';
import { readPower } from '../parts.ts';
import type { Cursor, Verb } from '../vocabulary.ts';

const CLAUSE_WORDS = {
  for: ['на'],
  rounds: ['раунд', '라운드', 'round'],
  until: ['до'],
  left: ['잔존'],
  submerge: ['погружение', '잠수'],
  including: ['включая', '포함'],
} as const;
const CLAUSES = Lexicon.ofKeywords(CLAUSE_WORDS);

/** V4, S1 */
export const attack: Verb<'attack'> = {
  words: { en: ['attack'], ru: ['атака', 'атаковать', 'атакую'], ko: ['공격'] },
  help: phrase('aa1914.help-attack'),
  read: (line) => ({ verb: 'attack', place: readPlaceAfter(line, 'in'), tactics: readTactics(line) }),
  write: ({ place, tactics }, out) => [out.verb, writePlace(out, place), writeTactics(out, tactics)],
  restate: ({ place, tactics }) =>
    phrase('aa1914.order-attack', { place: placeName(place), clauses: restateTactics(tactics) }),
  check: planAttack,
};

/** The clauses of an attack at sea, in any order. */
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

function writeTactics(out: Out, { rounds, until, submerge, includingUsa }: SeaTactics): Written {
  return [
    rounds !== undefined && out.pick({ en: `for ${rounds} rounds`, ru: `на ${rounds} раунда`, ko: `${rounds} 라운드` }),
    until !== undefined && out.pick({ en: `until ${until} left`, ru: `до ${until}`, ko: `${until} 잔존` }),
    submerge && out.keyword(CLAUSE_WORDS, 'submerge'),
    includingUsa && [out.keyword(CLAUSE_WORDS, 'including'), out.name('seat', 'usa')],
  ];
}

function restateTactics({ rounds, until, submerge, includingUsa }: SeaTactics): Phrase[] {
  return [
    ...(rounds === undefined ? [] : [phrase('aa1914.clause-rounds', { rounds })]),
    ...(until === undefined ? [] : [phrase('aa1914.clause-until', { until })]),
    ...(submerge ? [phrase('aa1914.clause-submerge')] : []),
    ...(includingUsa ? [phrase('aa1914.clause-usa')] : []),
  ];
}

function planAttack(plan: Plan, { place, tactics }: Attack, line: number): void {
  enforce(isolationRefusal(plan.start, plan.mover));
  if (plan.start.world.isSea(place)) checkSeaAttack(plan, place);
  else checkLandAttack(plan, place, tactics);
  const earlier = plan.attacks.get(place);
  plan.attacks.set(place, { line, tactics: { ...earlier?.tactics, ...tactics } });
}

/** S1 */
function checkSeaAttack(plan: Plan, id: string): void {
  const zone = placeName(id);
  if (!plan.start.hasEnemies(id, plan.mover)) refuse('aa1914.no-enemy', { place: zone }, 'S1');
  if (countOf(plan.gathered(id), WARSHIPS) === 0) refuse('aa1914.no-warship', { zone }, 'S1');
}

/** V4, R6 */
function checkLandAttack(plan: Plan, id: string, tactics: SeaTactics): void {
  if (Object.keys(tactics).length > 0) refuseAt('aa1914.one-round-only', id, 'L1');
  if (plan.start.at(id).shared) refuseAt('aa1914.shared-peace', id, 'R6');
  if (!isDefended(plan, id)) refuseAt('aa1914.no-enemy', id, 'V4');
  if (!willStandIn(plan, id)) refuseAt('aa1914.nobody-to-attack-with', id, 'L1');
}
