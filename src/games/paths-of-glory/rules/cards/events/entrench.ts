import { phrase, placeName, refuse } from '../../../../../kit/index.ts';
import { SIDES } from '../../../world/pieces.ts';
import type { Plan } from '../../plan.ts';
import { forTheGame } from '../durations.ts';
import type { EventCard, EventChoice } from '../hooks.ts';

/** By id, so the default comes first. */
function sites(plan: Plan): string[] {
  const isLawful = (space: string): boolean =>
    SIDES.every((side) => plan.trenchOf(side, space) === 0) &&
    plan.suppliedIn(space).some((counter) => plan.world.isArmy(counter));
  return plan.chosen > 0 ? [] : plan.spacesHeldBy(plan.active).filter(isLawful).sort();
}

function dig(plan: Plan, space: string): void {
  plan.chosen += 1;
  plan.change(space, { trench: { [plan.active]: 1 } });
  plan.tell({ kind: 'entrenched', side: plan.active, space });
}

function firstTrench(rule: string): EventChoice<'place'> {
  return {
    verb: 'place',
    follow(plan, { isTrench, to }) {
      if (!isTrench || plan.chosen > 0) refuse('paths-of-glory-events.one-trench', {}, rule);
      const where = sites(plan);
      if (!where.includes(to)) refuse('paths-of-glory-events.bad-trench', { where: where.map(placeName) }, rule);
      dig(plan, to);
    },
    otherwise(plan) {
      const [first] = sites(plan);
      if (first) dig(plan, first);
    },
    options: (plan) => sites(plan).map((to) => ({ verb: 'place', units: [], isTrench: true, to })),
  };
}

function entrench(id: string, rule: string): EventCard {
  const summary = phrase('paths-of-glory-events.entrench');
  return { id, rule, summary, traits: ['entrenching'], lasts: forTheGame, choice: firstTrench(rule) };
}

export const ENTRENCH: readonly EventCard[] = [entrench('ap12', 'P12'), entrench('cp06', 'Z6')];
