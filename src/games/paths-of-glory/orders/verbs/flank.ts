import { type Choice, phrase, pickOne, placeName, wordList } from '../../../../kit/index.ts';
import { type Fighter, spacesOf } from '../../position/action.ts';
import { effectsOf } from '../../rules/cards/combat/index.ts';
import { cardsForAttack } from '../../rules/combat/card-fit.ts';
import { flankRefusal } from '../../rules/combat/legality.ts';
import { muster } from '../../rules/combat/offensive.ts';
import { pickCards } from '../offering.ts';
import type { Offering, Verb } from '../vocabulary.ts';
import { writeWord } from '../writing.ts';
import { attack, partsOfAttack } from './attack.ts';
import { use } from './use.ts';

/** C8: an attack with a flank attempt. */
export const flank: Verb<'flank'> = {
  ...attack,
  words: {
    en: wordList('flank, flanks, flank attack, flank attacks, outflank'),
    ru: wordList('охват, охватить, фланговая атака'),
    ko: wordList('측면공격, 측면 공격'),
  },
  help: undefined,
  read: (line) => ({ ...attack.read(line), verb: 'flank' }),
  offerAt(place, turn, out) {
    const parts = partsOfAttack(place, turn, (target, force) => {
      const groups = subsetsOf(spacesOf(force)).filter((from) => from.length > 1);
      const choices = groups.flatMap((from): Choice[] => {
        const choice = { text: from.join(', '), label: from.map(placeName) };
        if (turn.allows({ verb: 'flank', target, from, units: [] })) return [choice];
        const cards = trenchBreakers(
          turn,
          target,
          force.filter(({ space }) => from.includes(space)),
        );
        return [{ ...choice, next: [use.words[turn.language][0] as string, pickCards(cards)] }];
      });
      return [writeWord(out, 'from'), pickOne(phrase('paths-of-glory.pick-spaces'), choices)];
    });
    return [{ title: phrase('paths-of-glory.tap-flank'), parts: [out.verb, ...parts], opens: true }];
  },
};

/** B2: the cards with which a force may flank a trench. One goes on the attack's own line, which is unlawful without it. */
function trenchBreakers({ plan, allows }: Offering, space: string, force: Fighter[]): string[] {
  if (!plan || flankRefusal(plan, force, space, ['no trench'])) return [];
  const cards = cardsForAttack(plan, muster(plan, { space, force, flank: true, choices: [] }));
  const breakers = cards.filter((id) => effectsOf(plan.world.card(id), true).includes('no trench'));
  return breakers.length > 0 && allows({ verb: 'attack', target: space, from: spacesOf(force), units: [] })
    ? breakers
    : [];
}

/** The fullest first. */
function subsetsOf([first, ...rest]: readonly string[]): string[][] {
  if (first === undefined) return [[]];
  const others = subsetsOf(rest);
  return [...others.map((subset) => [first, ...subset]), ...others];
}
