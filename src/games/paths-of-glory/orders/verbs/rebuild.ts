import { distinct, enforce, phrase, pickOne, refuse, unitName, wordList } from '../../../../kit/index.ts';
import { choosePlace, placesForRebuilding } from '../../rules/action/arrivals.ts';
import { counterOf } from '../../rules/order.ts';
import type { Plan } from '../../rules/plan.ts';
import { requireOwnUnits } from '../../rules/stock.ts';
import { forceName, locationName } from '../../world/phrases.ts';
import { type Counter, isReduced, reduced, unitId } from '../../world/pieces.ts';
import { placeChoice } from '../offering.ts';
import { hasMore, readGoal, readUnits, withClosingStep } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateUnits, writeAfter, writeUnits } from '../writing.ts';

/** E6 */
export const rebuild: Verb<'rebuild'> = {
  words: {
    en: wordList(
      'rebuild, rebuilds, recreate, re create, recreates, bring back, comes back, come back, comes back from the dead pile, returns, resurrect, build, return',
    ),
    ru: wordList('воссоздать, воссоздаю, вернуть'),
    ko: wordList('재건, 재편성'),
  },
  read(line) {
    const units = readUnits(line);
    const early = withClosingStep(line, units);
    const to = hasMore(line) ? readGoal(line, line.vocabulary.anywhere) : undefined;
    return { verb: 'rebuild', units: withClosingStep(line, early), to };
  },
  write: ({ units, to }, out) => [out.verb, writeUnits(out, units), writeAfter(out, 'in', to)],
  restate: ({ units, to }) =>
    phrase('paths-of-glory.order-rebuild', { force: restateUnits(units), place: to && locationName(to) }),
  check(plan, { units, to }) {
    requireOwnUnits(plan.world, plan.active, units);
    for (const ref of units) rebuildUnit(plan, counterOf(ref), to);
  },
  offer({ stage, plan }, out) {
    if (stage !== 'replace' || !plan) return [];
    const counters = distinct(plan.camp.eliminated).flatMap((id) => [reduced(id), id]);
    const affordable = counters.filter((counter) => !plan.spendingRefusal(counter, isReduced(counter) ? 1 : 2));
    const choices = affordable.map((counter) => {
      const places = placesForRebuilding(plan, counter).map((to) => placeChoice(to, writeAfter(out, 'in', to)));
      return { text: counter, label: forceName([counter]), next: [pickOne(phrase('kit.pick-place'), places)] };
    });
    return [
      { title: phrase('paths-of-glory.tap-rebuild'), parts: [out.verb, pickOne(phrase('kit.pick-units'), choices)] },
    ];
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
