import { idsOf, kept, placeName, type Refusal, reachable, refusal } from '../../../kit/index.ts';
import { forceName } from '../world/phrases.ts';
import { type Counter, type Side, unitId } from '../world/pieces.ts';
import type { Space, Unit } from '../world/scenario.ts';
import { Board } from './board.ts';
import type { Fighter } from './position.ts';

const BEACH_UNITS: readonly string[] = ['mef', 'brc', 'aus'];

/** The terms on which something traces supply. */
interface Lifeline {
  readonly side: Side;
  readonly sources: readonly string[];
  /** The nations whose dashed links it may use; all of them if left out. */
  readonly links?: readonly string[];
  readonly ports: readonly string[];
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
    return this.unitsIn(space).filter((counter) => this.isSupplied(counter, space));
  }

  /** S4. */
  supplyRefusal({ counter, space }: Fighter): Refusal | undefined {
    return this.isSupplied(counter, space) ? undefined : unsupplied([counter], space);
  }

  /** S1 and S2, without S3. */
  tracesSupply(counter: Counter, space: string, withBeachhead = this.mayUseBeachhead(counter)): boolean {
    const { id, side, sources, sea } = this.world.nationOf(counter);
    return this.supplied(`${id} ${withBeachhead}`, () => {
      const links = id === 'sb' || id === 'ro' ? [id, 'ru'] : [id];
      return { side, sources, links, ports: sea ? this.portsOf(side, withBeachhead) : [] };
    }).has(space);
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
  private spacesTracing({ side, sources, links, ports }: Lifeline): Set<string> {
    const { world } = this;
    const openPorts = ports.filter((id) => this.isPassable(side, id));
    const mayUse = (from: string, to: string): boolean => links?.some((id) => world.isLinked(id, from, to)) ?? true;
    return reachable(sources, (id) => {
      if (!this.isPassable(side, id) && !sources.includes(id)) return [];
      const neighbours = world.neighbours(id);
      const overland = world.space(id).dashed ? neighbours.filter((to) => mayUse(id, to)) : neighbours;
      return openPorts.includes(id) ? [...overland, ...openPorts] : overland;
    });
  }
}

export function unsupplied(counters: readonly Counter[], space: string): Refusal {
  return refusal('paths-of-glory.unsupplied', { force: forceName(counters), place: placeName(space) }, 'S4');
}
