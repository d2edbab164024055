import { idsOf, kept, placeName, type Refusal, reachable, refusal } from '../../../kit/index.ts';
import { counterName, forceName } from '../world/phrases.ts';
import { type Counter, type Side, unitId } from '../world/pieces.ts';
import type { Space, Unit } from '../world/scenario.ts';
import type { Fighter } from './action.ts';
import { Board } from './board.ts';

const BEACH_UNITS: readonly string[] = ['mef', 'brc', 'aus'];

const GERMAN_SOURCES = ['essen', 'breslau'];
const RUSSIAN_SOURCES = ['petrograd', 'moscow', 'kharkov', 'caucasus'];
/** H1, by nation. */
const HOME_SOURCES: Readonly<Record<string, readonly string[]>> = {
  ge: GERMAN_SOURCES,
  ah: GERMAN_SOURCES,
  tu: ['constantinople'],
  bu: ['sofia'],
  ru: RUSSIAN_SOURCES,
  ro: RUSSIAN_SOURCES,
};

/** The terms on which something traces supply. */
interface Lifeline {
  readonly side: Side;
  readonly sources: readonly string[];
  /** The nations whose dashed links it may use; all of them if left out. */
  readonly links?: readonly string[];
  readonly ports: readonly string[];
  /** A nation whose spaces it may not cross. */
  readonly avoids?: string;
}

/** S3. */
function isSelfSufficient({ id, nation }: Unit, space: Space): boolean {
  if (id === 'ana' || id === 'sn') return space.near_east === true;
  return id === 'mnc' || (nation === 'sb' && space.nation === 'sb');
}

/** A board with its supply lines (S1 to S4). */
export class SuppliedBoard extends Board {
  /** The supply lines that have been traced since the board last changed. */
  traced = new Map<string, ReadonlySet<string>>();

  /** Whether a unit is supplied in a space, or would be. */
  isSupplied(counter: Counter, space: string): boolean {
    return isSelfSufficient(this.world.unit(counter), this.world.space(space)) || this.tracesSupply(counter, space);
  }

  suppliedIn(space: string): Counter[] {
    return this.isDormant(space) ? [] : this.unitsIn(space).filter((counter) => this.isSupplied(counter, space));
  }

  /** S4. */
  supplyRefusal({ counter, space }: Fighter): Refusal | undefined {
    if (this.isDormant(space)) return refusal('paths-of-glory-events.dormant', { place: placeName(space) }, 'P30');
    return this.isSupplied(counter, space) ? undefined : unsupplied([counter], space);
  }

  /** S1 and S2, without S3. */
  tracesSupply(counter: Counter, space: string, withBeachhead = this.mayUseBeachhead(counter)): boolean {
    const key = `${this.world.unit(counter).nation} ${withBeachhead}`;
    return this.supplied(key, () => this.lifelineOf(counter, withBeachhead)).has(space);
  }

  /** Whether a unit could trace on narrower terms than its own: to other sources, overland, or round a country. */
  tracesWith(counter: Counter, space: string, terms: Partial<Pick<Lifeline, 'sources' | 'ports' | 'avoids'>>): boolean {
    const withBeachhead = this.mayUseBeachhead(counter);
    const key = `${this.world.unit(counter).nation} ${withBeachhead} ${JSON.stringify(terms)}`;
    return this.supplied(key, () => ({ ...this.lifelineOf(counter, withBeachhead), ...terms })).has(space);
  }

  /** H2: whether a unit is supplied, and only by way of a nation's spaces. */
  isSuppliedThrough(counter: Counter, space: string, nation: string): boolean {
    if (isSelfSufficient(this.world.unit(counter), this.world.space(space))) return false;
    return this.tracesSupply(counter, space) && !this.tracesWith(counter, space, { avoids: nation });
  }

  /** H1: why a unit can't go to or from the reserve in a space, or be restored there. */
  homeRefusal({ counter, space }: Fighter): Refusal | undefined {
    const { id, sources: all } = this.world.nationOf(counter);
    const sources = all.filter((source) => HOME_SOURCES[id]?.includes(source));
    if (sources.length === 0 || this.tracesWith(counter, space, { sources })) return undefined;
    const values = { unit: counterName(counter), place: placeName(space), sources: sources.map(placeName) };
    return refusal('paths-of-glory-combat.far-from-home', values, 'H1');
  }

  /** A9. */
  needsBeachhead(counter: Counter, id: string): boolean {
    return this.mayUseBeachhead(counter) && this.tracesSupply(counter, id) && !this.tracesSupply(counter, id, false);
  }

  /** E2: whether a space traces to any source of a side, by any link or by sea. */
  isSpaceSupplied(side: Side, space: string): boolean {
    return this.supplied(side, () => {
      const sources = this.world.files.nations.flatMap((nation) => (nation.side === side ? nation.sources : []));
      return { side, sources, ports: this.portsOf(side, side === 'ap') };
    }).has(space);
  }

  /** E2: Albania leans on Italy even while Italy is neutral. */
  reachesNeutralTaranto(space: string): boolean {
    return this.isClosed('taranto') && this.spacesTracing({ side: 'ap', sources: ['taranto'], ports: [] }).has(space);
  }

  /** The ports that a unit may sail from and to (S2, D2). */
  portsFor(counter: Counter): string[] {
    return this.portsOf(this.world.sideOf(counter), this.mayUseBeachhead(counter));
  }

  /** S2. */
  private portsOf(side: Side, withBeachhead: boolean): string[] {
    const ports = idsOf(this.world.ports.filter((space) => space.port === side));
    if (withBeachhead && this.position.beachhead) ports.push(this.position.beachhead);
    const isUsable = (id: string): boolean => this.controls(side, id) && !this.isBesieged(id) && !this.isClosed(id);
    return ports.filter((id) => isUsable(id) && (id !== 'constantinople' || this.controls('ap', 'gallipoli')));
  }

  private lifelineOf(counter: Counter, withBeachhead: boolean): Lifeline {
    const { id, side, sources, sea } = this.world.nationOf(counter);
    const links = id === 'sb' || id === 'ro' ? [id, 'ru'] : [id];
    return { side, sources, links, ports: sea ? this.portsOf(side, withBeachhead) : [] };
  }

  private mayUseBeachhead(counter: Counter): boolean {
    return this.position.beachhead !== null && BEACH_UNITS.includes(unitId(counter));
  }

  /** Traces from those of a lifeline's sources that its side holds, once for each `key` until the board changes. */
  private supplied(key: string, lifelineOf: () => Lifeline): ReadonlySet<string> {
    return kept(this.traced, key, () => {
      const { side, sources, ...terms } = lifelineOf();
      const held = sources.filter((id) => this.controls(side, id) && this.isPassable(side, id));
      return this.spacesTracing({ side, sources: held, ...terms });
    });
  }

  /** Every space from which a path leads to a source. Only the spaces after the first must be passable (S1). */
  private spacesTracing({ side, sources, links, ports, avoids }: Lifeline): Set<string> {
    const { world } = this;
    const openPorts = ports.filter((id) => this.isPassable(side, id));
    const mayUse = (from: string, to: string): boolean => links?.some((id) => world.isLinked(id, from, to)) ?? true;
    return reachable(sources, (id) => {
      if (!this.isPassable(side, id) && !sources.includes(id)) return [];
      if (world.space(id).nation === avoids) return [];
      const neighbours = world.neighbours(id);
      const overland = world.space(id).dashed ? neighbours.filter((to) => mayUse(id, to)) : neighbours;
      return openPorts.includes(id) ? [...overland, ...openPorts] : overland;
    });
  }
}

export function unsupplied(counters: readonly Counter[], space: string): Refusal {
  return refusal('paths-of-glory.unsupplied', { force: forceName(counters), place: placeName(space) }, 'S4');
}
