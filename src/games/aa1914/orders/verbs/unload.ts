import {
  enforce,
  groupBy,
  minus,
  phrase,
  placeName,
  type Refusal,
  refusal,
  refuse,
  sizeOf,
} from '../../../../kit/index.ts';
import {
  lackingIn,
  type Party,
  pickTravel,
  readJourney,
  refusalAt,
  travelArrows,
  unitsWanted,
  writeTravel,
} from '../../../axis-allies/index.ts';
import { checkCoast } from '../../rules/plan/boarding.ts';
import { type Plan, unitsOf } from '../../rules/plan/plan.ts';
import type { Passenger, Transport } from '../../rules/plan/transport.ts';
import { troops } from '../../world/names.ts';
import type { Force, Piece } from '../../world/pieces.ts';
import { readUnits, restatePickup } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** T2, T4 */
export const unload: Verb<'unload'> = {
  words: { en: ['unload'], ru: ['высадить', 'выгрузить'], ko: ['하역'] },
  help: phrase('aa1914.help-unload'),
  read: (line) => ({ verb: 'unload', units: readUnits(line), ...readJourney(line) }),
  write: writeTravel,
  restate: (order) => phrase('aa1914.order-unload', { load: restatePickup(order), to: placeName(order.to) }),
  check(plan, { units, from: zone, to }, line) {
    const { start, mover } = plan;
    enforce(start.isolationRefusal(mover));
    checkCoast(plan, zone, to);
    enforce(start.entryRefusal(mover, to));

    const holds: Hold[] = [];
    const detained: { unit: Piece; reason: Refusal }[] = [];
    for (const transport of plan.transports.filter((each) => each.zone === zone)) {
      const passengers: Passenger[] = [];
      const own = transport.cargo.filter((each) => each.power === mover && each.landingLine === undefined);
      for (const passenger of own) {
        const reason = landingRefusal(plan, transport, passenger, to);
        if (reason) detained.push({ unit: passenger.unit, reason });
        else passengers.push(passenger);
      }
      if (passengers.length > 0) holds.push({ transport, passengers });
    }

    const free = unitsOf(holds.flatMap((hold) => hold.passengers));
    const wanted = unitsWanted<Piece>(units, free);
    const lacking = lackingIn(free, wanted);
    if (lacking.length > 0 || sizeOf(wanted) === 0) {
      enforce(detained.find(({ unit }) => units === 'all' || lacking.includes(unit))?.reason);
      const code = sizeOf(free) > 0 ? 'aa1914.not-aboard' : 'aa1914.nothing-aboard';
      refuse(code, { zone: placeName(zone), aboard: troops(free) }, 'T2');
    }
    disembark(plan, holds, wanted, line, to);
    plan.orderLanding(zone, to);
  },
  offerAt(zone, { plan }, out) {
    const parts = [out.verb, ...pickTravel(out, zone, plan ? cargoIn(plan, zone) : [])];
    return [{ title: phrase('axis-allies.tap-unload'), parts, opens: true }];
  },
  arrows: travelArrows,
};

/** The mover's cargo in a zone, with the beaches that each kind could land on. */
function cargoIn(plan: Plan, zone: string): Party[] {
  const { world, start, mover } = plan;
  const aboard = plan.transports
    .filter((transport) => transport.zone === zone)
    .flatMap((transport) => transport.cargo.map((passenger) => ({ transport, passenger })))
    .filter(({ passenger }) => passenger.power === mover && passenger.landingLine === undefined);
  return [...groupBy(aboard, ({ passenger }) => passenger.unit)].map(([unit, alike]) => {
    const isOpen = (to: string): boolean =>
      !start.entryRefusal(mover, to) &&
      alike.some(({ transport, passenger }) => !landingRefusal(plan, transport, passenger, to));
    const beaches = world.territoriesBy(zone).filter(isOpen);
    return { unit, count: alike.length, ways: beaches.map((to) => ({ to })) };
  });
}

/** What one transport could land. */
interface Hold {
  readonly transport: Transport;
  readonly passengers: readonly Passenger[];
}

function landingRefusal(plan: Plan, transport: Transport, passenger: Passenger, to: string): Refusal | undefined {
  const { start, mover } = plan;
  const { landsIn, owner } = transport;
  if (landsIn !== undefined && landsIn !== to) return refusalAt('aa1914.one-beach-only', landsIn, 'T2');
  if (!passenger.boarding) return undefined;
  if (owner !== mover) return refusal('aa1914.ally-sails-first', {}, 'T4');
  return passenger.unit === 'fighter' ? undefined : start.withdrawalRefusal(mover, passenger.boarding.from, to);
}

/** Ties as few transports to this territory as it can, so that the others may still land elsewhere. */
function disembark(plan: Plan, holds: readonly Hold[], units: Force, line: number, to: string): void {
  const price = (hold: Hold): number => plan.world.cargoPrice(hold.passengers);
  const dearestFirst = holds.toSorted((a, b) => price(b) - price(a));
  let wanted = units;
  const isWantedWhole = ({ passengers }: Hold): boolean => {
    const aboard = unitsOf(passengers.filter((each) => each.landingLine === undefined));
    return lackingIn(wanted, aboard).length === 0;
  };
  const isTiedAlready = ({ transport }: Hold): boolean => transport.landsIn === to;
  for (const suits of [isTiedAlready, isWantedWhole, (): boolean => true]) {
    for (const hold of dearestFirst) {
      for (const passenger of suits(hold) ? hold.passengers : []) {
        if (passenger.landingLine !== undefined || !wanted[passenger.unit]) continue;
        wanted = minus(wanted, unitsOf([passenger]));
        passenger.landingLine = line;
        hold.transport.landsIn = to;
      }
    }
  }
}
