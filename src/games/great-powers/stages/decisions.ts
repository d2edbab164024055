import { phrase } from '../../../base/phrase.ts';
import { familyName } from '../mentions.ts';
import type { OrderOf } from '../order.ts';
import { familyOf, powerOf, provinceOf } from '../position.ts';
import { settleLoss } from './downfall.ts';
import { charge, credit, type Given, ordersOf, type Stage, tell } from './stage.ts';

/** T3 */
export function resolveDecisions(stage: Stage): void {
  for (const given of ordersOf(stage, 'create')) createGuard(stage, given);
  for (const given of ordersOf(stage, 'pay')) pay(stage, given);
  for (const given of ordersOf(stage, 'annex', 'sphere')) absorb(stage, given);
  for (const given of ordersOf(stage, 'propose')) table(stage, given);
  stage.now.stage = 'council';
}

/** U5 */
function createGuard(stage: Stage, given: Given): void {
  const { family } = given;
  charge(stage, family, stage.world.tables.costs.guard, phrase('great-powers.cost-guard'));
  familyOf(stage.now, family).guard = true;
  stage.events.push({ kind: 'guard-created', family });
  tell(stage, given, 'great-powers.fate-guard-created');
}

/** E6 */
function pay(stage: Stage, given: Given<OrderOf<'pay'>>): void {
  const { amount, family: payee } = given.order;
  charge(stage, given.family, amount, phrase('great-powers.paid-to', { family: familyName(payee) }));
  credit(stage, payee, amount, phrase('great-powers.paid-by', { family: familyName(given.family) }));
  stage.events.push({ kind: 'paid', family: given.family, payee, amount });
  tell(stage, given, 'great-powers.fate-done');
}

/** O5, O6, O8. The conditions are those of the turn's start, so only the power's own fall can stop it. */
function absorb(stage: Stage, given: Given<OrderOf<'annex' | 'sphere'>>): void {
  const { power, order } = given;
  if (powerOf(stage.now, power).out) {
    tell(stage, given, 'great-powers.fate-power-fell');
    return;
  }
  const province = provinceOf(stage.now, order.place);
  const formerOwner = province.owner;
  delete province.occupier;
  delete province.patron;
  delete province.governor;
  if (order.type === 'sphere') {
    province.patron = power;
  } else {
    province.owner = power;
    province.loyalty = stage.world.tables.annexedLoyalty;
    province.revolt = 0;
  }
  stage.events.push({ kind: order.type === 'sphere' ? 'sphered' : 'annexed', power, place: order.place });
  tell(stage, given, 'great-powers.fate-done');
  if (formerOwner) settleLoss(stage, formerOwner);
}

/** D1 */
function table(stage: Stage, given: Given<OrderOf<'propose'>>): void {
  const council = powerOf(stage.now, given.power);
  if (council.out) {
    tell(stage, given, 'great-powers.fate-power-fell');
    return;
  }
  council.motions = [...council.motions, given.order.motion];
  tell(stage, given, 'great-powers.fate-tabled', { number: council.motions.length });
}
