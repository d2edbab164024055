/** Works out how far a draft has come, for the verbs' offers. */

import type { Drafting, Offers } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { verbsAhead } from '../rules/combat/ahead.ts';
import { attacksAbove, type Order } from '../rules/order.ts';
import type { Plan } from '../rules/plan.ts';
import type { Side } from '../world/pieces.ts';
import { planTurn } from './check.ts';
import { VERBS } from './verbs/index.ts';
import type { Offering } from './vocabulary.ts';

export function offers(situation: Situation, drafting: Drafting<Order>): Offers {
  const { due, draft } = drafting;
  const { phase, action } = situation.position;
  const isPlanned = due && !action?.combat && (draft.length > 0 || phase === 'replace' || action !== undefined);
  const plan = isPlanned ? planTurn(situation, draft, { isUnfinished: true }) : undefined;
  const under = attacksAbove([...draft.map(({ order }) => order), { verb: 'use', cards: [] }]).at(-1);
  const offering: Offering = {
    ...drafting,
    situation,
    seat: drafting.seat as Side,
    stage: stageOf(situation, drafting, plan),
    plan,
    attack: plan?.position.action?.attacks.find(({ space }) => space === under?.target),
    ahead: due && draft.length > 0 ? verbsAhead(situation.position) : [],
    mayStand: !under && !due?.question,
    allows: (order) => planTurn(situation, [...draft, { number: 0, text: '', order }]).refusals.length === 0,
  };
  return VERBS.offers(offering, {});
}

function stageOf({ position }: Situation, { due, draft }: Drafting<Order>, plan: Plan | undefined): Offering['stage'] {
  if (!due || draft.some(({ order }) => order.verb === 'pass')) return 'none';
  if (position.phase === 'replace') return 'replace';
  if (position.action?.question) return position.action.question.kind;
  if (!plan) return 'card';
  if (plan.play?.mode === 'sr') return 'sr';
  return plan.action.ops > 0 && !plan.isSpying ? 'ops' : 'none';
}
