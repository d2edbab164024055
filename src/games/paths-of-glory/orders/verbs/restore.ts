import { enforce, phrase } from '../../../../kit/index.ts';
import { requireOwnUnits, Stock } from '../../rules/stock.ts';
import { isReduced, unitId } from '../../world/pieces.ts';
import { readLocatedUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateUnits, writeUnits } from '../writing.ts';

/** E6 */
export const restore: Verb<'restore'> = {
  words: { en: ['restore'], ru: ['пополнить'], ko: ['회복'] },
  help: phrase('paths-of-glory.help-replace'),
  read: (line) => ({ verb: 'restore', units: readLocatedUnits(line, 'at', line.vocabulary.anywhere) }),
  write: ({ units }, out) => [out.verb, writeUnits(out, units, 'in')],
  restate: ({ units }) => phrase('paths-of-glory.order-restore', { force: restateUnits(units) }),
  check(plan, { units }) {
    const { world, active: side } = plan;
    requireOwnUnits(world, side, units);
    const whole = plan.unitsInPlay(side);
    const worn = [...whole].map(([place, counters]) => [place, counters.filter(isReduced)] as const);
    const wanted = units.map((ref) => ({ ...ref, reduced: true }));
    for (const unit of new Stock(world, whole, worn).pick(wanted, ['paths-of-glory.not-reduced', 'E6'])) {
      const { counter, space: place } = unit;
      enforce(plan.spendingRefusal(counter, 1));
      if (place !== 'reserve') enforce(plan.supplyRefusal(unit));
      plan.spend(counter, 1);
      plan.flip(counter, place);
      plan.tell({ kind: 'replaced', side, how: 'restore', counter: unitId(counter), place });
    }
  },
};
