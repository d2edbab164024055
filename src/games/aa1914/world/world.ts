import { byId, type Name, worthOf } from '../../../kit/index.ts';
import { Chart, nameOf } from '../../axis-allies/index.ts';
import type { Options } from './options.ts';
import { DAMAGED, type Force, type Piece, type Power, type Side, type Unit, unitOf } from './pieces.ts';
import type { NavalBase, PowerFigures, ScenarioFiles, Space, UnitFigures } from './scenario.ts';

export interface WorldNames extends Readonly<Record<string, Readonly<Record<string, Name>>>> {
  readonly seat: Readonly<Record<Power, Name>>;
  readonly place: Readonly<Record<string, Name>>;
  readonly unit: Readonly<Record<Piece, Name>>;
}

/** What never changes in a game: the map, the figures and the options. */
export class World extends Chart<Space> {
  /** In turn order (G1). */
  readonly powers: readonly Power[];
  readonly bases: readonly NavalBase[];
  readonly names: WorldNames;
  private readonly units: Readonly<Record<Unit, UnitFigures>>;
  private readonly homes: Readonly<Record<Power, PowerFigures>>;

  constructor(
    readonly files: ScenarioFiles,
    readonly options: Options,
  ) {
    super(files.map.spaces);
    this.powers = files.powers.turn_order;
    this.bases = files.map.naval_bases;
    this.units = byId(files.units.units, (unit) => unit);
    this.homes = byId(files.powers.powers, (power) => power);
    const seat = byId(files.powers.powers, nameOf);
    const { names, damaged_names } = this.units.battleship;
    const marked = { en: `${names.en}*`, ru: `${names.ru}*`, ko: `${names.ko}*` };
    const unit = { ...byId(files.units.units, nameOf), [DAMAGED]: damaged_names ?? marked };
    this.names = { seat, unit, place: byId(this.spaces, nameOf), side: byId(files.powers.sides, nameOf) };
  }

  /** N1: any minor's territory that isn't a colony. */
  isMinorCapital(id: string): boolean {
    const { minor } = this.space(id);
    return minor !== undefined && minor.status !== 'colony';
  }

  figures(piece: Piece): UnitFigures {
    return this.units[unitOf(piece)];
  }

  price(force: Force): number {
    return worthOf(force, (piece) => this.figures(piece).cost);
  }

  /** T1 */
  get transportCapacity(): number {
    return this.units.transport.capacity ?? 0;
  }

  sideOf(power: Power): Side {
    return this.homes[power].side;
  }

  powersOf(side: Side): Power[] {
    return this.powers.filter((power) => this.sideOf(power) === side);
  }

  capitalOf(power: Power): string {
    return this.homes[power].capital;
  }

  /** P3: where the power's new troops may appear. */
  depotsOf(power: Power): readonly string[] {
    return this.homes[power].places_in;
  }
}
