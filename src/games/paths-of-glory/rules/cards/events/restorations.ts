/** Events that bring reduced units back to full strength, and spend no pool. */

import { enforce, phrase, type Refusal, rankedBy, refusal } from '../../../../../kit/index.ts';
import type { Fighter } from '../../../position/action.ts';
import type { Situation } from '../../../position/situation.ts';
import { counterName } from '../../../world/phrases.ts';
import { isReduced } from '../../../world/pieces.ts';
import type { Plan } from '../../plan.ts';
import { pickReduced } from '../../stock.ts';
import { only } from '../conditions.ts';
import type { EventCard, EventChoice } from '../hooks.ts';
import { isOf, kindsInPlay, naming } from '../troops.ts';

const LANDWEHR_RP = 2;

function restore(plan: Plan, unit: Fighter): void {
  plan.chosen += plan.world.stepCost(unit.counter);
  plan.restore(unit);
}

function restoring(whyNot: (plan: Plan, unit: Fighter) => Refusal | undefined): EventChoice<'restore'> {
  return {
    verb: 'restore',
    follow(plan, { units }) {
      for (const unit of pickReduced(plan, units)) {
        enforce(whyNot(plan, unit));
        restore(plan, unit);
      }
    },
    options: (plan) =>
      kindsInPlay(plan, plan.active)
        .filter((unit) => isReduced(unit.counter) && !whyNot(plan, unit))
        .map((unit) => ({ verb: 'restore', units: naming(unit) })),
  };
}

function landwehrRefusal(plan: Plan, unit: Fighter): Refusal | undefined {
  const { counter, space } = unit;
  const values = { unit: counterName(counter), limit: LANDWEHR_RP };
  if (!isOf(plan, 'ge', unit)) return refusal('paths-of-glory-events.landwehr-germans', {}, 'Z5');
  if (plan.chosen + plan.world.stepCost(counter) > LANDWEHR_RP)
    return refusal('paths-of-glory-events.landwehr-spent', values, 'Z5');
  return plan.mendingRefusal(counter) ?? (space === 'reserve' ? undefined : plan.supplyRefusal(unit));
}

function isBerlinSafe(situation: Situation): boolean {
  return (
    situation.world.has('space', 'berlin') &&
    situation.controls('cp', 'berlin') &&
    situation.isSpaceSupplied('cp', 'berlin')
  );
}

function isInTaxiRange(situation: Situation, unit: Fighter): boolean {
  const { world } = situation;
  const isNear = unit.space === 'paris' || world.neighbours('paris').includes(unit.space);
  return isNear && isReduced(unit.counter) && world.isArmy(unit.counter) && isOf(situation, 'fr', unit);
}

/** The default first. */
function armiesInTaxiRange(situation: Situation): Fighter[] {
  const armies = kindsInPlay(situation, 'ap').filter((unit) => isInTaxiRange(situation, unit));
  return rankedBy(armies, ({ counter }) => -situation.world.rank(counter));
}

function taxiRefusal(plan: Plan, unit: Fighter): Refusal | undefined {
  const isLawful = plan.chosen === 0 && isInTaxiRange(plan, unit);
  return isLawful ? undefined : refusal('paths-of-glory-events.taxis-one-army', {}, 'P56');
}

export const RESTORATIONS: readonly EventCard[] = [
  {
    id: 'cp05',
    rule: 'Z5',
    summary: phrase('paths-of-glory-events.landwehr'),
    conditions: [only(isBerlinSafe, 'paths-of-glory-events.needs-berlin')],
    choice: restoring(landwehrRefusal),
  },
  {
    id: 'ap56',
    rule: 'P56',
    summary: phrase('paths-of-glory-events.paris-taxis'),
    conditions: [only((situation) => armiesInTaxiRange(situation).length > 0, 'paths-of-glory-events.needs-taxi-army')],
    choice: { ...restoring(taxiRefusal), otherwise: (plan) => restore(plan, armiesInTaxiRange(plan)[0] as Fighter) },
  },
];
