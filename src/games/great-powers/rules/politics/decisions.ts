import { phrase, seatName } from '../../../../kit/index.ts';
import type { Given, Stage } from '../stage.ts';
import { settleLoss } from '../turn/downfall.ts';

/** T3 */
export function resolveDecisions(stage: Stage): void {
  for (const given of stage.given('create')) createGuard(stage, given);
  for (const given of stage.given('pay')) pay(stage, given);
  for (const given of stage.given('annex', 'sphere')) if (isStillIn(stage, given)) absorb(stage, given);
  for (const given of stage.given('propose')) if (isStillIn(stage, given)) table(stage, given);
  stage.position.stage = 'council';
}

/** G7: an annexation may have ended a power, and then its orders lapse. */
function isStillIn(stage: Stage, given: Given): boolean {
  const { out } = stage.power(given.power);
  if (out) stage.tell(given, 'great-powers.fate-power-fell');
  return !out;
}

/** U5 */
function createGuard(stage: Stage, given: Given): void {
  const { family } = given;
  stage.charge(family, stage.tables.costs.guard, phrase('great-powers.cost-guard'));
  stage.family(family).guard = true;
  stage.events.push({ kind: 'guard-created', family });
  stage.tell(given, 'great-powers.fate-guard-created');
}

/** E6 */
function pay(stage: Stage, given: Given<'pay'>): void {
  const { amount, family: payee } = given.order;
  stage.charge(given.family, amount, phrase('great-powers.paid-to', { family: seatName(payee) }));
  stage.credit(payee, amount, phrase('great-powers.paid-by', { family: seatName(given.family) }));
  stage.events.push({ kind: 'paid', family: given.family, payee, amount });
  stage.tell(given, 'great-powers.fate-done');
}

/** O5, O6, O8. The conditions are those of the turn's start, so they are not asked again. */
function absorb(stage: Stage, given: Given<'annex' | 'sphere'>): void {
  const { power, order } = given;
  const province = stage.province(order.place);
  const formerOwner = province.owner;
  delete province.occupier;
  delete province.patron;
  delete province.governor;
  if (order.verb === 'sphere') {
    province.patron = power;
  } else {
    province.owner = power;
    province.loyalty = stage.tables.annexedLoyalty;
    province.revolt = 0;
  }
  stage.events.push({ kind: order.verb === 'sphere' ? 'sphered' : 'annexed', power, place: order.place });
  stage.tell(given, 'great-powers.fate-done');
  if (formerOwner) settleLoss(stage, formerOwner);
}

/** D1 */
function table(stage: Stage, given: Given<'propose'>): void {
  const council = stage.power(given.power);
  council.motions = [...council.motions, given.order.motion];
  stage.tell(given, 'great-powers.fate-tabled', { number: council.motions.length });
}
