/** T3, up to the treaty. */

import { phrase } from '../../../../../kit/index.ts';
import { Situation } from '../../../position/situation.ts';
import { after, inTurnAfter } from '../conditions.ts';
import { forTheGame } from '../durations.ts';
import type { Condition, EventCard } from '../hooks.ts';
import { russianCount, russianPrizes } from '../tracks.ts';
import { nationsIn } from '../troops.ts';

const COUNT_FOR_COMMAND = 3;
const SUM_FOR_FALL = 33;
const REVOLUTIONARY_RP = 1;

const hasRussiaLostGround: Condition = (situation) => {
  const [needed, now] = [COUNT_FOR_COMMAND, russianCount(situation)];
  return now >= needed ? undefined : phrase('paths-of-glory-events.needs-russian-count', { needed, now });
};

const isRussiaExhausted: Condition = (situation) => {
  const [needed, now] = [SUM_FOR_FALL, situation.combinedStatus + russianCount(situation)];
  return now >= needed ? undefined : phrase('paths-of-glory-events.needs-exhaustion', { needed, now });
};

const hasRussiaLostMore: Condition = (situation) => {
  // Until the Tsar falls there is no count to pass.
  if (!situation.wasPlayed('cp52')) return undefined;
  const [needed, now] = [situation.position.tsar_fell + 1, russianCount(situation)];
  const isWestLost = russianPrizes(situation).every(({ id, near_east }) => near_east || situation.controls('cp', id));
  return now >= needed || isWestLost ? undefined : phrase('paths-of-glory-events.needs-russian-gain', { needed, now });
};

const FALL_OF_THE_TSAR: EventCard = {
  id: 'cp52',
  rule: 'Z52',
  summary: phrase('paths-of-glory-events.fall-of-the-tsar'),
  conditions: [after('cp28'), isRussiaExhausted],
  onPlay(plan) {
    plan.position.tsar_fell = russianCount(plan);
    plan.scoreFor('cp52', plan.world.has('nation', 'ro') && plan.isNeutral('ro') ? 3 : 1);
  },
  lasts: forTheGame,
  traits: ['caucasus-shut'],
  activationCost(situation, { space, purpose }, cost) {
    const russians = nationsIn(situation, space).filter((nation) => nation === 'ru').length;
    return purpose === 'attack' ? cost + Math.max(0, russians - 1) : cost;
  },
  ifNeverPlayed: { vp: -2, cause: 'tsar' },
  // The count is read off the last position before the card.
  onUpgrade(draft, past) {
    let then: Situation = draft;
    for (const { position } of past.steps) {
      then = new Situation(draft.world, position);
      if (!then.wasPlayed('cp52')) break;
    }
    draft.position.tsar_fell = russianCount(then);
  },
};

const BOLSHEVIK_REVOLUTION: EventCard = {
  id: 'cp53',
  rule: 'Z53',
  summary: phrase('paths-of-glory-events.bolshevik-revolution'),
  conditions: [inTurnAfter('cp52'), hasRussiaLostMore],
  lasts: forTheGame,
  excuses: 'ru',
  onRpPhase(draft) {
    const excess = (draft.position.ap.rp.ru ?? 0) - REVOLUTIONARY_RP;
    if (excess > 0) draft.addRp('ap', 'ru', -excess, { card: 'cp53' });
  },
};

export const RUSSIAN_COLLAPSE: readonly EventCard[] = [
  {
    id: 'cp28',
    rule: 'Z28',
    summary: phrase('paths-of-glory-events.tsar-takes-command'),
    conditions: [hasRussiaLostGround],
  },
  FALL_OF_THE_TSAR,
  BOLSHEVIK_REVOLUTION,
];
