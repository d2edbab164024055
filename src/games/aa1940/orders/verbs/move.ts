import { phrase, placeName } from '../../../../kit/index.ts';
import {
  carrying,
  pickTravel,
  readCargo,
  readItinerary,
  readMovers,
  readVia,
  travelArrows,
  writeCargo,
  writeTravel,
} from '../../../axis-allies/index.ts';
import { type Move, TACTICS } from '../../rules/order.ts';
import { forceOfPieces, ofType, type Piece, without } from '../../rules/piece.ts';
import { bulk, travel } from '../../rules/plan/moves.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { draw } from '../../rules/plan/stock.ts';
import { troops } from '../../world/names.ts';
import { readForce, readUnits, restateTravel } from '../parts.ts';
import { moversOf } from '../reach.ts';
import type { Verb } from '../vocabulary.ts';

/** Sections M and K. */
export const move: Verb<'move'> = {
  words: { en: ['move', 'sail', 'fly', 'march'], ru: ['ход', 'переместить'], ko: ['이동'] },
  help: phrase('aa1940.help-move'),
  read(line) {
    const order = { verb: 'move', ...readMovers(line, () => readUnits(line)), ...readItinerary(line) } as const;
    const cargo = readCargo(line, () => readForce(line));
    return cargo ? { ...order, cargo, via: order.via ?? readVia(line) } : order;
  },
  write: (order, out) => [writeTravel(order, out), writeCargo(out, order.cargo)],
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
    const pieces = plan?.freeIn(place) ?? [];
    if (!plan || pieces.length === 0) return [];
    const parts = [out.verb, ...pickTravel(out, place, moversOf(plan, turn, pieces))];
    // A battle may be told how to go, and a transport may sail on or unload.
    const opensVerbs = [
      ...(plan.board.isCombatStep ? TACTICS : []),
      ...(ofType(pieces, 'transport').length > 0 ? ['move', 'unload'] : []),
    ];
    return [{ title: phrase('axis-allies.tap-move'), parts, opens: opensVerbs.length > 0, opensVerbs }];
  },
  arrows: travelArrows,
};

function candidates(plan: Plan, { cargo, units, but = [], from }: Move): Piece[] {
  const there = plan.freeIn(from);
  const free = without(
    there,
    draw(plan, from, there, but, () => undefined),
  );
  if (!cargo) return free;
  const transports = ofType(free, 'transport').sort((a, b) => bulk(b.cargo) - bulk(a.cargo));
  const laden = carrying(transports, (each) => forceOfPieces(each.cargo), { units, from, cargo }, 'M11');
  return [...without(free, transports), ...laden];
}
