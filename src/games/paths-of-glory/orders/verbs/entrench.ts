import { enforce, phrase, wordList } from '../../../../kit/index.ts';
import { type Fighter, spacesOf } from '../../position/action.ts';
import { planMarch } from '../../rules/action/activation.ts';
import { diggingRefusal } from '../../rules/action/movement.ts';
import { refTo } from '../../rules/order.ts';
import { freeIn, pickFighters } from '../offering.ts';
import { readLocatedUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateUnits, writeUnits } from '../writing.ts';

/** M5 */
export const entrench: Verb<'entrench'> = {
  words: {
    en: wordList('entrench, entrenches, dig, digs, dig in, digs in, trench'),
    ru: wordList('окопаться, окапываюсь, окапывается, окопать'),
    ko: wordList('참호구축, 참호 구축'),
  },
  read: (line) => ({ verb: 'entrench', units: readLocatedUnits(line, 'at') }),
  write: ({ units }, out) => [out.verb, writeUnits(out, units, 'in')],
  restate: ({ units }) => phrase('paths-of-glory.order-entrench', { force: restateUnits(units) }),
  check(plan, { units }, line) {
    const armies = plan.pickMovers(units, 'M1');
    const dig = (army: Fighter): void => {
      enforce(diggingRefusal(plan, army, spacesOf(plan.diggers).includes(army.space)));
      plan.diggers.push(army);
    };
    planMarch(plan, armies, line, () => plan.tryParts(line, armies, dig));
  },
  offerAt(place, turn, out) {
    const movers = turn.stage === 'ops' ? freeIn(turn, place, 'move') : [];
    const armies = movers.filter((army) => turn.allows({ verb: 'entrench', units: [refTo(army.counter)] }));
    return [
      { title: phrase('paths-of-glory.tap-entrench'), parts: [out.verb, pickFighters(out, armies, undefined, 1)] },
    ];
  },
};
