import {
  type Choice,
  endOf,
  groupBy,
  lineOf,
  phrase,
  pickOne,
  placeName,
  refuse,
  wordList,
} from '../../../../kit/index.ts';
import { type Combat, countersOf } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { evadersIn } from '../../rules/combat/evasion.ts';
import { retreatPaths } from '../../rules/combat/retreat-paths.ts';
import { counterOf } from '../../rules/order.ts';
import { fightersNamed } from '../../rules/stock.ts';
import { type Counter, without } from '../../world/pieces.ts';
import { hasChosen, isInLine, pickFighters } from '../offering.ts';
import { isAtUnits, readOrigin, readPath, readUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { type Out, restateChoice, restateUnits, writeAfter, writeUnits } from '../writing.ts';

/** R3, Q6 */
export const retreat: Verb<'retreat'> = {
  words: {
    en: wordList('retreat, retreats'),
    ru: wordList('отступить, отступаю, отступает, отступают'),
    ko: wordList('후퇴'),
  },
  help: phrase('paths-of-glory.help-retreat'),
  read(line) {
    const units = isAtUnits(line) ? readUnits(line) : [];
    const [place, path] = [readOrigin(line), readPath(line)];
    return path.length <= 2 ? { verb: 'retreat', units, place, path } : refuse('paths-of-glory.retreat-too-long', {});
  },
  write: ({ units, place, path }, out) => [
    [out.verb, writeUnits(out, units), writeAfter(out, 'from', place)],
    path.map((space) => writeAfter(out, 'to', space)),
  ],
  restate({ units, place, path }) {
    const values = { force: restateUnits(units), path: path.map(placeName) };
    return restateChoice(phrase('paths-of-glory.order-retreat', values), place);
  },
  topics: ({ units }) => [`retreat ${units.map(counterOf).sort()}`],
  offer(turn, out) {
    const { stage, situation, draft, ahead } = turn;
    if ((stage !== 'retreat' && !ahead.includes('retreat')) || hasChosen(turn, 'hold')) return [];
    const isEvading = draft.some(({ order }) => order.verb === 'evade' && !order.isDeclined);
    // Ahead of the dice, the longest retreat is planned for: a shorter one takes its first space.
    const combat = { ...situation.combat, retreat: situation.combat.retreat || (isEvading ? 1 : 2) };
    const fleeing = isEvading ? evadersIn(situation, combat) : combat.defend.fighters;
    const named = draft.flatMap(({ order }) => (order.verb === 'retreat' ? order.units : []));
    const left = without(fleeing, fightersNamed(situation.world, named, fleeing));
    const ways = waysBack(situation, combat, countersOf(left), out);
    const parts = [out.verb, pickFighters(out, left), pickOne(phrase('kit.pick-place'), ways)];
    const isNow = stage === 'retreat' || isEvading;
    return [
      { title: phrase(isNow ? 'paths-of-glory.tap-retreat' : 'paths-of-glory-combat.tap-retreat-if-beaten'), parts },
    ];
  },
  offerAt(place, turn, out) {
    if (!turn.mayStand || !isInLine(turn, place)) return [];
    const ways = waysBack(turn.situation, { space: place, retreat: 2 }, turn.situation.unitsIn(place), out);
    const parts = [
      out.verb,
      lineOf(writeAfter(out, 'from', place)),
      pickOne(
        phrase('kit.pick-place'),
        ways.map(({ text, label, place }) => ({ text, label, place })),
      ),
    ];
    return [{ title: phrase('paths-of-glory-combat.tap-retreat-if-beaten'), parts }];
  },
  arrows: ({ place, path }, { position }) => {
    const from = place ?? position.action?.combat?.space;
    return from && path.length > 0 ? [[from, ...path]] : [];
  },
};

/** Each lawful path, with the units that can take it. */
function waysBack(
  situation: Situation,
  from: Pick<Combat, 'space' | 'retreat'>,
  counters: readonly Counter[],
  out: Out,
): Choice[] {
  const ways = counters.flatMap((counter) => retreatPaths(situation, from, counter).map((path) => ({ counter, path })));
  const whole = ways.filter(({ path }) => path.length === from.retreat);
  return [...groupBy(whole, ({ path }) => path.join()).values()].map((alike) => {
    const [{ path }] = alike;
    const text = lineOf(path.map((space) => writeAfter(out, 'to', space)));
    const able = alike.map(({ counter }) => counter);
    return { text, label: path.map(placeName), place: endOf(path), for: able, most: situation.roomIn(endOf(path)) };
  });
}
