/** A seat's private sheet. */

import { groupBy, idsOf, type Phrase, phrase, placeName, type Table, type Value } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { cardName, poolName } from '../world/phrases.ts';
import { BOXES, type Counter, type Side } from '../world/pieces.ts';
import type { Card } from '../world/scenario.ts';
import type { World } from '../world/world.ts';
import { armiesFirst, remarksOn } from './survey.ts';

export const NOTHING = '—';
const COLUMNS = {
  hand: ['card', 'ops', 'rp', 'kind'],
  rp: ['pool', 'rp', 'army-steps', 'corps-steps'],
  forces: ['space', 'units', 'remarks'],
  boxes: [],
  tracks: [],
} as const;

export function table(sheet: keyof typeof COLUMNS, rows: Table['rows']): Table[] {
  const columns = COLUMNS[sheet].map((column) => phrase(`paths-of-glory.column-${column}`));
  return rows.length > 0 ? [{ title: phrase(`paths-of-glory.sheet-${sheet}`), columns, rows }] : [];
}

/** As an order would name them, to be copied into one. */
export function asTyped(world: World, counters: readonly Counter[]): string {
  const kinds = [...groupBy(armiesFirst(world, counters), (counter) => counter)];
  return kinds.map(([kind, { length }]) => (length > 1 ? `${length} ${kind}` : kind)).join(', ') || NOTHING;
}

/** Whether the referee knows all that a card does as an event or in a combat. */
function handling(world: World, { combat, reinforces, enters, units = [], war_status: status }: Card): Phrase {
  if (combat) return phrase('paths-of-glory.kind-combat');
  if (reinforces) return phrase('paths-of-glory.kind-reinforcement', { status, units: asTyped(world, units) });
  return phrase(enters ? 'paths-of-glory.kind-entry' : 'paths-of-glory.kind-event', { status });
}

function cardRow(world: World, card: Card): Value[] {
  const rp = Object.entries(card.rp).map(([pool, points]) => `${pool} ${points}`);
  return [cardName(card.id), `${card.ops}/${card.sr}`, rp.join(', '), handling(world, card)];
}

/** The spaces with the side's units, and then its empty ones that have a fort or a trench. */
function forceRows(situation: Situation, side: Side): Value[][] {
  const { world } = situation;
  const isEmptyWork = (id: string): boolean =>
    situation.controls(side, id) &&
    !situation.occupant(id) &&
    !situation.isClosed(id) &&
    remarksOn(situation, id).length > 0;
  const spaces = [...situation.spacesHeldBy(side), ...idsOf(world.spaces).filter(isEmptyWork)];
  return spaces.map((id) => [placeName(id), asTyped(world, situation.unitsIn(id)), remarksOn(situation, id)]);
}

export function balanceSheet(situation: Situation, side: Side): Table[] {
  const { world } = situation;
  const camp = situation.position[side];
  const cards = camp.hand.toSorted().map((id) => cardRow(world, world.card(id)));
  const pools = Object.entries(camp.rp).map(([pool, rp]) => [poolName(pool), rp, Math.floor(rp), rp * 2]);
  const forces = table('forces', forceRows(situation, side)).map((each) => ({ ...each, listsHolder: side }));
  const boxes = BOXES.map((box) => [phrase(`paths-of-glory.row-${box}`), asTyped(world, camp[box])]);
  return [...table('hand', cards), ...table('rp', pools), ...forces, ...table('boxes', boxes)];
}
