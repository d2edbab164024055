/** Q4, Q5: what the defenders could do about a combat move, and what their standing orders have settled. */

import { distinct, mapValues, only, sizeOf, sum, sumOf } from '../../../../../kit/index.ts';
import { casualties } from '../../../../axis-allies/index.ts';
import { AIRCRAFT, type Force, type Power, type Unit } from '../../../world/pieces.ts';
import type { Flight, Threats } from '../../../world/written-combat.ts';
import type { Sortie } from '../../order.ts';
import { forceOfPieces, ofType, type Piece } from '../../piece.ts';
import type { Plan } from '../../plan/plan.ts';
import { kamikazeZones } from '../kamikazes.ts';
import { raidersIn } from '../raids.ts';
import { MOST_FROM_A_BASE, menaces, orderedSorties, readyAircraft, threatenedZones } from '../scramble.ts';
import type { Step } from '../step.ts';

/** Q4 */
export type OpenChoice =
  | { readonly verb: 'scramble'; readonly base: string; readonly zone: string }
  | { readonly verb: 'intercept'; readonly base: string }
  | { readonly verb: 'kamikaze'; readonly zone: string };

/** Aircraft that a power would send: up to `most` of them, fighters first, and of `force` alone if it is given. */
export interface Wish extends Omit<Flight, 'force'> {
  readonly most: number;
  readonly force?: Force;
}

export function threatsOf(plan: Plan): Threats {
  const { world } = plan;
  const battles = plan.seaBattles();
  const raided = plan.travellers.filter((piece) => piece.raids).map((piece) => piece.place);
  return {
    battles,
    scrambleZones: world.inMapOrder(threatenedZones(plan, battles)),
    raids: world.inMapOrder(new Set(raided)),
    kamikazeZones: kamikazeZones(plan, battles),
  };
}

export class Alert {
  readonly plan: Plan;
  /** The flights that standing orders send up, if no answer takes their place at a base. */
  readonly standing: readonly Flight[];
  private readonly wishes: readonly Wish[];
  /** The territories by the threatened zones that have an air base, by id. */
  private readonly bases: readonly string[];

  /** `full` are the bases that had no place left when the question was put. A friend's later order closes no choice. */
  constructor(
    readonly step: Step,
    readonly threats: Threats,
    private readonly full: readonly string[] = [],
  ) {
    const { world, plan } = step;
    const shores = threats.scrambleZones.flatMap((zone) => world.territoriesBy(zone));
    this.plan = plan;
    this.bases = world.inMapOrder(new Set(shores)).filter((id) => plan.board.facilityIn(id, 'air-base'));
    this.wishes = world.powers.flatMap((power) => [
      ...this.orderedScrambles(power),
      ...this.orderedInterceptions(power),
    ]);
    this.standing = this.withStanding([]);
  }

  get fullBases(): string[] {
    return this.bases.filter((base) => roomAt(base, this.standing) === 0);
  }

  standingOf(power: Power): Flight[] {
    return this.standing.filter((flight) => flight.power === power);
  }

  /** S3: the base's controller, and then the others in turn order. */
  precedenceAt(base: string): Power[] {
    const { powers } = this.step.world;
    return distinct([...powers.filter((power) => power === this.plan.board.at(base).owner), ...powers]);
  }

  /** The power's aircraft that could rise for a choice, less those in `flights`. With no zone, it is to intercept. */
  idle({ power, base, zone }: Omit<Flight, 'force'>, flights: readonly Flight[] = this.standing): Force {
    const fighters = (): Piece[] =>
      ofType(this.step.defendersIn(base), 'fighter').filter((each) => each.power === power);
    const able = forceOfPieces(zone ? readyAircraft(this.plan, base, power) : fighters());
    const gone = sumOf(flights.filter((each) => each.power === power && each.base === base).map((each) => each.force));
    return only(
      mapValues(able, (count, unit) => Math.max(0, count - (gone[unit as Unit] ?? 0))),
      AIRCRAFT,
    );
  }

  /** Q4, Q5 */
  openTo(power: Power): OpenChoice[] {
    const { world, choices } = this.step;
    const isOpen = (verb: Sortie['verb'], base: string, zone?: string): boolean =>
      sizeOf(this.idle({ power, base, zone })) > 0 &&
      !choices.declines(verb, power) &&
      !choices.sorties(verb, power, base).some(({ to = zone }) => to === zone);
    const scrambles = this.threats.scrambleZones.flatMap((zone) =>
      this.bases
        .filter((base) => world.touches(base, zone) && !this.full.includes(base) && isOpen('scramble', base, zone))
        .map((base): OpenChoice => ({ verb: 'scramble', base, zone })),
    );
    const raids = this.threats.raids.filter((base) => isOpen('intercept', base));
    const strikes =
      power === world.kamikazePower && !choices.declines('kamikaze', power) ? this.threats.kamikazeZones : [];
    return [
      ...scrambles,
      ...raids.map((base): OpenChoice => ({ verb: 'intercept', base })),
      ...strikes.map((zone): OpenChoice => ({ verb: 'kamikaze', zone })),
    ];
  }

  /** S3, R2, Q6: all that fly, when these flights are added to the standing orders'. Scrambles come first, base by base. */
  withStanding(answered: readonly Flight[]): Flight[] {
    const wishes = [...this.wishes, ...answered.map((flight) => ({ ...flight, most: sizeOf(flight.force) }))];
    const scrambles = this.bases.flatMap((base) =>
      this.precedenceAt(base).flatMap((power) =>
        wishes.filter((wish) => wish.zone && wish.base === base && wish.power === power),
      ),
    );
    return this.granted([...scrambles, ...wishes.filter(({ zone }) => !zone)], []);
  }

  /** What is left of some wishes, one after another, once `earlier` flights have taken aircraft and places. */
  granted(wishes: readonly Wish[], earlier: readonly Flight[]): Flight[] {
    const flights = [...earlier];
    for (const { most, force: named, ...flight } of wishes) {
      const idle = this.idle(flight, flights);
      const able = named ? mapValues(idle, (count, unit) => Math.min(count, named[unit as Unit] ?? 0)) : idle;
      const force = fightersFirst(able, flight.zone ? Math.min(most, roomAt(flight.base, flights)) : most);
      if (sizeOf(force) > 0) flights.push({ ...flight, force });
    }
    return flights.slice(earlier.length);
  }

  private orderedScrambles(power: Power): Wish[] {
    const { world, choices } = this.step;
    return this.bases.flatMap((base) => {
      const zones = world.zonesBy(base).filter((zone) => this.threats.scrambleZones.includes(zone));
      const launches = orderedSorties(this.plan, choices.sorties('scramble', power, base), zones);
      return launches.map(([zone, most]) => ({ power, base, zone, most }));
    });
  }

  private orderedInterceptions(power: Power): Wish[] {
    return this.threats.raids.flatMap((base) => {
      const [order] = this.step.choices.sorties('intercept', power, base);
      const attackers = raidersIn(this.plan, base).length + menaces(this.plan, base);
      return order && attackers <= (order.atMost ?? attackers) ? [{ power, base, most: order.count }] : [];
    });
  }
}

/** S3 */
export function fightersFirst(force: Force, most: number): Force {
  return casualties(force, most, AIRCRAFT);
}

/** S1: the places at a base that these flights leave. */
export function roomAt(base: string, flights: readonly Flight[]): number {
  const scrambled = flights.filter((flight) => flight.zone && flight.base === base);
  return MOST_FROM_A_BASE - sum(scrambled.map(({ force }) => sizeOf(force)));
}
