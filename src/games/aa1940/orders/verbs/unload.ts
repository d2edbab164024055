import { enforce, minus, phrase, placeName, type Refusal, refusal, refuse, sizeOf } from '../../../../kit/index.ts';
import {
  lackingIn,
  pickTravel,
  readJourney,
  refusalAt,
  travelArrows,
  unitsWanted,
  writeTravel,
} from '../../../axis-allies/index.ts';
import { TACTICS } from '../../rules/order.ts';
import { forceOfPieces, ofType, type Piece } from '../../rules/piece.ts';
import { bulk } from '../../rules/plan/moves.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { type Berths, checkBeach, disembark, isBeach, mayBoard } from '../../rules/plan/transports.ts';
import { troops } from '../../world/names.ts';
import { type Force, LAND, type Unit } from '../../world/pieces.ts';
import { readUnits, restateTravel } from '../parts.ts';
import { partiesOf } from '../reach.ts';
import type { Verb } from '../vocabulary.ts';

/** M11, M12, K2 */
export const unload: Verb<'unload'> = {
  words: { en: ['unload'], ru: ['высадить', 'выгрузить'], ko: ['하역'] },
  read: (line) => ({ verb: 'unload', units: readUnits(line), ...readJourney(line) }),
  write: writeTravel,
  restate: (order) => phrase('aa1940.order-unload', { way: restateTravel(order) }),
  check(plan, { units, from: zone, to }, line) {
    plan.world.checkZone(zone, 'M11');
    const transports = ofType(plan.pieces.friendly(zone), 'transport');
    const mayLeave = (transport: Piece): Piece[] =>
      aboard(plan, transport).filter((piece) => !unloadingRefusal(transport, piece, to));
    const offered = forceOfPieces(transports.flatMap(mayLeave));
    // M2: "all" leaves the AA guns out of an assault.
    const guns = units === 'all' && plan.board.isCombatStep ? { 'aa-gun': offered['aa-gun'] } : {};
    const wanted = minus<Unit>(unitsWanted(units, offered), guns);
    const lacking = lackingIn(offered, wanted);
    if (lacking.length > 0 || sizeOf(wanted) === 0) {
      for (const transport of transports) {
        const held = aboard(plan, transport).filter((piece) => lacking.length === 0 || lacking.includes(piece.unit));
        for (const piece of held) enforce(unloadingRefusal(transport, piece, to));
      }
      refuse('aa1940.not-aboard', { zone: placeName(zone), force: troops(offered) }, 'M11');
    }
    const berths = fewestTransports(transports, mayLeave, wanted);
    checkBeach(plan, zone, to, [...berths.keys()]);
    disembark(plan, line, berths, [zone, to]);
  },
  offerAt(zone, { plan }, out) {
    if (!plan?.world.isSea(zone)) return [];
    const transports = ofType(plan.pieces.friendly(zone), 'transport');
    const cargo = transports.flatMap((transport) => aboard(plan, transport)).filter(({ unit }) => mayBoard(plan, unit));
    const parties = partiesOf(cargo, ({ unit }) => {
      const mayLand = (to: string): boolean =>
        transports.some((each) => ofType(aboard(plan, each), unit).some((piece) => !unloadingRefusal(each, piece, to)));
      const beaches = plan.world.territoriesBy(zone).filter((to) => isBeach(plan, zone, to) && mayLand(to));
      return beaches.map((to) => ({ to }));
    });
    return [
      {
        title: phrase('axis-allies.tap-unload'),
        parts: [out.verb, ...pickTravel(out, zone, parties)],
        opens: plan.board.isCombatStep,
        opensVerbs: TACTICS,
      },
    ];
  },
  arrows: travelArrows,
};

function aboard(plan: Plan, transport: Piece): Piece[] {
  return transport.cargo.filter((piece) => piece.power === plan.mover && !piece.landsIn);
}

function unloadingRefusal(transport: Piece, passenger: Piece, to: string): Refusal | undefined {
  if (transport.spent) return refusalAt('aa1940.transport-spent', transport.place, 'K1');
  if (transport.landsIn && transport.landsIn !== to) return refusalAt('aa1940.one-beach', transport.landsIn, 'M11');
  const isJustAboard = passenger.boardedOn !== undefined && transport.power !== passenger.power;
  return isJustAboard ? refusal('aa1940.friends-transport-waits', {}, 'M12') : undefined;
}

/** Transports that are unloading anyway go first, then those that give most, then those that it empties. */
function fewestTransports(transports: readonly Piece[], mayLeave: (transport: Piece) => Piece[], asked: Force): Berths {
  const berths: Berths = new Map();
  const unused = new Set(transports);
  for (let wanted = asked; sizeOf(wanted) > 0; ) {
    const holds = [...unused].map((transport) => {
      const given = LAND.flatMap((unit) => ofType(mayLeave(transport), unit).slice(0, wanted[unit] ?? 0));
      const justLoaded = given.filter((piece) => piece.boardedOn !== undefined).length;
      const isOpen = Number(transport.landsIn !== undefined);
      return { transport, given, justLoaded, isOpen, kept: transport.cargo.length - given.length };
    });
    const [best] = holds
      .filter((hold) => hold.given.length > 0)
      .sort(
        (a, b) =>
          b.isOpen - a.isOpen ||
          bulk(b.given) - bulk(a.given) ||
          b.justLoaded - a.justLoaded ||
          a.kept - b.kept ||
          a.transport.range - b.transport.range,
      );
    if (!best) break;
    for (const piece of best.given) berths.set(piece, best.transport);
    unused.delete(best.transport);
    wanted = minus(wanted, forceOfPieces(best.given));
  }
  return berths;
}
