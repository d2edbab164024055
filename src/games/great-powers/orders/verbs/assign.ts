import { phrase, placeName, plus, refuse } from '../../../../kit/index.ts';
import { canReinforce, checkOwnArmy } from '../../rules/holdings.ts';
import { armyName, troops } from '../../world/names.ts';
import type { Force } from '../../world/pieces.ts';
import { byArmy, pickUnits } from '../offering.ts';
import { takeArmy, takeUnits, writeArmy, writeUnits } from '../parts.ts';
import type { Plan } from '../plan.ts';
import type { Verb } from '../vocabulary.ts';

/** R1, R2, U4 */
export const assign: Verb<'assign'> = {
  words: { en: ['assign'], ru: ['назначить', 'назначь', 'назначьте', 'назначаю'], ko: ['배치'] },
  stage: 'actions',
  read(line) {
    if (line.left.some((term) => term.role === 'from')) refuse('great-powers.assign-from', {});
    const units = takeUnits(line) ?? line.lack(phrase('great-powers.some-units'));
    return { verb: 'assign', units, army: takeArmy(line) };
  },
  write(order, out) {
    const [units, army] = [writeUnits(out, order.units), writeArmy(out, order.army)];
    return [out.verb, out.pick({ en: `${units} to ${army}`, ru: `${units} в ${army}`, ko: `${army}에 ${units}` })];
  },
  restate: ({ army, units }) => phrase('great-powers.order-assign', { army: armyName(army), units: troops(units) }),
  check(plan, { army, units }, line) {
    const { now, power } = plan;
    checkOwnArmy(now, power, army, 'R1');
    if (units.militia) plan.checkRules('R1');
    if (units.mercenary) plan.checkCommands(army, 'R1');
    if (units.guard) {
      plan.checkCommands(army, 'U4');
      plan.checkHasGuard();
      if (units.guard > 1) refuse('great-powers.has-guard', {}, 'U4');
    }
    if (!canReinforce(now, army)) {
      refuse('great-powers.out-of-reach', { army: armyName(army), place: placeName(now.army(army).at) }, 'R2');
    }
    if (units.guard) plan.claimGuard(line, 'joins');
    plan.assigned = plus(plan.assigned, units);
  },
  ...byArmy((army, { plan, allows }, out) => {
    const units = pickUnits(out, waitingFor(plan, army), (some) => allows({ verb: 'assign', army, units: some }));
    const name = writeArmy(out, army);
    const parts = out.pick({ en: [units, `to ${name}`], ru: [units, `в ${name}`], ko: [`${name}에`, units] });
    return [{ title: phrase('great-powers.tap-assign', { army: armyName(army) }), parts: [out.verb, ...parts] }];
  }),
};

/** What is left to assign. */
function waitingFor({ now, family, power, assigned }: Plan, army: string): Force {
  return {
    militia: now.power(power).levies - (assigned.militia ?? 0),
    mercenary: now.family(family).hired - (assigned.mercenary ?? 0),
    guard: now.guardPost(family) === army ? 0 : 1,
  };
}
