/** A seat's private sheet. */

import { idsOf, phrase, placeName, type Table, type Value } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { poolName } from '../world/phrases.ts';
import { BOXES, type Side } from '../world/pieces.ts';
import { eventTables, handTable } from './cards.ts';
import { remarksOn } from './survey.ts';
import { asTyped, table } from './tables.ts';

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
  const pools = Object.entries(camp.rp).map(([pool, rp]) => [poolName(pool), rp, Math.floor(rp), rp * 2]);
  const forces = table('forces', forceRows(situation, side)).map((each) => ({ ...each, listsHolder: side }));
  const boxes = BOXES.map((box) => [phrase(`paths-of-glory.row-${box}`), asTyped(world, camp[box])]);
  return [
    ...handTable(situation, camp.hand),
    ...eventTables(situation),
    ...table('rp', pools),
    ...forces,
    ...table('boxes', boxes),
  ];
}
