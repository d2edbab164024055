import { enforce, phrase, refuse, sum } from '../../../../kit/index.ts';
import { spacesOf } from '../../position/position.ts';
import { redeploymentRefusal } from '../../rules/action/redeployment.ts';
import { locationName } from '../../world/phrases.ts';
import { readTransfer } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateUnits, writeAfter, writeUnits } from '../writing.ts';

const ARMY_COST = 4;

/** D1 */
export const redeploy: Verb<'redeploy'> = {
  words: { en: ['redeploy'], ru: ['перебросить'], ko: ['재배치'] },
  help: phrase('paths-of-glory.help-redeploy'),
  read: (line) => ({ verb: 'redeploy', ...readTransfer(line) }),
  write: ({ units, to }, out) => [out.verb, writeUnits(out, units), writeAfter(out, 'to', to)],
  restate: ({ units, to }) =>
    phrase('paths-of-glory.order-redeploy', { force: restateUnits(units), place: locationName(to) }),
  check(plan, { units, to }, line) {
    const points = plan.play?.points ?? 0;
    const picked = plan.pickMovers(units, 'D1');
    plan.stock.take(picked);
    plan.spentSr += sum(picked.map(({ counter }) => (plan.world.isArmy(counter) ? ARMY_COST : 1)));
    if (plan.spentSr > points) refuse('paths-of-glory.too-few-sr', { points, spent: plan.spentSr }, 'D1');
    for (const unit of picked) {
      enforce(redeploymentRefusal(plan, plan.start, unit, to));
      plan.march('redeploy', [unit.counter], [unit.space, to]);
    }
    plan.traffic.push({ number: line, path: [...spacesOf(picked), to] });
  },
};
