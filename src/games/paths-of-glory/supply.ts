import { distinct } from '../../base/collections.ts';
import type { Counter } from './counters.ts';
import { controls, isBesieged, isClosed, isPassable } from './ground.ts';
import type { Scene } from './position.ts';
import type { Side } from './sides.ts';

const BEACH_UNITS: readonly string[] = ['mef', 'brc', 'aus'];

/** The terms on which something traces supply. */
interface Lifeline {
  readonly side: Side;
  readonly sources: readonly string[];
  /** The nations whose dashed links it may use; all of them if left out. */
  readonly links?: readonly string[];
  readonly sea: boolean;
  readonly beachhead: boolean;
}

/** S2. */
function portsOf(scene: Scene, side: Side, withBeachhead: boolean): string[] {
  const { game, position } = scene;
  const ports = game.ports.filter((space) => space.port === side).map((space) => space.id);
  if (withBeachhead && position.beachhead) ports.push(position.beachhead);
  return ports.filter((id) => {
    const isBlocked = id === 'constantinople' && !controls(scene, 'ap', 'gallipoli');
    return controls(scene, side, id) && !isBesieged(scene, id) && !isClosed(scene, id) && !isBlocked;
  });
}

/** The ports that a unit may sail from and to (S2, D2). */
export function portsFor(scene: Scene, counter: Counter): string[] {
  return portsOf(scene, scene.game.sideOf(counter), BEACH_UNITS.includes(scene.game.unit(counter).id));
}

/** Every space from which a path leads to a source. Only the spaces after the first must be passable (S1). */
function spacesTracing(scene: Scene, { side, sources, links, sea, beachhead }: Lifeline): Set<string> {
  const { game } = scene;
  const tracing = new Set<string>();
  const spread = (starts: readonly string[]): void => {
    const queue = starts.filter((id) => !tracing.has(id));
    for (const id of queue) tracing.add(id);
    for (const id of queue) {
      if (!starts.includes(id) && !isPassable(scene, side, id)) continue;
      const { dashed } = game.space(id);
      for (const next of game.neighbours(id)) {
        if (tracing.has(next) || (dashed && links && !links.some((nation) => game.isLinked(nation, id, next))))
          continue;
        tracing.add(next);
        queue.push(next);
      }
    }
  };
  spread(sources);
  const ports = sea ? portsOf(scene, side, beachhead).filter((id) => isPassable(scene, side, id)) : [];
  if (ports.some((id) => tracing.has(id))) spread(ports);
  return tracing;
}

/** Who is supplied. It remembers what it traced, so make a new one when the board has changed. */
export class Supply {
  private readonly traced = new Map<string, Set<string>>();

  constructor(private readonly scene: Scene) {}

  /** Whether a unit is supplied in a space, or would be. */
  reaches(counter: Counter, space: string): boolean {
    return this.isSelfSufficient(counter, space) || this.traces(counter, space);
  }

  /** S1 and S2, without S3. */
  traces(counter: Counter, space: string): boolean {
    return this.ofUnit(counter, this.mayUseBeachhead(counter)).has(space);
  }

  /** A9. */
  needsBeachhead(counter: Counter, space: string): boolean {
    return this.mayUseBeachhead(counter) && this.traces(counter, space) && !this.ofUnit(counter, false).has(space);
  }

  /** E2: whether a space traces to any source of a side, by any link or by sea. */
  reachesSpace(side: Side, space: string): boolean {
    const trace = (): Set<string> => {
      const nations = this.scene.game.nations.filter((nation) => nation.side === side);
      const sources = this.held(side, distinct(nations.flatMap((nation) => nation.sources)));
      return spacesTracing(this.scene, { side, sources, sea: true, beachhead: side === 'ap' });
    };
    return this.remembered(side, trace).has(space);
  }

  /** E2: Albania leans on Italy even while Italy is neutral. */
  reachesNeutralTaranto(space: string): boolean {
    const lifeline: Lifeline = { side: 'ap', sources: ['taranto'], sea: false, beachhead: false };
    return isClosed(this.scene, 'taranto') && spacesTracing(this.scene, lifeline).has(space);
  }

  /** S3. */
  private isSelfSufficient(counter: Counter, id: string): boolean {
    const unit = this.scene.game.unit(counter);
    const space = this.scene.game.space(id);
    if (unit.id === 'ana' || unit.id === 'sn') return space.near_east === true;
    return unit.id === 'mnc' || (unit.nation === 'sb' && space.nation === 'sb');
  }

  private mayUseBeachhead(counter: Counter): boolean {
    return this.scene.position.beachhead !== null && BEACH_UNITS.includes(this.scene.game.unit(counter).id);
  }

  private ofUnit(counter: Counter, beachhead: boolean): Set<string> {
    const { id, side, sources, sea } = this.scene.game.nationOf(counter);
    const links = id === 'sb' || id === 'ro' ? [id, 'ru'] : [id];
    return this.remembered(`${id} ${beachhead}`, () =>
      spacesTracing(this.scene, { side, sources: this.held(side, sources), links, sea, beachhead }),
    );
  }

  private held(side: Side, sources: readonly string[]): string[] {
    return sources.filter((id) => controls(this.scene, side, id) && isPassable(this.scene, side, id));
  }

  private remembered(key: string, trace: () => Set<string>): Set<string> {
    const spaces = this.traced.get(key) ?? trace();
    this.traced.set(key, spaces);
    return spaces;
  }
}
