/** A battle put as text: `referee odds`, and `odds` by mail. */

import { byKey, distinct, Lexicon, type Odds, type OddsQuestion, phrase, readAll, refuse } from '../../../kit/index.ts';
import { accepts, hasMore, readUnits, readWholeNumber } from '../orders/parts.ts';
import { type Cursor, DECLARABLE, wordsOf } from '../orders/vocabulary.ts';
import { ROLES, type Role } from '../position/action.ts';
import { combatRulesOf, effectsOf } from '../rules/cards/combat/index.ts';
import type { Engagement, Troops } from '../rules/fire/fire.ts';
import { counterOf } from '../rules/order.ts';
import { TERRAIN_NAMES } from '../world/names.ts';
import { cardName } from '../world/phrases.ts';
import type { Counter, Effect, Side } from '../world/pieces.ts';
import type { Card, Terrain } from '../world/scenario.ts';
import type { World } from '../world/world.ts';
import { oddsOf } from './exact.ts';

const TERRAINS = Lexicon.ofNames(TERRAIN_NAMES);
const CONDITIONS = Lexicon.ofKeywords({
  trench: ['окоп', '참호'],
  fort: ['крепость', '요새'],
  flank: ['охват', '측면공격'],
  defender: ['оборона', '방어측', 'defence', 'defense'],
  'no reserve': ['без резерва', '예비없음'],
});

type Ground = Pick<Setting, 'terrain' | 'trench' | 'fort'>;

const OPEN_GROUND: Ground = { terrain: 'clear', trench: 0, fort: 0 };

interface Setting {
  terrain: Terrain;
  trench: number;
  fort: number;
  flankBonus?: number;
  hasReserve: boolean;
  drm: Record<Role, number>;
  effects: Record<Role, Effect[]>;
  cards: Card[];
}

function readForce(line: Cursor): Counter[] {
  return line.done || accepts(line, 'none') ? [] : readUnits(line).map(counterOf);
}

function readSetting(line: Cursor, ground: Ground): Setting {
  const [drm, effects] = [byKey(ROLES, () => 0), byKey(ROLES, (): Effect[] => [])];
  const setting: Setting = { ...ground, hasReserve: true, drm, effects, cards: [] };
  while (hasMore(line)) {
    const id = line.accept(line.vocabulary.cardIds);
    if (id === undefined) readCondition(line, setting);
    else setting.cards.push(combatCard(line.vocabulary.world, id));
  }
  return setting;
}

function combatCard(world: World, id: string): Card {
  const card = world.card(id);
  return card.combat ? card : refuse('paths-of-glory.not-combat-card', { card: cardName(id) });
}

/** A card counts for its own side. There is no board to test its other conditions on. */
function roleOf(card: Card, attacker: Side): Role {
  const role = card.side === attacker ? 'attack' : 'defend';
  if (combatRulesOf(card).roles.includes(role)) return role;
  const lack = phrase(`paths-of-glory-combat.not-for-${role}`);
  return refuse('paths-of-glory.card-unfit', { card: cardName(card.id), lack });
}

function readCondition(line: Cursor, setting: Setting): void {
  const terrain = line.accept(TERRAINS);
  const condition = terrain ?? line.accept(CONDITIONS);
  if (terrain) setting.terrain = terrain;
  else if (condition === 'trench') {
    setting.trench = line.acceptCount(0) ?? 1;
    if (setting.trench > 2) refuse('paths-of-glory.trench-levels', {});
  } else if (condition === 'fort') setting.fort = line.expectCount(0);
  else if (condition === 'flank') setting.flankBonus = line.acceptCount(0) ?? 0;
  else if (condition === 'no reserve') setting.hasReserve = false;
  else {
    const effect = line.expect(DECLARABLE, phrase('paths-of-glory.a-condition'));
    const role = condition === 'defender' || effect === 'withdraw' ? 'defend' : 'attack';
    if (effect === 'drm') setting.drm[role] += readWholeNumber(line);
    else setting.effects[role].push(effect);
  }
}

function read<T>(world: World, text: string, grammar: (line: Cursor) => T, side: Side = 'cp'): T {
  return readAll(text, { ...wordsOf(world), side, text }, grammar);
}

export function countersAsPut(world: World, text: string, side?: Side): Counter[] {
  return read(world, text, readForce, side);
}

/** The conditions are laid over the ground that is given. */
export function engagementAsPut(
  world: World,
  troops: Record<Role, Troops>,
  conditions: string,
  given: Ground,
): Engagement {
  const { hasReserve, drm, effects, cards, ...ground } = read(world, conditions, (line) => readSetting(line, given));
  const [first] = troops.attack.fighters;
  if (!first || troops.defend.fighters.length + ground.fort === 0) refuse('paths-of-glory.odds-need-forces', {});
  for (const card of distinct(cards)) {
    const role = roleOf(card, world.sideOf(first.counter));
    drm[role] += combatRulesOf(card).add ?? 0;
    effects[role].push(...effectsOf(card, ground.flankBonus !== undefined));
  }
  const lines = byKey(ROLES, (role) => ({
    fighters: troops[role].fighters,
    reserve: hasReserve ? troops[role].reserve : [],
    modifiers: [{ source: 'question', add: drm[role] }],
    effects: effects[role],
  }));
  return { ...lines, ...ground };
}

export function answerOdds(world: World, question: OddsQuestion): Odds {
  const troops = byKey(ROLES, (role) => {
    const counters = countersAsPut(world, question[role]);
    const reserve = counters.flatMap((counter) => world.unit(counter).corps ?? []);
    return { fighters: counters.map((counter) => ({ space: role, counter })), reserve };
  });
  return oddsOf(world, engagementAsPut(world, troops, question.conditions, OPEN_GROUND));
}
