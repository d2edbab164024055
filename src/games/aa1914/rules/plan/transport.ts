import { endOf } from '../../../../kit/index.ts';
import { type Aboard, unitsAboard } from '../../../axis-allies/index.ts';
import type { Situation } from '../../position/situation.ts';
import { type Piece, type Power, TROOPS } from '../../world/pieces.ts';

export interface Passenger extends Aboard<Power, Piece> {
  /** For a unit that boards this turn. `step` is the index in the transport's route of the zone where it does. */
  readonly boarding?: { readonly line: number; readonly from: string; readonly step: number };
  landingLine?: number;
}

/** One transport, followed through a turn. */
export class Transport {
  /** The line that sends it into each zone after the first. */
  readonly sailingLines: number[] = [];
  /** T2: the one territory that it unloads into, which ends its turn. */
  landsIn?: string;
  /** A `garrison` line keeps it where it is. */
  stays = false;

  constructor(
    readonly owner: Power,
    /** Every zone that it is in this turn, first to last. */
    readonly route: string[],
    public cargo: Passenger[],
  ) {}

  /** Where the lines read so far leave it. */
  get zone(): string {
    return endOf(this.route);
  }

  get stepsTaken(): number {
    return this.route.length - 1;
  }

  /** V1, T2: it moves once a turn, but may pause on the way to load. */
  get maySail(): boolean {
    if (this.landsIn !== undefined || this.stays) return false;
    return this.stepsTaken === 0 || this.cargo.some((passenger) => passenger.boarding?.step === this.stepsTaken);
  }

  /** Sends it along a route that starts where it is. */
  sail(route: readonly string[], line: number): void {
    for (const zone of route.slice(1)) {
      this.route.push(zone);
      this.sailingLines.push(line);
    }
  }
}

export function transportsOnBoard(situation: Situation): Transport[] {
  const { world } = situation;
  const transports: Transport[] = [];
  for (const { id: zone } of world.zones) {
    const { units, cargo: cargoes } = situation.at(zone);
    if (!Object.values(units).some((fleet) => fleet.transport)) continue;
    for (const owner of world.holdersOf(units)) {
      const loads = cargoes.filter((cargo) => cargo.transport === owner);
      for (let index = 0; index < (units[owner]?.transport ?? 0); index += 1) {
        const load = loads[index];
        const cargo = load ? unitsAboard<Power, Piece>(load.units, world.powers, TROOPS) : [];
        transports.push(new Transport(owner, [zone], cargo));
      }
    }
  }
  return transports;
}
