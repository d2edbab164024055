/** How the verbs' offers put units, spaces and cards as choices. */

import type { Blank, Choice, Written } from '../../../kit/index.ts';
import { distinct, lineOf, phrase, pickSome, sum } from '../../../kit/index.ts';
import type { Fighter, Role } from '../position/action.ts';
import type { Situation } from '../position/situation.ts';
import { priceIn } from '../rules/action/activation.ts';
import { hasVerb, refTo, type Units, type VerbName } from '../rules/order.ts';
import type { Purpose } from '../rules/plan.ts';
import { cardName, locationName } from '../world/phrases.ts';
import { isBox, type Side, unitId } from '../world/pieces.ts';
import type { Offering } from './vocabulary.ts';
import { type Out, restateUnits, writeUnits } from './writing.ts';

export function roleOf({ active }: Situation, side: Side): Role {
  return side === active ? 'attack' : 'defend';
}

/** A8: the supplied units of a space that have yet to act, if it is activated so or the OPS left would pay for that. */
export function freeIn({ plan, stage }: Offering, space: string, purpose: Purpose): Fighter[] {
  const free = plan?.stock.free.get(space) ?? [];
  if (!plan || free.length === 0) return [];
  const left = plan.action.ops - sum([...plan.activations.values()].map(({ cost }) => cost));
  const activation = plan.activations.get(space);
  const isPaid = activation
    ? activation.purpose === purpose
    : stage === 'attack' || priceIn(plan, space, purpose).cost <= left;
  const supplied = isPaid ? plan.start.suppliedIn(space) : [];
  return free.filter((counter) => supplied.includes(counter)).map((counter) => ({ space, counter }));
}

/** With `word`, the text says where the unit stands. */
export function fighterChoice(out: Out, { space, counter }: Fighter, word?: 'from' | 'in'): Choice {
  const units = [refTo(counter, word && space)];
  return { text: writeUnits(out, units, word), label: restateUnits(units) };
}

export function pickFighters(out: Out, fighters: readonly Fighter[], word?: 'from', most?: number): Blank {
  return pickSome(
    phrase('kit.pick-units'),
    fighters.map((fighter) => fighterChoice(out, fighter, word)),
    most,
  );
}

export function placeChoice(id: string, text: Written): Choice {
  return { text: lineOf(text), label: locationName(id), place: isBox(id) ? undefined : id };
}

/** Whether the seat's units in a space stand next to the enemy's. */
export function isInLine({ situation, seat }: Offering, space: string): boolean {
  return situation.occupant(space) === seat && situation.facesEnemy(seat, space);
}

/** Whether the draft has made this choice already, for the combat that the next line would belong to. */
export function hasChosen({ draft }: Offering, ...verbs: readonly VerbName[]): boolean {
  const orders = draft.map(({ order }) => order);
  const since = orders.slice(orders.findLastIndex((order) => hasVerb(order, 'attack', 'flank')) + 1);
  return since.some((order) => hasVerb(order, ...verbs));
}

export function pickCards(cards: readonly string[]): Blank {
  return pickSome(
    phrase('paths-of-glory.pick-cards'),
    cards.toSorted().map((id) => ({ text: id, label: cardName(id) })),
  );
}

/** Where the units that an order names stand, as far as that is plain. */
export function spacesNamed(situation: Situation, units: Units): string[] {
  const held = situation.spacesHeldBy(situation.active);
  const spaces = units.flatMap(({ unit, from }) => {
    const found = from ? [from] : held.filter((space) => situation.unitsIn(space).map(unitId).includes(unit));
    return found.length === 1 ? found : [];
  });
  return distinct(spaces).filter((space) => !isBox(space));
}
