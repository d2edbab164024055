import {
  type Choice,
  distinct,
  enforce,
  idsOf,
  type Offer,
  phrase,
  pickOne,
  refuse,
  sum,
  wordList,
} from '../../../../kit/index.ts';
import { spacesOf } from '../../position/action.ts';
import { railwayOf, redeploymentRefusal, transferOf } from '../../rules/action/redeployment.ts';
import type { Plan } from '../../rules/plan.ts';
import { quotaOfTransfer, useQuota } from '../../rules/quotas.ts';
import { locationName } from '../../world/phrases.ts';
import { type Counter, isBox } from '../../world/pieces.ts';
import { fighterChoice, placeChoice, spacesNamed } from '../offering.ts';
import { readTransfer } from '../parts.ts';
import type { Offering, Verb } from '../vocabulary.ts';
import type { Out } from '../writing.ts';
import { restateUnits, writeAfter, writeUnits } from '../writing.ts';

const ARMY_COST = 4;

/** D1 */
export const redeploy: Verb<'redeploy'> = {
  words: {
    en: wordList('redeploy, redeploys, sr, srs, strat, strategic redeployment, strategically redeploy, rail'),
    ru: wordList('перебросить, перебрасываю, переброска, сп'),
    ko: wordList('재배치, 전략이동, 전략 이동'),
  },
  help: phrase('paths-of-glory.help-redeploy'),
  read: (line) => ({ verb: 'redeploy', ...readTransfer(line) }),
  write: ({ units, to }, out) => [out.verb, writeUnits(out, units), writeAfter(out, 'to', to)],
  restate: ({ units, to }) =>
    phrase('paths-of-glory.order-redeploy', { force: restateUnits(units), place: locationName(to) }),
  check(plan, { units, to }, line) {
    const points = plan.play?.points ?? 0;
    const picked = plan.pickMovers(units, 'D1');
    plan.stock.take(picked);
    plan.spentSr += sum(picked.map(({ counter }) => costOf(plan, counter)));
    if (plan.spentSr > points) refuse('paths-of-glory.too-few-sr', { points, spent: plan.spentSr }, 'D1');
    for (const unit of picked) {
      enforce(redeploymentRefusal(plan, plan.start, unit, to));
      useQuota(plan, quotaOfTransfer(plan, transferOf(plan, unit, to)));
      plan.march('redeploy', [unit.counter], [unit.space, to]);
    }
    plan.traffic.push({ number: line, path: [...spacesOf(picked), to] });
  },
  offer: (turn, out) => offerTransfer('reserve', turn, out),
  offerAt: offerTransfer,
  arrows: ({ units, to }, situation) => (isBox(to) ? [] : spacesNamed(situation, units).map((space) => [space, to])),
};

function offerTransfer(space: string, { stage, plan }: Offering, out: Out): Offer[] {
  if (stage !== 'sr' || !plan) return [];
  const left = (plan.play?.points ?? 0) - plan.spentSr;
  const affordable = distinct(plan.stock.free.get(space) ?? []).filter((counter) => costOf(plan, counter) <= left);
  if (affordable.length === 0) return [];
  const withRoom = idsOf(plan.world.spaces).filter((id) => plan.isPassable(plan.active, id) && plan.roomIn(id) > 0);
  const goalsOf = (counter: Counter): Choice[] => {
    const unit = { space, counter };
    const hasRail = railwayOf(plan, unit);
    return ['reserve', ...withRoom]
      .filter((to) => !redeploymentRefusal(plan, plan.start, unit, to, hasRail))
      .map((to) => placeChoice(to, writeAfter(out, 'to', to)));
  };
  const choices = affordable.map((counter) => ({
    ...fighterChoice(out, { space, counter }, 'from'),
    next: [pickOne(phrase('kit.pick-place'), goalsOf(counter))],
  }));
  const title = phrase('paths-of-glory.tap-redeploy', { place: locationName(space) });
  return [{ title, parts: [out.verb, pickOne(phrase('kit.pick-units'), choices)] }];
}

function costOf({ world }: Plan, counter: Counter): number {
  return world.isArmy(counter) ? ARMY_COST : 1;
}
