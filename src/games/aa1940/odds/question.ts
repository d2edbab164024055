/** `referee odds`: a battle put as text. */

import { phrase } from '../../../base/phrase.ts';
import { failure, type Result, success } from '../../../base/result.ts';
import { countOf, sizeOf, sumOf } from '../../../kit/board/counts.ts';
import { Lexicon } from '../../../kit/orders/lexicon.ts';
import { type Reader, readWith } from '../../../kit/orders/reader.ts';
import type { Odds, OddsQuestion } from '../../../kit/views.ts';
import { type Force, LAND, type Power, SHIPS, type Unit } from '../board/units.ts';
import type { World } from '../board/world.ts';
import { TO_THE_END } from '../combat/battle.ts';
import { VERB_WORDS } from '../orders/keywords.ts';
import { Choices } from '../orders/standing.ts';
import type { Terms } from '../orders/terms.ts';
import { orderOfLoss } from '../shared/losses.ts';
import { landOdds } from './land-odds.ts';
import { seaOdds, TRIALS } from './sea-odds.ts';

interface Conditions {
  bombarding?: Force;
  keepsLand?: boolean;
  losses?: readonly Unit[];
}

const BOMBARDING: readonly Unit[] = ['battleship', 'damaged-battleship', 'cruiser'];

export function answerOdds(world: World, terms: Terms, question: OddsQuestion): Result<Odds> {
  const attackers = readWith(question.attack, (reader) => terms.force(reader));
  if (!attackers.ok) return attackers;
  const defenders = readWith(question.defend, (reader) => terms.force(reader));
  if (!defenders.ok) return defenders;
  const conditions = readConditions(world, terms, question.conditions);
  if (!conditions.ok) return conditions;

  const everyone = sumOf([attackers.value, defenders.value]);
  const isSea = countOf(everyone, SHIPS) > 0;
  if (isSea && (countOf(everyone, LAND) > 0 || sizeOf(conditions.value.bombarding) > 0))
    return failure(phrase('aa1940.odds-mixed'));
  if (isSea && Object.keys(conditions.value).length > 0) return failure(phrase('aa1940.odds-land-only'));
  if (attackers.value['aa-gun']) return failure(phrase('aa1940.guns-never-attack'));
  const odds = isSea
    ? atSea(world, attackers.value, defenders.value)
    : landOdds(world, { attackers: attackers.value, defenders: defenders.value, ...conditions.value })?.odds;
  return odds ? success(odds) : failure(phrase('axis-allies.odds-too-large'));
}

function atSea(world: World, attackers: Force, defenders: Force): Odds | undefined {
  // Any two powers would do: no figure depends on whose units they are.
  const [one, other] = world.powers as [Power, Power];
  const fight = { attackers: { [one]: attackers }, defenders: { [other]: defenders }, tactics: TO_THE_END };
  return seaOdds({ world, choices: new Choices(world), place: '' }, fight, TRIALS.question);
}

/** Semicolons part the conditions, since commas part the units within one. */
function readConditions(world: World, terms: Terms, text: string): Result<Conditions> {
  const conditions: Conditions = {};
  for (const part of text.split(';').filter((each) => each.trim() !== '')) {
    const read = readWith(part, (reader) => readCondition(world, terms, reader));
    if (!read.ok) return read;
    Object.assign(conditions, read.value);
  }
  return success(conditions);
}

function readCondition(world: World, terms: Terms, reader: Reader): Conditions {
  const { bombard, keep, losses } = VERB_WORDS;
  const word = reader.expect(Lexicon.ofKeywords({ bombard, keep, losses }), phrase('aa1940.a-condition'));
  if (word === 'keep') return { keepsLand: true };
  if (word === 'losses') return { losses: orderOfLoss(terms.types(reader), world.files.units.loss_order) };
  const bombarding = terms.force(reader);
  if (countOf(bombarding, BOMBARDING) < sizeOf(bombarding)) reader.refuse(phrase('aa1940.cannot-bombard'));
  return { bombarding };
}
