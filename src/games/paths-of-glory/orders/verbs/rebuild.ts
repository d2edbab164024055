import { enforce, phrase, refuse, unitName } from '../../../../kit/index.ts';
import { choosePlace, placesForRebuilding } from '../../rules/action/arrivals.ts';
import { counterOf } from '../../rules/order.ts';
import type { Plan } from '../../rules/plan.ts';
import { requireOwnUnits } from '../../rules/stock.ts';
import { locationName } from '../../world/phrases.ts';
import { type Counter, isReduced, unitId } from '../../world/pieces.ts';
import { hasMore, readGoal, readUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateUnits, writeAfter, writeUnits } from '../writing.ts';

/** E6 */
export const rebuild: Verb<'rebuild'> = {
  words: { en: ['rebuild'], ru: ['воссоздать'], ko: ['재건'] },
  read(line) {
    const units = readUnits(line);
    return { verb: 'rebuild', units, to: hasMore(line) ? readGoal(line, line.vocabulary.anywhere) : undefined };
  },
  write: ({ units, to }, out) => [out.verb, writeUnits(out, units), writeAfter(out, 'in', to)],
  restate: ({ units, to }) =>
    phrase('paths-of-glory.order-rebuild', { force: restateUnits(units), place: to && locationName(to) }),
  check(plan, { units, to }) {
    requireOwnUnits(plan.world, plan.active, units);
    for (const ref of units) rebuildUnit(plan, counterOf(ref), to);
  },
};

function rebuildUnit(plan: Plan, counter: Counter, wanted: string | undefined): void {
  const id = unitId(counter);
  const steps = isReduced(counter) ? 1 : 2;
  const whyNot = plan.camp.removed.includes(id) ? 'removed-for-good' : 'not-eliminated';
  if (!plan.camp.eliminated.includes(id)) refuse(`paths-of-glory.${whyNot}`, { unit: unitName(id) }, 'L6');
  enforce(plan.spendingRefusal(counter, steps));
  const place = choosePlace(counter, placesForRebuilding(plan, counter), wanted, 'E6');
  plan.spend(counter, steps);
  plan.exhume(counter, 'eliminated');
  plan.enter(counter, place);
  plan.tell({ kind: 'replaced', side: plan.active, how: 'rebuild', counter, place });
}
