import { byId, existing, type Force, type Forces, type Name, worthOf } from '../../../kit/index.ts';
import { Chart } from './chart.ts';
import { type ChartedSpace, type Naming, nameOf, type SeatPlans } from './scenario.ts';

type NamesById = Readonly<Record<string, Name>>;

export interface WorldNames<Unit extends string = string> extends Readonly<Record<string, NamesById>> {
  readonly seat: NamesById;
  readonly place: NamesById;
  readonly unit: Readonly<Record<Unit, Name>>;
}

/** A power, as the scenario describes it. */
interface Home extends Naming {
  readonly id: string;
  readonly side: string;
}

interface PowersFile<Figures extends Home> {
  readonly powers: readonly Figures[];
  readonly sides: readonly (Naming & { readonly id: string })[];
  readonly seats: SeatPlans<Figures['id']>;
}

/** What the World of either game has: a map, and powers on two sides. */
export abstract class BaseWorld<
  Space extends ChartedSpace = ChartedSpace,
  Figures extends Home = Home,
> extends Chart<Space> {
  abstract readonly names: WorldNames;
  abstract readonly options: { readonly ask: boolean };
  /** Whoever can have units on the board. */
  readonly holders: readonly Figures['id'][];
  protected readonly homes: Readonly<Record<string, Figures>>;

  constructor(
    spaces: readonly Space[],
    readonly powersFile: PowersFile<Figures>,
    /** In turn order. */
    readonly powers: readonly Figures['id'][],
  ) {
    super(spaces);
    this.holders = powers;
    this.homes = byId(powersFile.powers, (power) => power);
  }

  abstract cost(unit: string): number;

  price(force: Force): number {
    return worthOf(force, (unit) => this.cost(unit));
  }

  home(power: Figures['id']): Figures {
    return existing(this.homes[power], power);
  }

  powersOf(side: Figures['side']): Figures['id'][] {
    return this.powers.filter((power) => this.home(power).side === side);
  }

  /** What a cargo cost, which says how dear it is to lose. */
  cargoPrice(cargo: readonly { readonly unit: string }[]): number {
    return cargo.reduce((price, { unit }) => price + this.cost(unit), 0);
  }

  /** Those that have any of these forces, in turn order. */
  holdersOf(forces: Forces): Figures['id'][] {
    const present = Object.keys(forces);
    return this.holders.filter((holder) => present.includes(holder) && forces[holder]);
  }

  protected namesOnTheMap(): Record<'seat' | 'side' | 'place', NamesById> {
    const { powers, sides } = this.powersFile;
    return { seat: byId(powers, nameOf), side: byId(sides, nameOf), place: byId(this.spaces, nameOf) };
  }
}
