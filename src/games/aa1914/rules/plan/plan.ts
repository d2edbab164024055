/** A turn as its orders lay it out, before any die is thrown (G5). */

import { distinct, endOf, minus, only, plus, sizeOf, sumOf, tally } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Force, Piece, Power } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { SeaTactics } from '../../world/written-combat.ts';
import type { Nomination } from '../order.ts';
import type { Prelude } from './prelude.ts';
import { Traveller } from './routes.ts';
import { type Passenger, type Transport, transportsOnBoard } from './transport.ts';

/** Units of one order line. */
export interface Detachment {
  readonly line: number;
  readonly units: Force;
}

/** Land units, fighters or warships that go the same way. */
export interface Movement extends Detachment {
  /** Every space, first to last. */
  readonly path: readonly string[];
}

export interface Placement extends Detachment {
  readonly place: string;
}

/** The units that go ashore in one territory from one zone. */
export interface Landing {
  /** The first line that orders it. */
  readonly line: number;
  readonly zone: string;
  readonly to: string;
  readonly passengers: readonly Passenger[];
}

export class Plan {
  readonly world: World;
  readonly mover: Power;
  /** The board after the prelude. */
  readonly start: Situation;
  readonly purchases: Detachment[] = [];
  /** Every unit bought, with P5's defaults filled in. */
  readonly placements: Placement[] = [];
  /** Overland and by air. */
  readonly marches: Movement[] = [];
  /** Of warships. A transport keeps its own route. */
  readonly voyages: Movement[] = [];
  /** Everybody's, since any may be boarded or sunk. */
  transports: readonly Transport[];
  readonly attacks = new Map<string, { readonly line: number; readonly tactics: SeaTactics }>();
  /** Q18: the zones whose battles stop after each round. */
  readonly asks = new Set<string>();
  readonly aborts = new Map<string, { readonly line: number; readonly below?: number }>();
  /** D3, D4: the mover's picks among its enemies. */
  readonly picks: (Nomination & { readonly line: number })[] = [];
  /** By place, the units that `garrison` lines keep there. A transport has its own mark. */
  readonly garrisons = new Map<string, Force>();
  /** Each zone and beach, in the order written. Several orders may share a line's number. */
  private readonly beaches: string[] = [];
  private readonly departures = new Map<string, Detachment[]>();
  private readonly remaining = new Map<string, Force>();
  private readonly arrivals = new Map<string, Force>();

  constructor(readonly prelude: Prelude) {
    this.start = prelude.start;
    this.world = this.start.world;
    this.mover = this.start.mover;
    this.transports = transportsOnBoard(this.start);
  }

  get sailingTransports(): Transport[] {
    return this.transports.filter((transport) => transport.stepsTaken > 0);
  }

  traveller(piece: Piece): Traveller {
    return new Traveller(this.start, this.mover, piece);
  }

  depart(place: string, detachment: Detachment): void {
    this.departures.set(place, [...this.departuresFrom(place), detachment]);
    this.remaining.set(place, minus(this.unmoved(place), detachment.units));
  }

  arrive(place: string, units: Force): void {
    this.arrivals.set(place, plus(this.arrivals.get(place), units));
  }

  orderLanding(zone: string, to: string): void {
    this.beaches.push(`${zone} ${to}`);
  }

  departuresFrom(place: string): readonly Detachment[] {
    return this.departures.get(place) ?? [];
  }

  /** The mover's units there that no line has moved. Transports are not counted down. */
  unmoved(place: string): Force {
    return this.remaining.get(place) ?? this.start.forceOf(this.mover, place);
  }

  /** Those of them that a line may still move. */
  free(place: string): Force {
    return minus(this.unmoved(place), this.garrisons.get(place));
  }

  /** The mover's units that come there under their own power. */
  arriving(place: string): Force {
    return this.arrivals.get(place) ?? {};
  }

  /** The mover's units there after movement, before any come ashore. */
  gathered(place: string): Force {
    return plus(this.unmoved(place), this.arrivals.get(place));
  }

  /** Every space that the mover's units leave or come to, by any means. */
  touched(): Set<string> {
    return new Set([...this.departures.keys(), ...this.arrivals.keys(), ...this.landings().map(({ to }) => to)]);
  }

  /** In the order written, and without those aboard transports that have sunk. */
  landings(): Landing[] {
    const landings = new Map<string, Landing>();
    for (const { route, cargo, landsIn: to } of this.transports) {
      if (to === undefined) continue;
      const passengers = cargo.filter((passenger) => passenger.landingLine !== undefined);
      if (passengers.length === 0) continue;
      const zone = endOf(route);
      const earlier = landings.get(`${zone} ${to}`);
      const line = Math.min(earlier?.line ?? Infinity, ...passengers.map((each) => each.landingLine ?? Infinity));
      landings.set(`${zone} ${to}`, { line, zone, to, passengers: [...(earlier?.passengers ?? []), ...passengers] });
    }
    const rank = ({ zone, to }: Landing): number => this.beaches.indexOf(`${zone} ${to}`);
    return [...landings.values()].sort((a, b) => a.line - b.line || rank(a) - rank(b));
  }

  /** V2: the new infantry that counts as already standing in a territory. */
  recruitsFor(place: string): Force {
    const placed = this.placements.filter((each) => each.place === place);
    return placed.length === 0 || this.start.at(place).contested ? {} : only(unitsIn(placed), ['infantry']);
  }

  isDefended(id: string): boolean {
    return this.start.isDefendedAgainst(id, this.mover);
  }

  willStandIn(id: string): boolean {
    return sizeOf(this.gathered(id)) > 0 || this.transports.some((transport) => transport.landsIn === id);
  }

  /** Section X: an assault or a reinforcement, and not a landing among friends. */
  isOpposed(id: string): boolean {
    return this.start.at(id).contested || this.start.isHostileTerritory(id, this.mover);
  }

  /** V4: whether the mover's units will fight in a territory, if any are there. */
  meansBattle(id: string): boolean {
    return this.isDefended(id) && (this.attacks.has(id) || this.start.isHostileTerritory(id, this.mover));
  }

  /** Those that the orders touch or attack. */
  territoriesInPlay(): string[] {
    return distinct([...this.touched(), ...this.attacks.keys()]).filter((id) => !this.world.isSea(id));
  }

  /** The territories where the plan brings a battle, if nothing is lost on the way. */
  landBattles(): string[] {
    return this.territoriesInPlay().filter((id) => this.meansBattle(id) && this.willStandIn(id));
  }

  /** The zones that the plan attacks (S1), or must clear in order to land (X1). */
  seaBattles(): string[] {
    const { start, mover } = this;
    const ordered = [...this.attacks.keys()].filter((id) => start.world.isSea(id));
    const implied = this.landings().flatMap(({ zone }) => (start.isHostileZone(zone, mover) ? [zone] : []));
    return [...new Set([...ordered, ...implied])];
  }

  tacticsIn(zone: string): SeaTactics {
    return { ...this.attacks.get(zone)?.tactics, ...(this.asks.has(zone) && { asks: true }) };
  }

  get unspentMoney(): number {
    return this.start.moneyOf(this.mover) - this.world.price(unitsIn(this.purchases));
  }
}

export function unitsOf(passengers: readonly Pick<Passenger, 'unit'>[]): Force {
  return tally(passengers.map((passenger) => passenger.unit));
}

export function unitsLanding(landings: readonly Landing[], place: string): Force {
  return unitsOf(landings.filter((landing) => landing.to === place).flatMap((landing) => landing.passengers));
}

export function unitsIn(detachments: readonly Detachment[]): Force {
  return sumOf(detachments.map((detachment) => detachment.units));
}
