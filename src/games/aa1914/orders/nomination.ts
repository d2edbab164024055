import {
  type Verb as AnyVerb,
  enforce,
  type Offer,
  phrase,
  pickOne,
  type Refusal,
  seatName,
} from '../../../kit/index.ts';
import { type Out, placeParts, readOptionalPlace, standing, writeOptionalPlace } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Nomination } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import type { Power } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { readPower, restateRule } from './parts.ts';
import type { Cursor, Offering } from './vocabulary.ts';

type Name = Nomination['verb'];

/**
 * What `sponsor` and `award` share (D3, D4). Naming an ally is a standing order; naming an enemy is the mover's pick,
 * which lasts for one turn. `placeRefusal` says why the order could never apply in a place, and `isOpen` whether it is worth
 * offering there now.
 */
export function nomination<Own extends Name>(
  verb: Own,
  placeRefusal: (world: World, place: string) => Refusal | undefined,
  isOpen: (situation: Situation, place: string) => boolean,
): Omit<AnyVerb<Nomination<Own>, Cursor, Situation, Plan, Offering>, 'words' | 'help'> {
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
    offer: (turn, out) => [offerNomination(verb, turn, out)],
    offerAt: (place, turn, out) => (isOpen(turn.situation, place) ? [offerNomination(verb, turn, out, place)] : []),
  };
}

/** The mover may pick among its enemies too, for one place. */
function offerNomination(verb: Name, { situation: { world }, seat, plan }: Offering, out: Out, place?: string): Offer {
  const powers = plan && place ? world.powers : world.powersOf(world.sideOf(seat));
  const choices = powers.map((power) => ({ text: out.name('seat', power), label: seatName(power) }));
  const parts = [out.verb, pickOne(phrase('axis-allies.pick-power'), choices), ...placeParts(out, place)];
  return standing(phrase(`aa1914.tap-${verb}`, { isHere: place !== undefined }), parts);
}
