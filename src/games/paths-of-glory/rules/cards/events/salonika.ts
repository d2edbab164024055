import { enforce, phrase, placeName, type Refusal, refusal, refuse } from '../../../../../kit/index.ts';
import type { Fighter } from '../../../position/action.ts';
import type { Situation } from '../../../position/situation.ts';
import { unitId } from '../../../world/pieces.ts';
import { isVacant, setUpForces } from '../../entry.ts';
import type { Plan } from '../../plan.ts';
import { quotaOfTransfer, type Transfer, transferRefusal, useQuota } from '../../quotas.ts';
import { only } from '../conditions.ts';
import type { EventCard, EventChoice } from '../hooks.ts';
import { isOf, kindsInPlay, naming } from '../troops.ts';

const PORT = 'salonika';
const EXPEDITION: readonly string[] = ['brc', 'frc'];

function voyageOf(unit: Fighter): Transfer {
  return { ...unit, to: PORT, isOverland: () => false };
}

function sailingRefusal(situation: Situation, unit: Fighter): Refusal | undefined {
  const { counter, space } = unit;
  const isAtQuay = space === 'reserve' || (space !== PORT && situation.portsFor(counter).includes(space));
  if (!EXPEDITION.includes(unitId(counter)) || !isAtQuay)
    return refusal('paths-of-glory-events.salonika-corps', {}, 'P30');
  if (situation.roomIn(PORT) === 0) return refusal('paths-of-glory-events.salonika-full', {}, 'P30');
  const stuck = space === 'reserve' ? situation.capitalRefusal(counter) : situation.supplyRefusal(unit);
  return stuck ?? transferRefusal(situation, voyageOf(unit));
}

function ableToSail(situation: Situation): Fighter[] {
  return kindsInPlay(situation, 'ap').filter((unit) => !sailingRefusal(situation, unit));
}

function sail(plan: Plan, unit: Fighter): void {
  enforce(sailingRefusal(plan, unit));
  useQuota(plan, quotaOfTransfer(plan, voyageOf(unit)));
  plan.march('redeploy', [unit.counter], [unit.space, PORT]);
}

const CORPS_SENT: EventChoice<'redeploy'> = {
  verb: 'redeploy',
  follow(plan, { units, to }) {
    if (to !== PORT) refuse('paths-of-glory-events.salonika-only', { place: placeName(PORT) }, 'P30');
    const corps = plan.pickMovers(units, 'P30');
    plan.stock.take(corps);
    for (const unit of corps) sail(plan, unit);
  },
  otherwise: () => refuse('paths-of-glory-events.salonika-empty', {}, 'P30'),
  ifNoOption: refusal('paths-of-glory-events.needs-expedition', {}, 'P30'),
  options: (plan) => ableToSail(plan).map((unit) => ({ verb: 'redeploy', units: naming(unit), to: PORT })),
};

function isGreeceNeutral(situation: Situation): boolean {
  return situation.world.has('nation', 'gr') && situation.isNeutral('gr');
}

export const SALONIKA: EventCard = {
  id: 'ap30',
  rule: 'P30',
  summary: phrase('paths-of-glory-events.salonika'),
  traits: ['no-landings', 'greeks-mustered'],
  conditions: [
    only(({ position }) => position.ap.last !== 'sr', 'paths-of-glory-events.needs-no-sr'),
    only(
      (situation) => situation.controls('ap', PORT) && isVacant(situation, 'brc', PORT),
      'paths-of-glory-events.needs-salonika',
    ),
  ],
  onPlay(plan) {
    plan.camp.last = 'sr';
    if (isGreeceNeutral(plan)) setUpForces(plan, 'gr');
    plan.begin(plan.unitsInPlay('ap'));
  },
  choice: CORPS_SENT,
  // P44: under revision 1 the Greek corps came with Greece, which now brings none after this card.
  onUpgrade(draft) {
    const areThere = kindsInPlay(draft, 'ap').some((unit) => isOf(draft, 'gr', unit));
    if (isGreeceNeutral(draft) && !areThere) setUpForces(draft, 'gr');
  },
};
