import { minus, phrase, placeName, refuse, sizeOf } from '../../../../kit/index.ts';
import { pickTravel, readVia, travelArrows, writeTravel } from '../../../axis-allies/index.ts';
import type { Move } from '../../rules/order.ts';
import { forceOfPieces, ofType, type Piece, without } from '../../rules/piece.ts';
import { bulk, travel } from '../../rules/plan/moves.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { troops } from '../../world/names.ts';
import { type Force, LAND } from '../../world/pieces.ts';
import { acceptClause, writeClause } from '../clauses.ts';
import { readForce, readTravel, restateTravel, writeGoods } from '../parts.ts';
import { moversOf } from '../reach.ts';
import type { Verb } from '../vocabulary.ts';

/** Sections M and K. */
export const move: Verb<'move'> = {
  words: { en: ['move', 'sail', 'fly', 'march'], ru: ['ход', 'переместить'], ko: ['이동'] },
  help: phrase('aa1940.help-move'),
  read(line) {
    const order = { verb: 'move', ...readTravel(line) } as const;
    if (!acceptClause(line, 'with')) return order;
    const cargo = acceptClause(line, 'none') ? {} : readForce(line);
    return { ...order, cargo, via: order.via ?? readVia(line) };
  },
  write: ({ cargo, ...order }, out) => [
    writeTravel(order, out),
    cargo && [writeClause(out, 'with'), writeGoods(out, cargo) || writeClause(out, 'none')],
  ],
  restate: ({ cargo, ...order }) =>
    phrase('aa1940.order-move', { way: restateTravel(order), cargo: cargo ? troops(cargo) : null }),
  check: (plan, order, line) => travel(plan, order, line, candidates(plan, order)),
  offer(turn, out) {
    const { plan } = turn;
    if (!plan) return [];
    return plan.board
      .spacesWhere(({ flying }) => flying)
      .map((place) => {
        const airborne = plan.freeIn(place).filter(({ flown }) => flown);
        const parts = [out.verb, ...pickTravel(out, place, moversOf(plan, turn, airborne))];
        return { title: phrase('aa1940.tap-land', { place: placeName(place) }), parts };
      });
  },
  offerAt(place, turn, out) {
    const { plan } = turn;
    const parts = [out.verb, ...pickTravel(out, place, plan ? moversOf(plan, turn, plan.freeIn(place)) : [])];
    return [{ title: phrase('axis-allies.tap-move'), parts, opens: true }];
  },
  arrows: travelArrows,
};

function candidates(plan: Plan, { cargo, units, from }: Move): Piece[] {
  const free = plan.freeIn(from);
  if (!cargo) return free;
  const asked = units === 'all' ? 'all' : units.find((request) => request.unit === 'transport')?.count;
  if (!asked) refuse('aa1940.with-needs-transport', {}, 'M11');
  const transports = ofType(free, 'transport');
  const laden = carrying(transports, cargo, asked === 'all' ? 1 : asked);
  if (!laden) refuse('aa1940.no-such-cargo', { place: placeName(from), force: troops(cargo) }, 'M11');
  return [...without(free, transports), ...laden];
}

/** The transports whose whole cargo is this; or else so many that together carry just this. */
function carrying(transports: readonly Piece[], cargo: Force, count: number): Piece[] | undefined {
  const fitsIn = (wanted: Force, transport: Piece): boolean =>
    LAND.every((unit) => ofType(transport.cargo, unit).length <= (wanted[unit] ?? 0));
  const alike = transports.filter((transport) => fitsIn(cargo, transport) && transport.cargo.length === sizeOf(cargo));
  if (alike.length >= count) return alike;
  const together: Piece[] = [];
  let wanted = cargo;
  for (const transport of transports.toSorted((a, b) => bulk(b.cargo) - bulk(a.cargo))) {
    if (together.length === count || !fitsIn(wanted, transport)) continue;
    together.push(transport);
    wanted = minus(wanted, forceOfPieces(transport.cargo));
  }
  return together.length === count && sizeOf(wanted) === 0 ? together : undefined;
}
