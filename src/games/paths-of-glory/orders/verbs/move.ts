import {
  type Choice,
  distinct,
  endOf,
  enforce,
  lineOf,
  phrase,
  pickOne,
  placeName,
  type Route,
  refuse,
  shortestRoutes,
  wordList,
} from '../../../../kit/index.ts';
import { countersOf, spacesOf } from '../../position/action.ts';
import { planMarch } from '../../rules/action/activation.ts';
import { pathRefusal } from '../../rules/action/movement.ts';
import { counterOf } from '../../rules/order.ts';
import type { Plan } from '../../rules/plan.ts';
import { quotaOfMarch, useQuota } from '../../rules/quotas.ts';
import type { Counter } from '../../world/pieces.ts';
import { freeIn, pickFighters, placeChoice, spacesNamed } from '../offering.ts';
import { readGoal, readOrigin, readPath, readUnits, startingAt } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import type { Out } from '../writing.ts';
import { restateUnits, writeAfter } from '../writing.ts';

/** M1 */
export const move: Verb<'move'> = {
  words: {
    en: wordList('move, moves, moved, moving, movement, march, marches, go, goes, send, shift, mv'),
    ru: wordList('ход, переместить, перемещаю, двигать, двигаю, идёт, идут, отправить'),
    ko: wordList('이동, 진군'),
  },
  help: phrase('paths-of-glory.help-move'),
  read(line) {
    const units = startingAt(readUnits(line), readOrigin(line));
    const path = readPath(line);
    return { verb: 'move', units, path: path.length > 0 ? path : [readGoal(line)] };
  },
  write: ({ units, path }, out) => [
    [out.verb, units.map(counterOf).join(', '), writeAfter(out, 'from', units[0]?.from)],
    path.map((space) => writeAfter(out, 'to', space)),
  ],
  restate: ({ units, path }) =>
    phrase('paths-of-glory.order-move', { force: restateUnits(units), path: path.map(placeName) }),
  check(plan, { units, path }, line) {
    const movers = plan.pickMovers(units, 'M1');
    const from = spacesOf(movers);
    if (from.length > 1) refuse('paths-of-glory.move-scattered', { where: from.map(placeName) }, 'M1');
    planMarch(plan, movers, line, () => march(plan, countersOf(movers), [...from, ...path], line));
  },
  offerAt(place, turn, out) {
    const movers = turn.stage === 'ops' ? freeIn(turn, place, 'move') : [];
    const ways = turn.plan && movers.length > 0 ? waysFor(turn.plan, place, countersOf(movers), out) : [];
    const parts = [
      pickFighters(out, movers),
      lineOf(writeAfter(out, 'from', place)),
      pickOne(phrase('kit.pick-place'), ways),
    ];
    return [{ title: phrase('paths-of-glory.tap-move'), parts: [out.verb, ...parts] }];
  },
  arrows: ({ units, path }, situation) => spacesNamed(situation, units).map((space) => [space, ...path]),
};

function march(plan: Plan, units: readonly Counter[], path: Route, line: number): void {
  const end = endOf(path);
  const place = placeName(end);
  enforce(pathRefusal(plan, units, path));
  if (plan.attackingSpaces().includes(end)) refuse('paths-of-glory.stop-in-attack', { place }, 'M1');
  useQuota(plan, quotaOfMarch(path));
  plan.march('move', units, path);
  plan.traffic.push({ number: line, path });
}

/** The shortest path to each space, with the units that can take it. */
function waysFor(plan: Plan, from: string, counters: readonly Counter[], out: Out): Choice[] {
  const { world, active } = plan;
  const pathsOf = (counter: Counter): Route[] => {
    const exits = (last: string): readonly string[] =>
      last !== from && plan.isUnbesiegedEnemyFort(active, last) ? [] : world.neighbours(last);
    const mayEnter = (last: string, next: string): boolean =>
      plan.mayStep(counter, last, next) && !plan.hasEnemy(active, next);
    return [...shortestRoutes({ from, range: world.factors(counter).movement, exits, mayEnter }).values()].slice(1);
  };
  const paths = new Map(
    distinct(counters)
      .flatMap(pathsOf)
      .map((path) => [path.join(), path]),
  );
  return [...paths.values()].flatMap((path) => {
    const end = endOf(path);
    const able = counters.filter((counter) => !pathRefusal(plan, [counter], path));
    const isTooFew =
      plan.isUnbesiegedEnemyFort(active, end) && !world.areBesiegers(end, [...plan.unitsIn(end), ...able]);
    if (isTooFew || plan.roomIn(end) === 0 || plan.attackingSpaces().includes(end)) return [];
    const text = path.slice(1).map((space) => writeAfter(out, 'to', space));
    return [{ ...placeChoice(end, text), for: able, most: quotaOfMarch(path) ? 1 : plan.roomIn(end) }];
  });
}
