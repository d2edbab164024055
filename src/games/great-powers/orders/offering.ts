/** How the verbs' offers put places, armies, units and motions. */

import type { Blank, Choice, Offer, Phrase, Written } from '../../../kit/index.ts';
import { groupBy, lineOf, phrase, pickCounts, pickOne, placeName, unitName } from '../../../kit/index.ts';
import type { Order } from '../rules/order.ts';
import { agendaItem } from '../rules/politics/motions.ts';
import { type Force, UNITS } from '../world/pieces.ts';
import type { Offering, Out } from './vocabulary.ts';

/** After any count. */
const COUNTED = {
  militia: { en: 'militia', ru: 'ополченца', ko: '민병' },
  mercenary: { en: 'merc', ru: 'наёмника', ko: '용병' },
  guard: { en: 'guard', ru: 'гвардию', ko: '친위대' },
};

/** The offers for one place or army. */
type OffersFor = (id: string, turn: Offering, out: Out) => Offer[];

interface Offerer {
  offer(turn: Offering, out: Out): Offer[];
  offerAt: OffersFor;
}

/** An order with no blank, if it is lawful. */
export function offerIfLawful(turn: Offering, order: Order, title: Phrase): Offer[] {
  return turn.allows(order) ? [{ title, parts: [turn.write(order)] }] : [];
}

/** What a tap on a place offers is in the list as well, where the places that it fits light up. */
export function byPlace(offerAt: OffersFor): Offerer {
  const offer = (turn: Offering, out: Out): Offer[] => {
    const { provinces, seas } = turn.situation.world;
    const all = [...provinces, ...seas].flatMap((place) =>
      offerAt(place, turn, out).map((each) => ({ ...each, place })),
    );
    return [...groupBy(all, ({ title }) => JSON.stringify(title)).values()].map((alike) => {
      const places = alike.map(({ place, parts }) => ({ ...placeChoice(place, ''), next: parts }));
      return { title: alike[0].title, parts: [pickOne(phrase('great-powers.pick-where'), places)] };
    });
  };
  return { offer, offerAt };
}

/** For each army of the family's power: in the list, and where it stands. */
export function byArmy(offersFor: OffersFor): Offerer {
  const armiesOf = ({ situation, plan }: Offering): string[] => situation.armiesOf(plan.power);
  return {
    offer: (turn, out) => armiesOf(turn).flatMap((army) => offersFor(army, turn, out)),
    offerAt: (place, turn, out) =>
      armiesOf(turn)
        .filter((army) => turn.situation.army(army).at === place)
        .flatMap((army) => offersFor(army, turn, out)),
  };
}

/** Under each motion of the council, in words. */
export function byMotion({ situation, plan }: Offering, offersFor: (number: number) => Offer[]): Offer[] {
  return situation.power(plan.power).motions.flatMap((motion, index) => {
    return offersFor(index + 1).map((offer) => ({ ...offer, group: agendaItem(motion, index + 1) }));
  });
}

export function placeChoice(place: string, text: Written): Choice {
  return { text: lineOf(text), label: placeName(place), place };
}

/** Up to so many of each, less the kinds of which not even one would be lawful. */
export function pickUnits(out: Out, most: Force, allows: (units: Force) => boolean): Blank {
  const items = UNITS.filter((unit) => allows({ [unit]: 1 })).map((unit) => {
    return { text: out.pick(COUNTED[unit]), label: unitName(unit), most: most[unit] ?? 0 };
  });
  return pickCounts(phrase('kit.pick-units'), items);
}
