import { endOf, enforce, phrase, placeName, type Route, refusal, refuse } from '../../../../kit/index.ts';
import { countersOf, spacesOf } from '../../position/position.ts';
import { planMarch } from '../../rules/action/activation.ts';
import { pathRefusal } from '../../rules/action/movement.ts';
import { counterOf } from '../../rules/order.ts';
import type { Plan } from '../../rules/plan.ts';
import { forceName } from '../../world/phrases.ts';
import type { Counter } from '../../world/pieces.ts';
import { readGoal, readOrigin, readPath, readUnits, startingAt } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateUnits, writeAfter } from '../writing.ts';

/** M1 */
export const move: Verb<'move'> = {
  words: { en: ['move'], ru: ['ход'], ko: ['이동'] },
  help: phrase('paths-of-glory.help-move'),
  read(line) {
    const units = startingAt(readUnits(line), readOrigin(line));
    return { verb: 'move', units, path: [readGoal(line), ...readPath(line)] };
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
};

function march(plan: Plan, units: readonly Counter[], path: Route, line: number): void {
  const end = endOf(path);
  const place = placeName(end);
  enforce(pathRefusal(plan, units, path));
  if (plan.attackingSpaces().includes(end)) refuse('paths-of-glory.stop-in-attack', { place }, 'M1');
  plan.march('move', units, path);
  plan.traffic.push({ number: line, path });
  const force = forceName(units.filter((counter) => !plan.isSupplied(counter, end)));
  if (force.length > 0) plan.warn(line, refusal('paths-of-glory.ends-unsupplied', { force, place }, 'S1'));
}
