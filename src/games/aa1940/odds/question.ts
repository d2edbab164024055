/** `referee odds`: a battle put as text. */

import { countOf, Lexicon, type Odds, type OddsQuestion, phrase, readAll, refuse, sumOf } from '../../../kit/index.ts';
import { Effort, orderOfLoss } from '../../axis-allies/index.ts';
import { readForce, readTypes } from '../orders/parts.ts';
import { vocabularyOf } from '../orders/read.ts';
import { VERBS } from '../orders/verbs/index.ts';
import type { Cursor } from '../orders/vocabulary.ts';
import { Choices } from '../rules/choices.ts';
import { TO_THE_END } from '../rules/combat/battle.ts';
import { type Force, LAND, mayBombard, type Power, SHIPS, UNITS } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { type LandFight, landOdds } from './land-odds.ts';
import { seaOdds, TRIALS } from './sea-odds.ts';

type Conditions = Omit<LandFight, 'attackers' | 'defenders'>;

const CONDITIONS = new Lexicon(
  (['bombard', 'keep', 'losses'] as const).map((verb) => [verb, Object.values(VERBS.get(verb).words).flat()]),
);

export function answerOdds(world: World, question: OddsQuestion): Odds {
  return oddsAgainst(world, readAll(question.defend, vocabularyOf(world), readForce), question).odds;
}

/** `capture` is given only on land. */
export function oddsAgainst(
  world: World,
  defenders: Force,
  question: Omit<OddsQuestion, 'defend'>,
): { odds: Odds; capture?: number } {
  const words = vocabularyOf(world);
  const attackers = readAll(question.attack, words, readForce);
  const conditions: Conditions = {};
  // Semicolons part the conditions, since commas part the units within one.
  for (const part of question.conditions.split(';').filter((each) => each.trim() !== '')) {
    const condition = readAll(part, words, (line) => readCondition(world, line));
    Object.assign(conditions, condition);
  }

  const everyone = sumOf([attackers, defenders]);
  const isSea = countOf(everyone, SHIPS) > 0;
  if (isSea && (countOf(everyone, LAND) > 0 || conditions.bombarding)) refuse('aa1940.odds-mixed', {});
  if (isSea && Object.keys(conditions).length > 0) refuse('aa1940.odds-land-only', {});
  if (attackers['aa-gun']) refuse('aa1940.guns-never-attack', {});
  if (isSea) return { odds: atSea(world, attackers, defenders) };
  return landOdds(world, { attackers, defenders, ...conditions }, new Effort());
}

function atSea(world: World, attackers: Force, defenders: Force): Odds {
  // Any two powers would do: no figure depends on whose units they are.
  const [one, other] = world.powers as [Power, Power];
  const fight = { attackers: { [one]: attackers }, defenders: { [other]: defenders }, tactics: TO_THE_END };
  return seaOdds({ world, choices: new Choices(world), place: '' }, fight, TRIALS.question, new Effort());
}

function readCondition(world: World, line: Cursor): Conditions {
  const word = line.expect(CONDITIONS, phrase('aa1940.a-condition'));
  if (word === 'keep') return { keepsLand: true };
  if (word === 'losses') return { losses: orderOfLoss(readTypes(line), world.files.units.loss_order) };
  const bombarding = readForce(line);
  if (UNITS.some((unit) => bombarding[unit] && !mayBombard(unit))) refuse('aa1940.cannot-bombard', {});
  return { bombarding };
}
