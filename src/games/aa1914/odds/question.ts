/** `referee odds`: a battle put as text. */

import type { Odds, OddsQuestion } from '../../../kit/index.ts';
import { countOf, Lexicon, phrase, pooled, readAll, refuse, sizeOf, sumOf } from '../../../kit/index.ts';
import { acceptSeparator, Effort, lackingIn, plainCounts, readUnitList } from '../../axis-allies/index.ts';
import { readTactics } from '../orders/tactics.ts';
import { type Cursor, wordsOf } from '../orders/vocabulary.ts';
import { Choices } from '../rules/choices.ts';
import type { Field } from '../rules/combat/sharing.ts';
import type { UnitRequest } from '../rules/order.ts';
import { DAMAGED, type Force, type Forces, type Piece, type Power, SHIPS, WARSHIPS } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { SeaTactics } from '../world/written-combat.ts';
import { landOdds } from './land-odds.ts';
import { seaOdds } from './sea-odds.ts';

const CONDITIONS = Lexicon.ofKeywords({
  landing: ['высадка', '상륙', 'assault', 'amphibious', 'десант'],
  bombard: ['обстрел', '포격', 'bombardment'],
  'defenders submerge': ['защитники погружаются', '방어측 잠수', 'defender submerges'],
});

interface Conditions {
  /** `all`, or the part of the attackers that comes off transports. */
  landing?: Force | 'all';
  battleships?: number;
  defendersDive?: boolean;
  tactics: SeaTactics;
}

interface Fight {
  readonly attacker: Power;
  readonly attackers: Force;
  readonly defenders: Forces;
}

// Any two enemies would do: no figure depends on whose units they are.
const [ATTACKER, DEFENDER] = ['germany', 'france'] as const;

export function answerOdds(world: World, question: OddsQuestion): Odds {
  const attackers = readAttackers(world, question);
  const defenders = { [DEFENDER]: readAll(question.defend, wordsOf(world), readPieces) };
  return oddsOf(world, { attacker: ATTACKER, attackers, defenders }, conditionsOf(world, question));
}

export function readAttackers(world: World, { attack }: Pick<OddsQuestion, 'attack'>): Force {
  return readAll(attack, wordsOf(world), readPieces);
}

export function conditionsOf(world: World, { conditions }: Pick<OddsQuestion, 'conditions'>): Conditions {
  return readAll(conditions, wordsOf(world), readConditions);
}

export function oddsOf(world: World, fight: Fight, conditions: Conditions): Odds {
  const everyone = sumOf([fight.attackers, pooled(fight.defenders)]);
  const ships = countOf(everyone, SHIPS);
  if (ships > 0 && ships < sizeOf(everyone)) refuse('aa1914.odds-mixed', {});
  const field = { world, place: '', choices: Choices.DEFAULTS };
  return (ships > 0 ? atSea : onLand)(field, fight, conditions);
}

function atSea(field: Field, { attacker, attackers, defenders }: Fight, conditions: Conditions): Odds {
  const { landing, battleships, tactics, defendersDive } = conditions;
  if (landing || battleships !== undefined) refuse('aa1914.odds-wrong-conditions', {});
  if (countOf(attackers, WARSHIPS) === 0) refuse('aa1914.odds-no-warship', {});
  const fleets = { attackers: { [attacker]: attackers }, defenders };
  const diving = defendersDive ? field.world.holdersOf(defenders) : [];
  return seaOdds(field, { ...fleets, tactics, diving }, new Effort()).odds;
}

function onLand(field: Field, { attacker, attackers, defenders }: Fight, conditions: Conditions): Odds {
  const { battleships, landing = battleships === undefined ? undefined : 'all' } = conditions;
  const isNaval = conditions.defendersDive || Object.keys(conditions.tactics).length > 0;
  if (isNaval) refuse('aa1914.odds-wrong-conditions', {});
  const landed = landing === 'all' ? attackers : landing;
  if (landed && lackingIn(attackers, landed).length > 0) refuse('aa1914.odds-landing-too-large', {});
  // X4: one battleship for each unit that lands.
  const assault = landed && { landed, battleships: Math.min(battleships ?? 0, sizeOf(landed)) };
  const flown = landed ? (attackers.fighter ?? 0) - (landed.fighter ?? 0) : 0;
  return landOdds(field, attacker, { attackers, defenders, assault, flown }, new Effort());
}

function readPieces(line: Cursor): Force {
  const pieceOf = ({ unit, state }: UnitRequest): Piece =>
    unit === 'battleship' && state === 'damaged' ? DAMAGED : unit;
  return plainCounts(readUnitList(line).map((request) => ({ unit: pieceOf(request), count: request.count })));
}

function readConditions(line: Cursor): Conditions {
  const conditions: Conditions = { tactics: {} };
  while (!line.done) {
    const word = line.accept(CONDITIONS);
    if (word === 'landing') conditions.landing = readLanding(line);
    else if (word === 'bombard') conditions.battleships = line.expectCount(0);
    else if (word) conditions.defendersDive = true;
    else conditions.tactics = { ...conditions.tactics, ...readSomeTactics(line) };
    acceptSeparator(line);
  }
  return conditions;
}

/** "landing", or "landing (2 inf, 1 art)". */
function readLanding(line: Cursor): Force | 'all' {
  if (!line.acceptWord('(')) return 'all';
  const force = readPieces(line);
  line.acceptWord(')');
  return force;
}

function readSomeTactics(line: Cursor): SeaTactics {
  const tactics = readTactics(line);
  return Object.keys(tactics).length > 0 ? tactics : line.refuseNext(phrase('aa1914.a-condition'));
}
