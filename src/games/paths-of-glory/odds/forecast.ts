/** The chances of what checked orders would bring. The enemy's hand and standing orders are never read. */

import type { Phrase } from '../../../base/phrase.ts';
import type { Forecast } from '../../../kit/views.ts';
import { diggingNeeds } from '../action/movement.ts';
import { instructions, muster } from '../combat/combat.ts';
import { COMBAT_CARDS } from '../combat/combat-cards.ts';
import { engagementOf } from '../combat/engagement.ts';
import { flankSetup } from '../combat/legality.ts';
import { holders } from '../combat/retreat.ts';
import type { Draft } from '../draft.ts';
import type { Lines } from '../orders/order.ts';
import { countersOf } from '../orders/picking.ts';
import type { Attack, Scene } from '../position.ts';
import { prepare } from '../resolution.ts';
import { forceName, placeName, say, unitName } from '../speech.ts';
import { meetsMandate } from '../turn/mandate.ts';
import { oddsOf } from './exact.ts';

function ofAttack(draft: Draft, attack: Attack, isFirst: boolean): Forecast {
  const combat = muster(draft, draft.supply, attack);
  COMBAT_CARDS.decide(draft, combat, 'attack', instructions(draft, combat, 'cards', 'attack').orders);
  COMBAT_CARDS.decide(draft, combat, 'defend', []);
  const flankBonus = attack.flank ? flankSetup(draft, attack.force, attack.space).bonus : undefined;
  const notes: Phrase[] = [];
  if (isFirst) notes.push(say('forecast-assumes'));
  if (holders(draft, combat).length > 0) notes.push(say('forecast-may-hold'));
  if (meetsMandate(draft, combat)) notes.push(say('forecast-mandate'));
  return {
    title: say('forecast-attack', { place: placeName(attack.space), force: forceName(countersOf(attack.force)) }),
    odds: oddsOf(draft.game, { ...engagementOf(draft, combat), flankBonus }),
    notes,
  };
}

export function forecast(scene: Scene, lines: Lines): Forecast[] {
  if (scene.position.action?.combat) return [];
  const { draft, diggers = [] } = prepare(scene, lines);
  if (draft.refusals.length > 0) return [];
  const trenches = diggers.map((digger) => ({
    title: say('forecast-trench', { place: placeName(digger.space), unit: unitName(digger.counter) }),
    notes: [say('forecast-digging', { chance: Math.min(1, diggingNeeds(draft, digger) / 6) })],
  }));
  const attacks = draft.position.action?.attacks ?? [];
  return [...trenches, ...attacks.map((attack, index) => ofAttack(draft, attack, index === 0))];
}
