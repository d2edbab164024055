import type { Name } from '../../../base/names.ts';
import { worthOf } from '../../../kit/board/counts.ts';
import { Chart } from '../shared/chart.ts';
import { byId, idsOf, nameOf } from '../shared/scenario-parts.ts';
import type { Options } from './options.ts';
import type { Canal, FacilityFigures, Objective, PowerFigures, ScenarioFiles, Space, UnitFigures } from './scenario.ts';
import {
  type Good,
  type Goods,
  type Holder,
  isWork,
  NEUTRAL,
  type Power,
  type Side,
  type Unit,
  type Work,
} from './units.ts';

type NamesById = Readonly<Record<string, Name>>;

export interface WorldNames extends Readonly<Record<string, NamesById>> {
  readonly seat: NamesById;
  readonly place: NamesById;
  readonly unit: Readonly<Record<Good, Name>>;
}

const NEUTRAL_NAME: Name = {
  en: 'Neutrals',
  ru: 'Нейтралы',
  ko: '중립국',
  enThe: true,
  ruCases: { gen: 'нейтралов', dat: 'нейтралам', acc: 'нейтралов', ins: 'нейтралами', prep: 'нейтралах' },
};

/** Ties go by id: alphabetical, sea zones by number. */
function inIdOrder(spaces: readonly Space[]): Space[] {
  const keys = new Map(spaces.map(({ id }) => [id, id.replace(/\d+/g, (digits) => digits.padStart(9, '0'))]));
  const compare = (a: string, b: string): number => ((keys.get(a) ?? a) < (keys.get(b) ?? b) ? -1 : 1);
  const sorted = spaces.map((space) => ({ ...space, neighbours: space.neighbours.toSorted(compare) }));
  return sorted.sort((a, b) => compare(a.id, b.id));
}

/** What never changes in a game: the map, the figures and the options. Spaces and neighbours are in id order. */
export class World extends Chart<Space> {
  /** In turn order (T1). */
  readonly powers: readonly Power[];
  /** The powers, then the neutrals. */
  readonly holders: readonly Holder[];
  readonly cities: readonly Space[];
  readonly objectives: readonly Objective[];
  readonly names: WorldNames;
  private readonly shores = new Map<string, Readonly<Record<'zones' | 'territories', readonly string[]>>>();
  private readonly units: Readonly<Record<Unit, UnitFigures>>;
  private readonly works: Readonly<Record<Work, FacilityFigures>>;
  private readonly homes: Readonly<Record<Power, PowerFigures>>;

  constructor(
    readonly files: ScenarioFiles,
    readonly options: Options,
  ) {
    super(inIdOrder(files.map.spaces));
    for (const { id, neighbours } of this.spaces) {
      const zones = neighbours.filter((other) => this.isSea(other));
      this.shores.set(id, { zones, territories: neighbours.filter((other) => !zones.includes(other)) });
    }
    this.powers = idsOf(files.powers.powers);
    this.holders = [...this.powers, NEUTRAL];
    this.cities = this.territories.filter((space) => space.victory_city);
    this.objectives = options.objectives ? files.objectives.objectives : [];
    this.units = byId(files.units.units, (unit) => unit);
    this.works = byId(files.units.facilities, (facility) => facility);
    this.homes = byId(files.powers.powers, (power) => power);
    const seat = byId(files.powers.powers, nameOf);
    this.names = {
      seat,
      holder: { ...seat, [NEUTRAL]: NEUTRAL_NAME },
      side: byId(files.powers.sides, nameOf),
      place: byId(this.spaces, nameOf),
      city: byId(this.cities, (space) => space.victory_city ?? space.names),
      canal: byId(files.map.canals, nameOf),
      unit: byId([...files.units.units, ...files.units.facilities], nameOf),
      objective: byId(files.objectives.objectives, nameOf),
    };
  }

  zonesBy(id: string): readonly string[] {
    return this.shores.get(id)?.zones ?? [];
  }

  territoriesBy(id: string): readonly string[] {
    return this.shores.get(id)?.territories ?? [];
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

  price(goods: Goods): number {
    return worthOf(goods, (good) => this.cost(good));
  }

  home(power: Power): PowerFigures {
    const home = this.homes[power];
    if (!home) throw new RangeError(`The scenario has no power "${power}"`);
    return home;
  }

  /** A neutral's army has no side. */
  sideOf(holder: Holder): Side | undefined {
    return this.homes[holder]?.side;
  }

  powersOf(side: Side): Power[] {
    return this.powers.filter((power) => this.sideOf(power) === side);
  }

  /** L12 */
  musterOf(power: Power): Objective | undefined {
    return this.files.objectives.objectives.find((objective) => objective.muster && objective.power === power);
  }
}
