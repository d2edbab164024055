import { byId, existing, idsOf } from '../../../kit/index.ts';
import { BaseWorld, nameOf, type WorldNames } from '../../axis-allies/index.ts';
import { type Economies, type Economy, economiesOf, economyAt } from './economies.ts';
import { BOARD_NAMES, NEUTRAL_NAME } from './names.ts';
import type { Options } from './options.ts';
import {
  type BoardId,
  type Good,
  type Holder,
  isWork,
  NEUTRAL,
  type Power,
  type Side,
  type Unit,
  type Work,
} from './pieces.ts';
import {
  type Canal,
  type Exile,
  type FacilityFigures,
  type Objective,
  type PowerFigures,
  powersIn,
  type ScenarioFiles,
  type Space,
  type UnitFigures,
} from './scenario.ts';

/** Ties go by id: alphabetical, sea zones by number. */
function inIdOrder(spaces: readonly Space[]): Space[] {
  const keys = new Map(spaces.map(({ id }) => [id, id.replace(/\d+/g, (digits) => digits.padStart(9, '0'))]));
  const compare = (a: string, b: string): number => ((keys.get(a) ?? a) < (keys.get(b) ?? b) ? -1 : 1);
  const sorted = spaces.map((space) => ({ ...space, neighbours: space.neighbours.toSorted(compare) }));
  return sorted.sort((a, b) => compare(a.id, b.id));
}

/** What never changes in a game. The powers are in turn order (T1), and spaces and neighbours in id order. */
export class World extends BaseWorld<Space, PowerFigures> {
  override readonly holders: readonly Holder[];
  readonly isGlobal: boolean;
  /** G26: governments that hold territory, and have no seat. */
  readonly exiles: readonly Exile[];
  /** Every treasury, in turn order. */
  readonly economies: readonly Economy[];
  /** G30: the power that has the tokens, if any does. */
  readonly kamikazePower: Power | undefined;
  readonly cities: readonly Space[];
  readonly objectives: readonly Objective[];
  readonly names: WorldNames<Good>;
  private readonly economiesByPower: Readonly<Record<Power, Economies>>;
  private readonly units: Readonly<Record<Unit, UnitFigures>>;
  private readonly works: Readonly<Record<Work, FacilityFigures>>;

  constructor(
    readonly files: ScenarioFiles,
    readonly options: Options,
  ) {
    const powers = powersIn(files);
    super(inIdOrder(files.map.spaces), { ...files.powers, powers }, idsOf(powers));
    const { exiles } = files.powers;
    this.isGlobal = options.board === 'global';
    this.exiles = exiles;
    this.holders = [...this.powers, ...idsOf(exiles), NEUTRAL];
    this.economiesByPower = byId(powers, economiesOf);
    this.economies = Object.values(this.economiesByPower).flat();
    this.kamikazePower = powers.find((power) => power.kamikazes)?.id;
    this.cities = this.territories.filter((space) => space.victory_city);
    this.objectives = options.objectives ? files.objectives.objectives : [];
    this.units = byId(files.units.units, (unit) => unit);
    this.works = byId(files.units.facilities, (facility) => facility);
    const common = this.namesOnTheMap();
    const halves = powers.flatMap((power) => power.economies ?? []);
    this.names = {
      ...common,
      holder: { ...common.seat, ...byId(exiles, nameOf), [NEUTRAL]: NEUTRAL_NAME },
      economy: { ...common.seat, ...byId(halves, nameOf) },
      board: this.isGlobal ? BOARD_NAMES : {},
      city: byId(this.cities, (space) => space.victory_city ?? space.names),
      canal: byId(files.map.canals, nameOf),
      unit: byId([...files.units.units, ...files.units.facilities], nameOf),
      objective: byId(files.objectives.objectives, nameOf),
    };
  }

  canalBetween(one: string, other: string): Canal | undefined {
    return this.files.map.canals.find(({ between }) => between.includes(one) && between.includes(other));
  }

  figures(unit: Unit): UnitFigures {
    return this.units[unit];
  }

  facility(work: Work): FacilityFigures {
    return this.works[work];
  }

  cost(good: Good): number {
    return isWork(good) ? this.works[good].cost : this.units[good].cost;
  }

  /** A neutral's army has no side. */
  sideOf(holder: Holder): Side | undefined {
    return (this.homes[holder] ?? this.exile(holder))?.side;
  }

  exile(holder: Holder | null): Exile | undefined {
    return this.exiles.find(({ id }) => id === holder);
  }

  economiesOf(power: Power): Economies {
    return existing(this.economiesByPower[power], power);
  }

  /** A power's own id stands for its first economy. */
  economy(id: string): Economy {
    return existing(
      this.economies.find((each) => each.id === id),
      id,
    );
  }

  /** G10: the board of a power's capital. One that has none belongs where its land is. */
  boardOf(power: Power): BoardId {
    const { capital } = this.home(power);
    const heart = capital ? this.space(capital) : this.territories.find(({ original }) => original === power);
    return heart?.board ?? 'europe';
  }

  /** G3 */
  isIsland(id: string): boolean {
    return this.territoriesBy(id).length === 0;
  }

  /** G23: the power's economy that has this territory whenever the power does. */
  economyAt(power: Power, id: string): Economy {
    return economyAt(this.economiesOf(power), this.space(id));
  }

  /** L12 */
  musterOf(power: Power): Objective | undefined {
    return this.files.objectives.objectives.find((objective) => objective.muster && objective.power === power);
  }
}
