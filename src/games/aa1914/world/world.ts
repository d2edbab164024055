import { byId, forceOf, plus } from '../../../kit/index.ts';
import { BaseWorld, nameOf, type WorldNames } from '../../axis-allies/index.ts';
import type { Options } from './options.ts';
import { DAMAGED, type Force, type Piece, type Power, type Side, type Unit, unitOf } from './pieces.ts';
import type { NavalBase, PowerFigures, ScenarioFiles, Space, UnitFigures } from './scenario.ts';

/** What never changes in a game: the map, the figures and the options. The powers are in turn order (G1). */
export class World extends BaseWorld<Space, PowerFigures> {
  readonly bases: readonly NavalBase[];
  readonly names: WorldNames<Piece>;
  private readonly units: Readonly<Record<Unit, UnitFigures>>;

  constructor(
    readonly files: ScenarioFiles,
    readonly options: Options,
  ) {
    super(files.map.spaces, files.powers, files.powers.turn_order);
    this.bases = files.map.naval_bases;
    this.units = byId(files.units.units, (unit) => unit);
    const { names, damaged_names } = this.units.battleship;
    const marked = { en: `${names.en}*`, ru: `${names.ru}*`, ko: `${names.ko}*` };
    const unit = { ...byId(files.units.units, nameOf), [DAMAGED]: damaged_names ?? marked };
    this.names = { ...this.namesOnTheMap(), unit };
  }

  /** N1: any minor's territory that isn't a colony. */
  isMinorCapital(id: string): boolean {
    const { minor } = this.space(id);
    return minor !== undefined && minor.status !== 'colony';
  }

  figures(piece: Piece): UnitFigures {
    return this.units[unitOf(piece)];
  }

  cost(piece: Piece): number {
    return this.figures(piece).cost;
  }

  /** T1 */
  get transportCapacity(): number {
    return this.units.transport.capacity ?? 0;
  }

  sideOf(power: Power): Side {
    return this.home(power).side;
  }

  capitalOf(power: Power): string {
    return this.home(power).capital;
  }

  /** N1 */
  minorArmy(place: string): Force {
    const size = 2 * this.space(place).ipc;
    return size === 0 ? {} : plus(forceOf<Piece>('infantry', size - 1), forceOf<Piece>('artillery'));
  }
}
