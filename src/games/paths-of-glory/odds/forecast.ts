/** The chances of what checked orders would bring. The enemy's hand and standing orders are never read. */

import { type Forecast, notesOf, type Phrase, phrase, placeName } from '../../../kit/index.ts';
import { type Attack, type Combat, countersOf } from '../position/action.ts';
import { diggingNeeds } from '../rules/action/movement.ts';
import { benefitsOf } from '../rules/cards/combat/index.ts';
import { COMBAT_CARDS } from '../rules/combat/cards.ts';
import { instructions } from '../rules/combat/combat.ts';
import { evadersIn } from '../rules/combat/evasion.ts';
import { prepareAttack } from '../rules/combat/flank.ts';
import { flankSetup } from '../rules/combat/legality.ts';
import { muster } from '../rules/combat/offensive.ts';
import { holders, holdsFree } from '../rules/combat/retreat.ts';
import { engagementOf, hasEffect } from '../rules/fire/fire.ts';
import { meetsMandate } from '../rules/mandate.ts';
import type { Plan } from '../rules/plan.ts';
import { cardName, counterName, forceName } from '../world/phrases.ts';
import { oddsOf } from './exact.ts';

function cardNote({ world }: Plan, combat: Combat, id: string): Phrase {
  const effects = benefitsOf(world.card(id), combat.flanking);
  return phrase('paths-of-glory-combat.forecast-card', { card: cardName(id), effects });
}

function holdNote(plan: Plan, combat: Combat): Phrase | false {
  if (holdsFree(combat)) return phrase('paths-of-glory-combat.forecast-free-hold');
  const mustChoose = holders(plan, combat).length > 0 && !hasEffect(combat, 'no retreat');
  return mustChoose && phrase('paths-of-glory.forecast-may-hold');
}

function ofAttack(plan: Plan, attack: Attack, index: number): Forecast {
  const { space, force } = attack;
  const combat = muster(plan, attack);
  plan.action.combat = combat;
  const throwsFlankDie = prepareAttack(plan, combat);
  COMBAT_CARDS.decide(plan, combat, instructions(plan, combat, 'cards', 'attack').orders, 'attack');
  COMBAT_CARDS.decide(plan, combat, [], 'defend');
  const flankBonus = throwsFlankDie ? flankSetup(plan, force, space).bonus : undefined;
  const notes = notesOf(
    index === 0 && phrase('paths-of-glory.forecast-assumes'),
    ...[...combat.attack.cards, ...combat.defend.cards].map((id) => cardNote(plan, combat, id)),
    evadersIn(plan, combat).length > 0 && phrase('paths-of-glory-combat.forecast-may-evade'),
    holdNote(plan, combat),
    meetsMandate(plan, combat) && phrase('paths-of-glory.forecast-mandate'),
  );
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
