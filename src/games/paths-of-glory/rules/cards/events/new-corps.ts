/** Events that bring corps, and are no reinforcements for A5. */

import { phrase, placeName, refuse } from '../../../../../kit/index.ts';
import type { Situation } from '../../../position/situation.ts';
import type { Draft } from '../../draft.ts';
import { setUp } from '../../entry.ts';
import { refTo } from '../../order.ts';
import type { Plan } from '../../plan.ts';
import { only } from '../conditions.ts';
import type { EventCard, EventChoice } from '../hooks.ts';
import { isOf, takeAway } from '../troops.ts';

const CAVALRY = 'cavc';
const CAVALRY_CORPS = 2;
const POLISH_CORPS = 3;

function raise(draft: Draft, count: number, unit: string, place: string): void {
  for (let raised = 0; raised < count; raised += 1) setUp(draft, unit, place);
}

/** By id, so the default comes first. */
function stables(situation: Situation): string[] {
  const { world } = situation;
  const isLawful = (space: string): boolean =>
    world.space(space).nation === 'ru' &&
    !world.space(space).near_east &&
    situation.roomIn(space) >= CAVALRY_CORPS &&
    situation.suppliedIn(space).some((counter) => world.isArmy(counter) && isOf(situation, 'ru', { counter, space }));
  return situation.spacesHeldBy('ap').filter(isLawful).sort();
}

function sendCavalry(plan: Plan, space: string): void {
  plan.chosen += 1;
  raise(plan, CAVALRY_CORPS, CAVALRY, space);
}

const CAVALRY_SPACE: EventChoice<'place'> = {
  verb: 'place',
  follow(plan, { units, to }) {
    const isCavalry = units.length > 0 && units.length <= CAVALRY_CORPS && units.every(({ unit }) => unit === CAVALRY);
    if (!isCavalry || plan.chosen > 0) refuse('paths-of-glory-events.cavalry-together', {}, 'P57');
    const where = stables(plan);
    if (!where.includes(to)) refuse('paths-of-glory-events.bad-stable', { where: where.map(placeName) }, 'P57');
    sendCavalry(plan, to);
  },
  otherwise: (plan) => sendCavalry(plan, stables(plan)[0] as string),
  options: (plan) =>
    plan.chosen > 0 ? [] : stables(plan).map((to) => ({ verb: 'place', units: [refTo(CAVALRY)], to })),
};

const RUSSIAN_CAVALRY: EventCard = {
  id: 'ap57',
  rule: 'P57',
  summary: phrase('paths-of-glory-events.russian-cavalry'),
  conditions: [only((situation) => stables(situation).length > 0, 'paths-of-glory-events.needs-stables')],
  choice: CAVALRY_SPACE,
};

const CZECH_LEGION: EventCard = {
  id: 'ap60',
  rule: 'P60',
  summary: phrase('paths-of-glory-events.czech-legion'),
  onPlay(plan) {
    setUp(plan, 'czl', 'reserve');
    if (plan.position.cp.eliminated.includes('ahc'))
      takeAway(plan, 'ap60', { counter: 'ahc', space: 'eliminated' }, 'removed');
  },
};

const POLISH_RESTORATION: EventCard = {
  id: 'cp59',
  rule: 'Z59',
  summary: phrase('paths-of-glory-events.polish-restoration'),
  conditions: [
    only(
      (situation) => situation.world.has('space', 'warsaw') && situation.controls('cp', 'warsaw'),
      'paths-of-glory-events.needs-warsaw',
    ),
  ],
  vp: -1,
  onPlay: (plan) => raise(plan, POLISH_CORPS, 'plc', 'reserve'),
};

export const NEW_CORPS: readonly EventCard[] = [RUSSIAN_CAVALRY, CZECH_LEGION, POLISH_RESTORATION];
