/** The fog of war (N4). All that a player is shown or told of a position comes through a view. */

import { type Audience, byKey, distinct, existing, mapValues, sizeOf } from '../../../kit/index.ts';
import { adjust, type Counts, dealt, pick } from '../world/counts.ts';
import { armyKey, MOST_ARMIES, nationOfArmy } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { Draft } from './draft.ts';
import type { Nation, Position, Space } from './position.ts';
import type { Situation } from './situation.ts';

/** A position less what the audience may not know: `nations`, `armies`, `commanders` and `units` are its own. */
export interface View extends Position {
  readonly foreign: Readonly<Record<string, Pick<Nation, 'capital' | 'out' | 'transit'>>>;
  /** The spaces in sight, each with the unit totals of the foreign forces there. */
  readonly sightings: Readonly<Record<string, Counts>>;
}

const PUBLIC_IN_SPACE = ['owner', 'occupier', 'since', 'size', 'buildings', 'held', 'raided', 'razed', 'militiaSpent'];

/** What no fog hides (N4). */
export const PUBLIC_FIELDS = [
  ...['turn', 'relations', 'order', 'winners', 'nations.*.capital', 'nations.*.out', 'nations.*.transit'],
  ...PUBLIC_IN_SPACE.map((field) => `spaces.*.${field}`),
];

export function viewOf(situation: Situation, audience: Audience): View {
  const { position } = situation;
  const isOurs = (nation: string | undefined): boolean => nation !== undefined && audience.includes(nation);
  const others = pick(position.nations, (id) => !isOurs(id));
  return {
    ...position,
    nations: pick(position.nations, isOurs),
    foreign: mapValues(others, ({ capital, out, transit }) => ({ capital, out, transit })),
    spaces: mapValues(position.spaces, (space) => withOwnUnits(space, isOurs)),
    armies: pick(position.armies, (key) => isOurs(nationOfArmy(key))),
    commanders: pick(position.commanders, (_, { nation }) => isOurs(nation)),
    sightings: sightingsOf(situation, isOurs),
  };
}

function withOwnUnits(space: Space, isOurs: (nation: string) => boolean): Space {
  if (!space.units) return space;
  const { units, ...rest } = space;
  const own = pick(units, isOurs);
  return Object.keys(own).length > 0 ? { ...rest, units: own } : rest;
}

/** The unit totals in each space that has any, by nation. */
export function totalsIn({ spaces, armies }: Position): Record<string, Counts> {
  const totals: Record<string, Counts> = {};
  const add = (space: string, nation: string, units: Readonly<Counts>): void => {
    totals[space] ??= {};
    adjust(totals[space], nation, sizeOf(units));
  };
  for (const [id, space] of Object.entries(spaces)) {
    for (const [nation, units] of Object.entries(space.units ?? {})) add(id, nation, units);
  }
  for (const [key, { at, units }] of Object.entries(armies)) add(at, nationOfArmy(key), units);
  return totals;
}

function sightingsOf(situation: Situation, isOurs: (nation: string | undefined) => boolean): Record<string, Counts> {
  const { world } = situation;
  const totals = totalsIn(situation.position);
  const posts = world.spaces.filter(
    (id) => isOurs(situation.controller(id)) || Object.keys(totals[id] ?? {}).some(isOurs),
  );
  const inSight = distinct(posts.flatMap((id) => [id, ...world.neighbours(id)])).sort();
  // Sorted, so that the order of the keys says nothing of which are armies and which are garrisons.
  const inOrder = (counts: Counts): Counts => Object.fromEntries(Object.entries(counts).sort());
  return byKey(inSight, (id) => inOrder(pick(totals[id] ?? {}, (nation) => !isOurs(nation))));
}

/** A position that agrees with a view and has no foreign force in it. Other nations are as the scenario starts them. */
export function known(world: World, opening: Position, { foreign, sightings, ...own }: View): Draft {
  const others = mapValues(foreign, (open, id): Nation => ({ ...existing(opening.nations[id], id), ...open }));
  return new Draft(world, structuredClone({ ...own, nations: { ...others, ...own.nations } }));
}

/** The same, with a stand-in for each foreign force in sight, and for an AI state's army that may be out of it. */
export function guessed(world: World, opening: Position, view: View): Draft {
  const situation = known(world, opening, view);
  const { armies } = situation.position;
  const ships = world.unitOrder.filter((unit) => world.unit(unit).kind === 'warship').slice(0, 1);
  let slot = MOST_ARMIES;
  for (const [at, totals] of Object.entries(view.sightings)) {
    for (const [nation, total] of Object.entries(totals)) {
      slot += 1;
      const key = armyKey(nation, world.isPlayer(nation) ? slot : 1);
      if (world.isSea(at)) situation.station(nation, at, dealt(ships, total));
      else armies[key] = { at, units: dealt(world.tables.aiArmy, total), losses: 0 };
    }
  }
  for (const state of world.states.filter((id) => !world.isPlayer(id) && situation.isAtWar(id))) {
    const isHidden = situation.homePlaces(state).some((place) => !view.sightings[place]);
    const army = isHidden ? situation.stateArmy(state) : undefined;
    if (army) armies[armyKey(state, 1)] ??= army;
  }
  return situation;
}
