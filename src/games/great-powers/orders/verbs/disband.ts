import { minus, phrase, refuse } from '../../../../kit/index.ts';
import { armyName, troops } from '../../world/names.ts';
import { type Force, UNITS } from '../../world/pieces.ts';
import { byArmy, pickUnits } from '../offering.ts';
import { isPlace, takeArmy, takeUnits, writeArmy, writeUnits } from '../parts.ts';
import type { Plan } from '../plan.ts';
import type { Verb } from '../vocabulary.ts';

/** R4 */
export const disband: Verb<'disband'> = {
  words: { en: ['disband'], ru: ['распустить', 'распусти', 'распустите', 'распускаю'], ko: ['해산'] },
  stage: 'actions',
  read(line) {
    const units = takeUnits(line);
    if (units) return { verb: 'disband', army: takeArmy(line), units };
    // Losing an army by a slip would be costly, so "disband from rome-1" and "disband units in Latium" are refused.
    const saysArmy = line.left.some((term) => term.kind === 'keyword' && term.id === 'army');
    const isPartial = line.left.some((term) => term.role !== 'none' && !(saysArmy && isPlace(term)));
    return isPartial ? line.lack(phrase('great-powers.some-units')) : { verb: 'disband', army: takeArmy(line) };
  },
  write(order, out) {
    const army = writeArmy(out, order.army);
    if (!order.units) return [out.verb, army];
    const units = writeUnits(out, order.units);
    return [out.verb, out.pick({ en: `${units} from ${army}`, ru: `${units} из ${army}`, ko: `${army}에서 ${units}` })];
  },
  restate: ({ army, units }) =>
    phrase('great-powers.order-disband', { army: armyName(army), units: units && troops(units) }),
  check(plan, { army, units }, line) {
    plan.checkCommands(army, 'R4');
    if (units) planPart(plan, army, units, line);
    else plan.claim(line, phrase('great-powers.claim-disband', { army: armyName(army) }));
  },
  ...byArmy((army, turn, out) => {
    const whole = { verb: 'disband', army } as const;
    if (!turn.allows(whole)) return [];
    const left = turn.plan.disbanded.get(army)?.left ?? turn.situation.army(army).units;
    const units = pickUnits(out, left, (some) => turn.allows({ ...whole, units: some }));
    const name = writeArmy(out, army);
    const parts = out.pick({ en: [units, `from ${name}`], ru: [units, `из ${name}`], ko: [`${name}에서`, units] });
    const values = { army: armyName(army) };
    return [
      { title: phrase('great-powers.tap-disband-units', values), parts: [out.verb, ...parts] },
      { title: phrase('great-powers.tap-disband', values), parts: [turn.write(whole)] },
    ];
  }),
};

function planPart(plan: Plan, army: string, units: Force, line: number): void {
  const present: Force = plan.now.army(army).units;
  const { lines, left } = plan.disbanded.get(army) ?? { lines: [], left: present };
  if (UNITS.some((unit) => (units[unit] ?? 0) > (left[unit] ?? 0))) {
    const values = { army: armyName(army), units: troops(present), lines, left: troops(left) };
    refuse('great-powers.too-few-units', values, 'R4');
  }
  if (units.guard) plan.claimGuard(line, 'leaves', 'joins');
  plan.disbanded.set(army, { lines: [...lines, line], left: minus(left, units) });
}
