/** `referee odds`: a battle put as text. */

import { phrase } from '../../../base/phrase.ts';
import { failure, type Result, success } from '../../../base/result.ts';
import { Lexicon } from '../../../kit/orders/lexicon.ts';
import { type Reader, readWith } from '../../../kit/orders/reader.ts';
import type { Odds, OddsQuestion } from '../../../kit/views.ts';
import { countOf, forceOf, sizeOf, sumOf } from '../../axis-allies/force.ts';
import { DAMAGED, type Force, type Piece, SHIPS, TROOPS, WARSHIPS } from '../board/pieces.ts';
import type { World } from '../board/world.ts';
import type { Field } from '../combat/sharing.ts';
import { Choices } from '../orders/choices.ts';
import type { SeaTactics } from '../orders/order.ts';
import type { Parser } from '../orders/parser.ts';
import { landOdds } from './land-odds.ts';
import { seaOdds } from './sea-odds.ts';

const CONDITION_WORDS = {
  landing: ['высадка', '상륙', 'assault', 'amphibious', 'десант'],
  bombard: ['обстрел', '포격', 'bombardment'],
  'defenders submerge': ['защитники погружаются', '방어측 잠수', 'defender submerges'],
} as const;

interface Conditions {
  /** `all`, or the part of the attackers that comes off transports. */
  landing?: Force | 'all';
  battleships?: number;
  defendersDive?: boolean;
  tactics: SeaTactics;
}

// Any two enemies would do: no figure depends on whose units they are.
const [ATTACKER, DEFENDER] = ['germany', 'france'] as const;

export function answerOdds(world: World, parser: Parser, question: OddsQuestion): Result<Odds> {
  const attackers = readWith(question.attack, (reader) => readForce(parser, reader));
  if (!attackers.ok) return attackers;
  const defenders = readWith(question.defend, (reader) => readForce(parser, reader));
  if (!defenders.ok) return defenders;
  const conditions = readWith(question.conditions, (reader) => readConditions(parser, reader));
  if (!conditions.ok) return conditions;

  const everyone = sumOf([attackers.value, defenders.value]);
  const ships = countOf(everyone, SHIPS);
  if (ships > 0 && ships < sizeOf(everyone)) return failure(phrase('aa1914.odds-mixed'));
  const field = { world, place: '', choices: Choices.DEFAULTS };
  return (ships > 0 ? atSea : onLand)(field, attackers.value, defenders.value, conditions.value);
}

function atSea(field: Field, attackers: Force, defenders: Force, conditions: Conditions): Result<Odds> {
  const { landing, battleships, tactics, defendersDive } = conditions;
  if (landing || battleships !== undefined) return failure(phrase('aa1914.odds-wrong-conditions'));
  if (countOf(attackers, WARSHIPS) === 0) return failure(phrase('aa1914.odds-no-warship'));
  const fleets = { attackers: { [ATTACKER]: attackers }, defenders: { [DEFENDER]: defenders } };
  return unlessTooLarge(seaOdds(field, { ...fleets, tactics, defendersDive })?.odds);
}

function onLand(field: Field, attackers: Force, defenders: Force, conditions: Conditions): Result<Odds> {
  const { battleships, landing = battleships === undefined ? undefined : 'all' } = conditions;
  if (conditions.defendersDive || Object.keys(conditions.tactics).length > 0) {
    return failure(phrase('aa1914.odds-wrong-conditions'));
  }
  const landed = landing === 'all' ? attackers : landing;
  const isPartOfAttack = (force: Force): boolean =>
    countOf(force, SHIPS) === 0 && TROOPS.every((unit) => (force[unit] ?? 0) <= (attackers[unit] ?? 0));
  if (landed && !isPartOfAttack(landed)) return failure(phrase('aa1914.odds-landing-too-large'));
  // X4: one battleship for each unit that lands.
  const assault = landed && { landed, battleships: Math.min(battleships ?? 0, sizeOf(landed)) };
  const flown = landed ? (attackers.fighter ?? 0) - (landed.fighter ?? 0) : 0;
  return unlessTooLarge(landOdds(field, ATTACKER, { attackers, defenders: { [DEFENDER]: defenders }, assault, flown }));
}

function unlessTooLarge(odds: Odds | undefined): Result<Odds> {
  return odds ? success(odds) : failure(phrase('axis-allies.odds-too-large'));
}

function readForce(parser: Parser, reader: Reader): Force {
  const forces = parser.grammar.unitList(reader).map(({ unit, count, state }) => {
    if (count === 'all') reader.refuse(phrase('axis-allies.plain-counts-only'));
    return forceOf<Piece>(unit === 'battleship' && state === 'damaged' ? DAMAGED : unit, count);
  });
  return sumOf(forces);
}

function readConditions(parser: Parser, reader: Reader): Conditions {
  const conditions: Conditions = { tactics: {} };
  const words = reader.done ? undefined : Lexicon.ofKeywords(CONDITION_WORDS);
  while (words && !reader.done) {
    const word = reader.accept(words);
    if (word === 'landing') conditions.landing = readLanding(parser, reader);
    else if (word === 'bombard') conditions.battleships = reader.expectCount(0);
    else if (word) conditions.defendersDive = true;
    else conditions.tactics = { ...conditions.tactics, ...readTactics(parser, reader) };
    parser.grammar.acceptSeparator(reader);
  }
  return conditions;
}

/** "landing", or "landing (2 inf, 1 art)". */
function readLanding(parser: Parser, reader: Reader): Force | 'all' {
  if (!reader.acceptWord('(')) return 'all';
  const force = readForce(parser, reader);
  reader.acceptWord(')');
  return force;
}

function readTactics(parser: Parser, reader: Reader): SeaTactics {
  const tactics = parser.tactics(reader);
  return Object.keys(tactics).length > 0 ? tactics : reader.refuseNext(phrase('aa1914.a-condition'));
}
