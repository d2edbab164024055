/** What a scenario's files must agree on, beyond each one's own shape. */

import { checkMap, distinct, type Faults, idsOf } from '../../../kit/index.ts';
import { NAMED_NATIONS, NAMED_SPACES, unitId, without } from './pieces.ts';
import type { Card, Nation, Space, Unit } from './scenario.ts';
import type { Kind, World } from './world.ts';

type Ids = readonly (string | null | undefined)[];

export function mustKnow(world: World, faults: Faults, kind: Kind, ids: Ids = []): void {
  const unknown = ids.filter((id) => typeof id === 'string' && !world.has(kind, id));
  if (unknown.length > 0) faults.known(unknown, world.ids(kind), `faults.a-${kind}`);
}

export function checkScenario(world: World, faults: Faults): void {
  const { spaces, units, nations, cards } = world.files;
  for (const [file, list] of Object.entries({ units, nations, cards })) {
    const ids = idsOf(list);
    for (const id of without(ids, distinct(ids))) faults.at(file, id).add('paths-of-glory-faults.listed-twice', { id });
  }
  mustKnow(world, faults.at('spaces'), 'space', NAMED_SPACES);
  mustKnow(world, faults.at('nations'), 'nation', NAMED_NATIONS);
  // A link from a space to itself does no harm, and a stored game's scenario may have one.
  const others = (id: string): string[] => world.neighbours(id).filter((other) => other !== id);
  const listed = spaces.map(({ id }) => ({ id, neighbours: others(id), faults: faults.at('spaces', id) }));
  checkMap(listed, 'links');
  for (const space of spaces) checkSpace(world, space, faults.at('spaces', space.id));
  for (const unit of units) checkUnit(world, unit, faults.at('units', unit.id));
  for (const nation of nations) checkNation(world, nation, faults.at('nations', nation.id));
  for (const card of cards) checkCard(world, card, faults.at('cards', card.id));
}

function checkSpace(world: World, { id, links, dashed = {}, neutral }: Space, faults: Faults): void {
  const dashedFor = Object.values(dashed).flatMap((nations) => (nations === 'all' ? [] : nations));
  mustKnow(world, faults, 'nation', [neutral, ...dashedFor]);
  for (const other of world.neighbours(id)) {
    if (!world.has('space', other) || !world.neighbours(other).includes(id)) continue;
    const back = world.space(other);
    const isAlike = links.includes(other) ? back.links.includes(id) : `${dashed[other]}` === `${back.dashed?.[id]}`;
    faults.require(isAlike, 'paths-of-glory-faults.unlike-link', { id, other });
  }
}

function checkUnit(world: World, { nation, corps, type, count }: Unit, faults: Faults): void {
  mustKnow(world, faults, 'nation', [nation]);
  mustKnow(world, faults, 'unit', [corps]);
  if (corps && world.has('unit', corps) && world.isArmy(corps))
    faults.add('paths-of-glory-faults.corps-is-army', { corps });
  faults.require(type !== 'army' || count === 1, 'paths-of-glory-faults.army-count');
}

function checkNation(world: World, { counts_as, sources, capitals, home, entry }: Nation, faults: Faults): void {
  const { spaces = {}, reserve = [], choose = [] } = entry ?? {};
  const placed = Object.values(spaces).flatMap((space) => space.units ?? []);
  mustKnow(world, faults, 'nation', [counts_as]);
  mustKnow(world, faults, 'space', [...sources, ...capitals, ...home, ...Object.keys(spaces)]);
  mustKnow(world, faults, 'unit', [...placed.map(unitId), ...reserve, ...choose]);
}

function checkCard(world: World, { side, drm, at = [], opens = [], ...card }: Card, faults: Faults): void {
  mustKnow(world, faults, 'card', [card.after, card.before]);
  mustKnow(world, faults, 'nation', [card.needs, card.enters, card.reinforces, drm?.own, drm?.enemy].flat());
  mustKnow(world, faults, 'space', [...at, ...opens]);
  mustKnow(world, faults, 'unit', card.units);
  for (const pool of Object.keys(card.rp)) {
    faults.require(world.pools.get(pool) === side, 'paths-of-glory-faults.unused-pool', { side, pool });
  }
}
