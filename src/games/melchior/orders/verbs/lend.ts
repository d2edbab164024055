import {
  type Blank,
  holderName,
  phrase,
  pickCounts,
  pickOne,
  refuse,
  sizeOf,
  unitName,
} from '../../../../kit/index.ts';
import type { OrderWith } from '../../rules/order.ts';
import { formationName } from '../../rules/order.ts';
import type { Action } from '../../rules/turn/turn.ts';
import { addAll } from '../../world/counts.ts';
import { armyKey, MOST_ARMIES } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import { checkUnits } from '../conditions.ts';
import { armyGroup, partsOf, unitItem } from '../offering.ts';
import { canBe } from '../reading/tokens.ts';
import { conjugated, type Out, type Verb } from '../vocabulary.ts';
import { sentence, writeCounts, writeFormation } from '../writing.ts';

type Lend = OrderWith<'lend'>;

/** H4. */
export const lend: Verb<'lend'> = {
  words: conjugated('lend', 'одолжить, одалживать', '대여'),
  cues: ['give', 'transfer', 'mercenaries'],
  fits(line) {
    const namesTaker = line.named('nation').some((term) => !canBe(term, 'place'));
    return line.says('lend') || (line.says('give', 'transfer') && line.has('unit') && namesTaker);
  },
  read(line) {
    const [army, theirArmy] = line.fromAndTo(line.takeArmies());
    return { verb: 'lend', units: line.takeCounts('unit'), army, nation: line.takeOne('nation'), theirArmy };
  },
  write({ units, army, nation, theirArmy }, out) {
    const armies = [writeFormation(out, 'from', { army }), writeFormation(out, 'to', { army: theirArmy })];
    return sentence(out, [writeCounts(out, 'unit', units), armies, `(${out.name('holder', nation)})`]);
  },
  restate: ({ units, army, nation, theirArmy }, { world }) =>
    phrase('melchior.said-lend', { units: world.listed(units), army, nation: holderName(nation), theirArmy }),
  plan: (itinerary, order) => itinerary.change(order, -sizeOf(order.units)),
  check(action, order) {
    const { turn, nation } = action;
    checkLoan(action, order);
    turn.use(nation, 'lent', sizeOf(order.units));
    turn.dismiss(nation, armyKey(nation, order.army), order.units);
    if (!turn.isTrial) deliver(action, order);
  },
  offerAt: (place, turn, out) =>
    turn.armiesAt(place).map((army) => {
      const { situation, seat } = turn;
      const { world } = situation;
      const held = situation.army(armyKey(seat, army)).units;
      const loan = (unit: string, nation: string): Lend => ({
        verb: 'lend',
        units: { [unit]: 1 },
        army,
        nation,
        theirArmy: 1,
      });
      const takers = world.seats.filter((nation) => Object.keys(held).some((unit) => turn.allows(loan(unit, nation))));
      const items = Object.keys(held).flatMap((unit) =>
        takers.slice(0, 1).map((nation) => unitItem(out, unit, turn.timesAllowed(loan(unit, nation), Infinity))),
      );
      const blanks = [
        pickCounts(phrase('kit.pick-units'), items),
        writeFormation(out, 'from', { army }),
        ...pickTaker(out, takers),
      ];
      return { title: phrase('melchior.tap-lend'), group: armyGroup(army), parts: partsOf(sentence(out, blanks)) };
    }),
};

function mercenaryLike(world: World, unit: string): string | undefined {
  return world.mercenaries.find((mercenary) => world.unit(mercenary).like === unit);
}

function checkLoan({ turn, nation }: Action, { units, army, nation: other, theirArmy }: Lend): void {
  const { world } = turn;
  const { at, units: held } = turn.ownArmy(nation, army);
  const limit = turn.nation(nation).lendLimit;
  if (turn.used(nation, 'lent') + sizeOf(units) > limit) refuse('melchior.lend-limit', { limit }, 'H4');
  if (world.isSea(at)) refuse('melchior.army-at-sea', { army }, 'H4');
  const isNeighbour = turn.provincesOwned(nation).some((province) => turn.bordersLandOf(other, province));
  if (other === nation || !isNeighbour) refuse('melchior.lend-far', { nation: holderName(other) }, 'H4');
  const unlendable = Object.keys(units).find((unit) => mercenaryLike(world, unit) === undefined);
  if (unlendable) refuse('melchior.lend-type', { unit: unitName(unlendable) }, 'H4');
  checkUnits(world, { army }, held, units);
  // One answer for both faults, so that a loan can't be used to count another nation's armies (N4).
  const isAccepted = turn.hasOrdered(other, (order) => order.verb === 'accept' && order.nation === nation);
  const isThere = turn.isTrial || turn.position.armies[armyKey(other, theirArmy)]?.at === at;
  if (!isAccepted || !isThere) refuse('melchior.lend-unmet', { nation: holderName(other), army: theirArmy }, 'H4');
}

function deliver({ turn, nation }: Action, { units: lent, nation: other, theirArmy: army }: Lend): void {
  const { world } = turn;
  const units = Object.fromEntries(Object.entries(lent).map(([unit, count]) => [mercenaryLike(world, unit), count]));
  addAll(turn.army(armyKey(other, army)).units, units);
  turn.record({ type: 'gained', nation: other, units });
  turn.notify(other, phrase('melchior.note-lent', { nation: holderName(nation), units: world.listed(units), army }));
}

/** Every slot is offered, since another nation's armies are secret (N4). */
function pickTaker(out: Out, takers: readonly string[]): Blank[] {
  const slots = Array.from({ length: MOST_ARMIES }, (_, index) => ({ army: index + 1 }));
  const armies = slots.map((army) => ({ text: writeFormation(out, 'to', army), label: formationName(army) }));
  const nations = takers.map((nation) => ({ text: `(${out.name('holder', nation)})`, label: holderName(nation) }));
  return [pickOne(phrase('melchior.pick-their-army'), armies), pickOne(phrase('melchior.pick-whom'), nations)];
}
