import { distinct, phrase, placeName, refuse } from '../../../../kit/index.ts';
import { type Fighter, spacesOf } from '../../position/position.ts';
import { activateFor, requireSuppliedUnits } from '../../rules/action/activation.ts';
import type { Ordered } from '../../rules/order.ts';
import type { Plan } from '../../rules/plan.ts';
import { requireOwnUnits, Stock, withoutArmysPlace } from '../../rules/stock.ts';
import { forceName } from '../../world/phrases.ts';
import { without } from '../../world/pieces.ts';
import { accepts, hasMore, readGoal, readLocatedUnits, readPlace, readPlaceAfter, startingAt } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateUnits, writeUnits, writeWord } from '../writing.ts';

/** C1 */
export const attack: Verb<'attack'> = {
  words: { en: ['attack'], ru: ['атака', 'атаковать'], ko: ['공격'] },
  help: phrase('paths-of-glory.help-attack'),
  read(line) {
    const target = readGoal(line);
    const first = readPlaceAfter(line, 'from');
    const from = first === undefined ? [] : [first];
    while (first && accepts(line, 'and') && hasMore(line)) from.push(readPlaceAfter(line, 'from') ?? readPlace(line));
    if (accepts(line, 'with')) {
      const units = startingAt(readLocatedUnits(line), from.length === 1 ? first : undefined);
      return { verb: 'attack', target, from: [], units };
    }
    if (!first) line.refuseNext(phrase('paths-of-glory.a-force'));
    return { verb: 'attack', target, from: distinct(from), units: [] };
  },
  write({ target, from, units }, out) {
    if (from.length > 0) return [out.verb, target, writeWord(out, 'from'), from.join(', ')];
    return [out.verb, target, writeWord(out, 'with'), writeUnits(out, units)];
  },
  restate({ verb, target, from, units }) {
    const values = { place: placeName(target), force: restateUnits(units), from: from.map(placeName) };
    return phrase('paths-of-glory.order-attack', { ...values, isFlank: verb === 'flank' });
  },
  check: planAttack,
};

/** Sets the attackers aside. The attack itself is judged once the moves are made. */
function planAttack(plan: Plan, order: Ordered<'attack'>, number: number): void {
  const { from, units } = order;
  // The answer to an `attack` question draws on spaces that are paid for already.
  const isPaidFor = plan.action.question?.kind === 'attack';
  const unpaid = [...from, ...units.map((ref) => ref.from)].find((space) => space && !plan.stock.free.has(space));
  if (isPaidFor && unpaid) refuse('paths-of-glory.not-activated', { place: placeName(unpaid) }, 'A8');
  const moving = from.find((space) => plan.activations.get(space)?.purpose === 'move');
  if (moving) activateFor(plan, 'attack', moving, number);

  const force = from.length > 0 ? from.flatMap((space) => forceIn(plan, space, isPaidFor)) : forceNamed(plan, order);
  plan.stock.take(force);
  for (const space of isPaidFor ? [] : spacesOf(force)) activateFor(plan, 'attack', space, number);
  plan.attacks.push({ number, order, force });
}

/** Every supplied unit of a space, none of which may have acted unless the rest will do. */
function forceIn(plan: Plan, space: string, willRestDo: boolean): Fighter[] {
  const supplied = requireSuppliedUnits(plan, space);
  const able = (plan.stock.free.get(space) ?? []).filter((counter) => supplied.includes(counter));
  const spent = without(supplied, able);
  if (able.length === 0 || (spent.length > 0 && !willRestDo)) {
    const there = forceName(plan.start.unitsIn(space));
    refuse('paths-of-glory.attacks-twice', { unit: forceName(spent), place: placeName(space), there }, 'C1');
  }
  return able.map((counter) => ({ space, counter }));
}

function forceNamed({ world, active, stock }: Plan, { target, units }: Ordered<'attack'>): Fighter[] {
  requireOwnUnits(world, active, units);
  const spent = ['paths-of-glory.attacks-twice', 'C1'] as const;
  const refs = units.map((ref) => withoutArmysPlace(world, ref));
  const locatedRefs = refs.filter((ref) => ref.from !== undefined || world.isArmy(ref.unit));
  const located = stock.pick(locatedRefs, spent);
  // A corps that is not located can only be one that is in reach.
  const inReach = [...stock.free].filter(([space]) => space === target || world.neighbours(target).includes(space));
  const near = new Stock(world, stock.whole, inReach);
  near.take(located);
  return [...located, ...near.pick(without(refs, locatedRefs), spent)];
}
