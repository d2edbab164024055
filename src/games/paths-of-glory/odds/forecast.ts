/** The chances of what checked orders would bring. The enemy's hand and standing orders are never read. */

import { type Forecast, type Phrase, phrase, placeName } from '../../../kit/index.ts';
import { type Attack, countersOf } from '../position/position.ts';
import { diggingNeeds } from '../rules/action/movement.ts';
import { COMBAT_CARDS } from '../rules/combat/cards.ts';
import { instructions } from '../rules/combat/combat.ts';
import { flankSetup } from '../rules/combat/legality.ts';
import { muster } from '../rules/combat/offensive.ts';
import { holders } from '../rules/combat/retreat.ts';
import { engagementOf } from '../rules/fire/fire.ts';
import { meetsMandate } from '../rules/mandate.ts';
import type { Plan } from '../rules/plan.ts';
import { counterName, forceName } from '../world/phrases.ts';
import { oddsOf } from './exact.ts';

function ofAttack(plan: Plan, attack: Attack, index: number): Forecast {
  const { space, force } = attack;
  const combat = muster(plan, attack);
  plan.action.combat = combat;
  COMBAT_CARDS.decide(plan, combat, instructions(plan, combat, 'cards', 'attack').orders, 'attack');
  COMBAT_CARDS.decide(plan, combat, [], 'defend');
  const flankBonus = attack.flank ? flankSetup(plan, force, space).bonus : undefined;
  const notes: Phrase[] = [];
  if (index === 0) notes.push(phrase('paths-of-glory.forecast-assumes'));
  if (holders(plan, combat).length > 0) notes.push(phrase('paths-of-glory.forecast-may-hold'));
  if (meetsMandate(plan, combat)) notes.push(phrase('paths-of-glory.forecast-mandate'));
  const attackers = forceName(countersOf(force));
  const title = phrase('paths-of-glory.forecast-attack', { place: placeName(space), force: attackers });
  return { title, odds: oddsOf(plan.world, { ...engagementOf(plan, combat), flankBonus }), notes };
}

export function forecast(plan: Plan): Forecast[] {
  if (plan.refusals.length > 0) return [];
  const trenches = plan.diggers.map((army) => ({
    title: phrase('paths-of-glory.forecast-trench', { place: placeName(army.space), unit: counterName(army.counter) }),
    notes: [phrase('paths-of-glory.forecast-digging', { chance: Math.min(1, diggingNeeds(plan, army) / 6) })],
  }));
  const attacks = plan.position.action?.attacks ?? [];
  return [...trenches, ...attacks.map((attack, index) => ofAttack(plan, attack, index))];
}
