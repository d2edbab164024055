/** Supply (S1 to S3). */

import { idsOf, placeName, type Refusal, reachable, refusal } from '../../../kit/index.ts';
import { forceName } from '../world/names.ts';
import { type Counter, type Side, unitId } from '../world/pieces.ts';
import type { Space, Unit } from '../world/scenario.ts';
import type { Fighter } from './position.ts';
import type { Situation } from './situation.ts';

const BEACH_UNITS: readonly string[] = ['mef', 'brc', 'aus'];

/** The terms on which something traces supply. */
interface Lifeline {
  readonly side: Side;
  readonly sources: readonly string[];
  /** The nations whose dashed links it may use; all of them if left out. */
  readonly links?: readonly string[];
  readonly ports: readonly string[];
}

/** S2. */
function portsOf(situation: Situation, side: Side, withBeachhead: boolean): string[] {
  const { world, position } = situation;
  const ports = idsOf(world.ports.filter((space) => space.port === side));
  if (withBeachhead && position.beachhead) ports.push(position.beachhead);
  return ports.filter((id) => {
    const isBlocked = id === 'constantinople' && !situation.controls('ap', 'gallipoli');
    return situation.controls(side, id) && !situation.isBesieged(id) && !situation.isClosed(id) && !isBlocked;
  });
}

/** The ports that a unit may sail from and to (S2, D2). */
export function portsFor(situation: Situation, counter: Counter): string[] {
  return portsOf(situation, situation.world.sideOf(counter), mayUseBeachhead(situation, counter));
}

/** Every space from which a path leads to a source. Only the spaces after the first must be passable (S1). */
function spacesTracing(situation: Situation, { side, sources, links, ports }: Lifeline): Set<string> {
  const { world } = situation;
  const openPorts = ports.filter((id) => situation.isPassable(side, id));
  const mayUse = (from: string, to: string): boolean => links?.some((id) => world.isLinked(id, from, to)) ?? true;
  return reachable(sources, (id) => {
    if (!situation.isPassable(side, id) && !sources.includes(id)) return [];
    const overland = world.space(id).dashed
      ? world.neighbours(id).filter((to) => mayUse(id, to))
      : world.neighbours(id);
    return openPorts.includes(id) ? [...overland, ...openPorts] : overland;
  });
}

/** Traces from those of a lifeline's sources that its side holds, once for each `key` until the board changes. */
function supplied(situation: Situation, key: string, lifelineOf: () => Lifeline): ReadonlySet<string> {
  const known = situation.traced.get(key);
  if (known) return known;
  const { side, sources, ...terms } = lifelineOf();
  const held = sources.filter((id) => situation.controls(side, id) && situation.isPassable(side, id));
  const spaces = spacesTracing(situation, { side, sources: held, ...terms });
  situation.traced.set(key, spaces);
  return spaces;
}

function suppliedFor(situation: Situation, counter: Counter, withBeachhead: boolean): ReadonlySet<string> {
  const { id, side, sources, sea } = situation.world.nationOf(counter);
  return supplied(situation, `${id} ${withBeachhead}`, () => {
    const links = id === 'sb' || id === 'ro' ? [id, 'ru'] : [id];
    return { side, sources, links, ports: sea ? portsOf(situation, side, withBeachhead) : [] };
  });
}

function mayUseBeachhead({ position }: Situation, counter: Counter): boolean {
  return position.beachhead !== null && BEACH_UNITS.includes(unitId(counter));
}

/** S1 and S2, without S3. */
export function tracesSupply(situation: Situation, counter: Counter, space: string): boolean {
  return suppliedFor(situation, counter, mayUseBeachhead(situation, counter)).has(space);
}

/** S3. */
function isSelfSufficient({ id, nation }: Unit, space: Space): boolean {
  if (id === 'ana' || id === 'sn') return space.near_east === true;
  return id === 'mnc' || (nation === 'sb' && space.nation === 'sb');
}

/** Whether a unit is supplied in a space, or would be. */
export function isSupplied(situation: Situation, counter: Counter, space: string): boolean {
  const { world } = situation;
  return isSelfSufficient(world.unit(counter), world.space(space)) || tracesSupply(situation, counter, space);
}

export function suppliedIn(situation: Situation, space: string): Counter[] {
  return situation.unitsIn(space).filter((counter) => isSupplied(situation, counter, space));
}

/** S4. */
export function supplyRefusal(situation: Situation, unit: Fighter): Refusal | undefined {
  return isSupplied(situation, unit.counter, unit.space) ? undefined : unsupplied([unit.counter], unit.space);
}

export function unsupplied(counters: readonly Counter[], space: string): Refusal {
  return refusal('paths-of-glory.unsupplied', { force: forceName(counters), place: placeName(space) }, 'S4');
}

/** A9. */
export function needsBeachhead(situation: Situation, counter: Counter, space: string): boolean {
  const isReached = mayUseBeachhead(situation, counter) && tracesSupply(situation, counter, space);
  return isReached && !suppliedFor(situation, counter, false).has(space);
}

/** E2: whether a space traces to any source of a side, by any link or by sea. */
export function isSpaceSupplied(situation: Situation, side: Side, space: string): boolean {
  return supplied(situation, side, () => {
    const sources = situation.world.files.nations.flatMap((nation) => (nation.side === side ? nation.sources : []));
    return { side, sources, ports: portsOf(situation, side, side === 'ap') };
  }).has(space);
}

/** E2: Albania leans on Italy even while Italy is neutral. */
export function reachesNeutralTaranto(situation: Situation, space: string): boolean {
  const lifeline: Lifeline = { side: 'ap', sources: ['taranto'], ports: [] };
  return situation.isClosed('taranto') && spacesTracing(situation, lifeline).has(space);
}
