import { distinct, phrase, pickOne, unitName, wordList } from '../../../../kit/index.ts';
import { placeArrival, placesFor } from '../../rules/action/arrivals.ts';
import { playCard } from '../../rules/action/card-play.ts';
import { Plan } from '../../rules/plan.ts';
import { locationName } from '../../world/phrases.ts';
import { without } from '../../world/pieces.ts';
import { placeChoice } from '../offering.ts';
import { readGoal, readUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateUnits, writeAfter, writeUnits } from '../writing.ts';

/** A5, A7 */
export const place: Verb<'place'> = {
  words: {
    en: wordList('place, places, put, deploy, arrives, arrive'),
    ru: wordList('разместить, размещаю, поставить, выставить'),
    ko: wordList('배치'),
  },
  help: phrase('paths-of-glory.help-place'),
  read: (line) => ({ verb: 'place', units: readUnits(line), to: readGoal(line, line.vocabulary.anywhere) }),
  write: ({ units, to }, out) => [out.verb, writeUnits(out, units), writeAfter(out, 'in', to)],
  restate: ({ units, to }) =>
    phrase('paths-of-glory.order-place', { force: restateUnits(units), place: locationName(to) }),
  check: (plan, { units, to }, line) => plan.tryParts(line, units, ({ unit }) => placeArrival(plan, unit, to)),
  offer({ plan, situation, draft }, out) {
    const card = plan?.play?.mode === 'event' ? plan.play.card : undefined;
    if (!plan || !card) return [];
    const placed = draft.flatMap(({ order }) => (order.verb === 'place' ? order.units.map(({ unit }) => unit) : []));
    const played = new Plan(situation, plan.readChoices);
    playCard(played, { card: card.id, mode: 'event' });
    return distinct(without(played.arriving, placed)).map((unit) => {
      const places = placesFor(played, card, unit).map((to) => placeChoice(to, writeAfter(out, 'in', to)));
      const title = phrase('paths-of-glory.tap-place', { unit: unitName(unit) });
      return { title, parts: [out.verb, unit, pickOne(phrase('kit.pick-place'), places)] };
    });
  },
};
