import { type Verb as AnyVerb, enforce, phrase, type Refusal, seatName } from '../../../kit/index.ts';
import { readOptionalPlace, writeOptionalPlace } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Nomination } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import type { Power } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { readPower, restateRule } from './parts.ts';
import type { Cursor } from './vocabulary.ts';

type Name = Nomination['verb'];

/**
 * What `sponsor` and `award` share (D3, D4). Naming an ally is a standing order; naming an enemy is the mover's pick,
 * which lasts for one turn. `placeRefusal` says why the order could never apply in a place.
 */
export function nomination<Own extends Name>(
  verb: Own,
  placeRefusal: (world: World, place: string) => Refusal | undefined,
): Omit<AnyVerb<Nomination<Own>, Cursor, Situation, Plan>, 'words' | 'help'> {
  const checkPlace = (world: World, { place }: Nomination): void =>
    enforce(place ? placeRefusal(world, place) : undefined);
  return {
    read(line) {
      line.acceptWord('to');
      return { verb, power: readPower(line), place: readOptionalPlace(line) };
    },
    write: ({ power, place }, out) => [out.verb, out.name('seat', power), writeOptionalPlace(out, place)],
    restate: ({ power, place }) =>
      restateRule(phrase(`aa1914.order-${verb as Name}`, { power: seatName(power) }), place),
    isStanding: ({ power }, { world }, seat) => world.sideOf(power) === world.sideOf(seat as Power),
    topics: () => [verb],
    stand({ world, position }, { order }) {
      checkPlace(world, order);
      return position;
    },
    check(plan, order, line) {
      checkPlace(plan.world, order);
      plan.picks.push({ ...order, line });
    },
  };
}
