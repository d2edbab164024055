/** What the map shows of each space. */

import type {
  Board,
  BoardSpace,
  Feature,
  MapMark,
  MapState,
  Passage,
  SpaceState,
  UnitCounter,
} from '../../../kit/index.ts';
import { byId, byKey, groupBy, named, phrase } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { nationName } from '../world/phrases.ts';
import { type Counter, isReduced, SIDES } from '../world/pieces.ts';
import type { Space } from '../world/scenario.ts';
import type { World } from '../world/world.ts';

/** The Central Powers' counters are dark, and the Allies' pale. Any other nation has its side's colour. */
const COLOURS: Readonly<Record<string, string>> = {
  ge: '#454d54',
  ah: '#9c3324',
  tu: '#1f6b63',
  bu: '#6b3f86',
  fr: '#8cc2f5',
  br: '#e0c284',
  ru: '#93d49f',
  it: '#f5e663',
  us: '#cbb8ee',
};
const SIDE_COLOURS = { cp: '#6e4a26', ap: '#f3c4cf' };

export function boardOf(world: World): Board {
  return {
    spaces: world.spaces.map((space) => boardSpace(world, space)),
    holders: SIDES,
    units: byKey(world.counters, (counter) => counterOnMap(world, counter)),
    passages: world.spaces.flatMap(restrictedLinks),
  };
}

function boardSpace(world: World, { id, lonlat, terrain, port }: Space): BoardSpace {
  const features: Feature[] = terrain === 'clear' ? [] : [{ sign: terrain, meaning: named('terrain', terrain) }];
  if (port) features.push({ sign: 'base', meaning: phrase('map.port') });
  return { id, kind: 'site', lonlat, neighbours: world.neighbours(id), features };
}

/** Labelled as orders write it: "GE1", "(GEc)". */
function counterOnMap(world: World, counter: Counter): UnitCounter {
  const { id, side } = world.nationOf(counter);
  const { combat, loss, movement } = world.factors(counter);
  const colour = COLOURS[id];
  return {
    label: counter.toUpperCase().replace(/C(?=\)?$)/, 'c'),
    strength: `${combat}-${loss}-${movement}`,
    isReduced: isReduced(counter),
    colour: colour ?? SIDE_COLOURS[side],
    nation: colour ? nationName(id) : phrase('map.lesser-nations', { side: named('seat', side) }),
  };
}

/** M1. Each link is listed at both its ends, and taken from one. */
function restrictedLinks({ id, dashed = {} }: Space): Passage[] {
  return Object.entries(dashed).flatMap(([other, users]): Passage[] => {
    if (users === 'all' || other < id) return [];
    const tag = `${users[0]?.toUpperCase() ?? ''}${users.length > 1 ? '+' : ''}`;
    const meaning = phrase('map.only-for', { nations: users.map(nationName) });
    return [{ between: [id, other], kind: 'restricted', tag, meaning }];
  });
}

export function mapState(situation: Situation): MapState {
  const spaces = byId(situation.world.spaces, (space) => spaceOnMap(situation, space));
  const { combat, ready = {} } = situation.position.action ?? {};
  const focus = combat ? [combat.space] : Object.keys(ready);
  return { spaces, legend: phrase('paths-of-glory.map-legend'), focus };
}

function spaceOnMap(situation: Situation, space: Space): SpaceState {
  const { world } = situation;
  const { id, vp } = space;
  const { control, fort, units = [] } = situation.at(id);
  const isClosed = situation.isClosed(id);
  const marks: MapMark[] = [];
  if (world.isCapital(id)) marks.push('capital');
  if (fort === 'besieged') marks.push('siege');
  if (fort === 'destroyed') marks.push('ruin');
  if (vp) marks.push('objective');
  if (isClosed) marks.push('closed');
  const armies = units.filter((counter) => world.isArmy(counter)).length;
  const size = armies === units.length ? String(armies) : `${armies}+${units.length - armies}`;
  const counts = Object.fromEntries(
    [...groupBy(units, (counter) => counter)].map(([counter, like]) => [counter, like.length]),
  );
  const holder = situation.occupant(id);
  return {
    ...(!isClosed && { owner: control }),
    marks,
    features: defencesOf(situation, space),
    ...(holder && { forces: [{ holder, size, units: counts }] }),
  };
}

function defencesOf(situation: Situation, { id, fort: strength }: Space): Feature[] {
  const { fort, trench = {} } = situation.at(id);
  const trenches = SIDES.filter((side) => trench[side]).map(
    (side): Feature => ({ sign: 'trench', figure: trench[side], holder: side, meaning: phrase('map.trench-level') }),
  );
  const isStanding = fort === 'intact' || fort === 'besieged';
  return isStanding ? [{ sign: 'fort', figure: strength, meaning: phrase('map.fort-level') }, ...trenches] : trenches;
}
