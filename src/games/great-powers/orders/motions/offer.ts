/** D1: the motions that a family may still table. */

import type { Offer, Phrase } from '../../../../kit/index.ts';
import { phrase, pickOne, pickSome, seatName } from '../../../../kit/index.ts';
import type { Motion } from '../../position/position.ts';
import { armyName } from '../../world/names.ts';
import { byArmy, byPlace, offerIfLawful, placeChoice } from '../offering.ts';
import type { Offering, Out } from '../vocabulary.ts';
import { LEVY_IN } from './write.ts';

const posts = byPlace((place, turn) =>
  (['army', 'governor'] as const).flatMap((type) =>
    nomination(turn, phrase(`great-powers.tap-${type}`), (family) => ({ by: turn.seat, type, place, family })),
  ),
);

const commands = byArmy((army, turn) => {
  const title = phrase('great-powers.tap-commander', { army: armyName(army) });
  return nomination(turn, title, (family) => ({ by: turn.seat, type: 'commander', army, family }));
});

export function offerMotions(turn: Offering, out: Out): Offer[] {
  const { seat: by, plan } = turn;
  const step = plan.tables.freedomStep;
  const freedom = [step, -step].flatMap((change) => {
    const title = phrase('great-powers.tap-freedom', { rises: change > 0, step });
    return whole(turn, title, { by, type: 'freedom', change });
  });
  const ruler = nomination(turn, phrase('great-powers.tap-ruler'), (family) => ({ by, type: 'ruler', family }));
  const all = [levies(turn, out), ...posts.offer(turn, out), ...commands.offer(turn, out), ...ruler, ...freedom];
  return all.map(asMotion);
}

export function offerMotionsAt(place: string, turn: Offering, out: Out): Offer[] {
  const levy = whole(turn, phrase('great-powers.tap-levy'), { by: turn.seat, type: 'levy', places: [place] });
  return [...levy, ...posts.offerAt(place, turn, out), ...commands.offerAt(place, turn, out)].map(asMotion);
}

function asMotion(offer: Offer): Offer {
  return { ...offer, group: phrase('great-powers.tap-propose') };
}

function whole(turn: Offering, title: Phrase, motion: Motion): Offer[] {
  return offerIfLawful(turn, { verb: 'propose', motion }, title);
}

/** A motion that lacks only its family. */
function nomination(turn: Offering, title: Phrase, motionFor: (family: string) => Motion): Offer[] {
  const nominees = turn.situation.world
    .familiesOf(turn.plan.power)
    .filter((family) => turn.allows({ verb: 'propose', motion: motionFor(family) }))
    .map((family) => ({ text: turn.write({ verb: 'propose', motion: motionFor(family) }), label: seatName(family) }));
  return nominees.length > 0 ? [{ title, parts: [pickOne(phrase('great-powers.pick-family'), nominees)] }] : [];
}

/** U9: one motion may name several provinces. */
function levies({ situation, seat: by, plan, allows }: Offering, out: Out): Offer {
  const places = situation
    .provincesOf(plan.power)
    .filter((place) => allows({ verb: 'propose', motion: { by, type: 'levy', places: [place] } }))
    .map((place) => placeChoice(place, out.place(place)));
  const parts = [out.verb, out.pick(LEVY_IN), pickSome(phrase('great-powers.pick-where'), places)];
  return { title: phrase('great-powers.tap-levy'), parts };
}
