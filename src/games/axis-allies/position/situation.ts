import type { Force, Forces, HasStandingOrders } from '../../../kit/index.ts';
import type { Cargo } from '../world/cargo.ts';
import type { BaseWorld } from '../world/world.ts';

export interface BaseSpace<Power extends string, Unit extends string> {
  /** The last power to control it. */
  readonly owner: Power | null;
  readonly units: Forces<Power, Unit>;
  /** One entry for each loaded transport. */
  readonly cargo: readonly Cargo<Power, Unit>[];
}

/** The keys that a position has in either game. */
export interface BasePosition<Power extends string = string, Unit extends string = string> extends HasStandingOrders {
  readonly round: number;
  readonly turn: Power;
  readonly treasury: Readonly<Record<Power, number>>;
  readonly winner: string | null;
  /** Overrides the option, so that an edit can change it in a running game. */
  readonly ask?: boolean;
  readonly spaces: Readonly<Record<string, BaseSpace<Power, Unit>>>;
}

const NOTHING = Object.freeze({});

/** What the Situation of either game can say. */
export abstract class BaseSituation<
  World extends BaseWorld = BaseWorld,
  Power extends string = string,
  Unit extends string = string,
  Position extends BasePosition<Power, Unit> = BasePosition<Power, Unit>,
> {
  constructor(
    readonly world: World,
    readonly position: Position,
  ) {}

  abstract capitalOf(power: Power): string | null;
  abstract hasLostCapital(power: Power): boolean;

  get mover(): Power {
    return this.position.turn;
  }

  /** Q1: whether questions are put. */
  get asks(): boolean {
    return this.position.ask ?? this.world.options.ask;
  }

  at(id: string): Position['spaces'][string] {
    return this.position.spaces[id] as Position['spaces'][string];
  }

  /** In the map's order. It walks the position's own keys, which is far quicker than looking each space up. */
  spacesWhere(test: (state: Position['spaces'][string]) => unknown): string[] {
    const { spaces } = this.position;
    const found: string[] = [];
    for (const id in spaces) {
      if (test(spaces[id] as Position['spaces'][string])) found.push(id);
    }
    return this.world.inMapOrder(found);
  }

  forceOf(power: Power, id: string): Force<Unit> {
    return this.at(id).units[power] ?? (NOTHING as Force<Unit>);
  }

  moneyOf(power: Power): number {
    return this.position.treasury[power] ?? 0;
  }

  /** All of a power's money, where it has more than one treasury. */
  wealthOf(power: Power): number {
    return this.moneyOf(power);
  }

  /**
   * Who gets a territory that is taken from the enemy. `rightful` is its original owner, where that is on the taker's
   * side. It goes back to that owner, except that the taker keeps it while the owner's capital is in enemy hands.
   */
  recipientOf(place: string, taker: Power, rightful: Power | null): Power {
    const goesBack = rightful !== null && (this.capitalOf(rightful) === place || !this.hasLostCapital(rightful));
    return goesBack ? rightful : taker;
  }
}
