/** The cards in words: what each does, whether it can be an event now, which are in force, and the two tracks. */

import { named, type Phrase, phrase, type Table, type Value } from '../../../kit/index.ts';
import { tryOrder } from '../orders/trial.ts';
import { Situation } from '../position/situation.ts';
import { isEvent, obstaclesTo } from '../rules/action/card-play.ts';
import { benefitsOf, conditionsOf } from '../rules/cards/combat/index.ts';
import { eventOf, inForce } from '../rules/cards/index.ts';
import { stageOf, type Track } from '../rules/cards/tracks.ts';
import { cardName, nationName } from '../world/phrases.ts';
import type { Card } from '../world/scenario.ts';
import { asTyped, NOTHING, table } from './tables.ts';

/** Why the event would be refused, were it its side's action now. */
function whyNoEvent(situation: Situation, card: Card): Phrase[] {
  const obstacles = obstaclesTo(situation, card).map(({ reason }) => reason);
  if (obstacles.length > 0) return obstacles;
  // Only a trial shows whether all its units have a place, and whether there is anything to choose.
  const acting = new Situation(situation.world, {
    ...situation.position,
    phase: 'action',
    active: card.side,
    action: undefined,
  });
  acting.traced = situation.traced;
  return tryOrder(acting, [], { verb: 'play', card: card.id, mode: 'event' }).map(({ reason }) => reason);
}

/** Its figures, and then what the figures don't say. */
function effectsOf({ world }: Situation, { id, units, enters, with_ops, ops, war_status }: Card): Phrase[] {
  const { vp, summary } = eventOf(id) ?? {};
  const figures = [
    units && phrase('paths-of-glory-events.gives-units', { units: asTyped(world, units) }),
    enters && phrase('paths-of-glory-events.gives-entry', { nation: nationName(enters) }),
    vp && phrase('paths-of-glory-events.gives-vp', { vp }),
    war_status && phrase('paths-of-glory-events.gives-status', { status: war_status }),
    with_ops && phrase('paths-of-glory-events.gives-ops', { ops }),
  ];
  return [...figures, summary].filter((effect) => typeof effect === 'object');
}

function useInCombat({ world }: Situation, card: Card): Phrase {
  const values = { effects: benefitsOf(card, false), conditions: conditionsOf(world, card) };
  return phrase('paths-of-glory-events.gives-in-combat', values);
}

function asEvent(situation: Situation, card: Card): Phrase {
  if (!isEvent(situation, card))
    return phrase('paths-of-glory-events.hand-combat', { use: useInCombat(situation, card) });
  const [effects, reasons] = [effectsOf(situation, card), whyNoEvent(situation, card)];
  if (card.combat) effects.push(useInCombat(situation, card));
  if (reasons.length === 0) return phrase('paths-of-glory-events.hand-playable', { effects });
  return phrase('paths-of-glory-events.hand-unplayable', { effects, reasons });
}

export function handTable(situation: Situation, hand: readonly string[]): Table[] {
  const rows = hand.toSorted().map((id): Value[] => {
    const card = situation.world.card(id);
    const rp = Object.entries(card.rp).map(([pool, points]) => `${pool} ${points}`);
    return [cardName(id), `${card.ops}/${card.sr}`, rp.join(', '), asEvent(situation, card)];
  });
  return table('hand', rows);
}

/** T1, T3. */
function trackRow(situation: Situation, track: Track): Value[] {
  const { last, next } = stageOf(situation, track);
  const isInGame = next !== undefined && situation.world.has('card', next);
  const reasons = isInGame ? obstaclesTo(situation, situation.world.card(next)).map(({ reason }) => reason) : [];
  const values = { last: last && named('card', last), next: isInGame ? named('card', next) : null, reasons };
  return [phrase(`paths-of-glory-events.track-${track}`), phrase('paths-of-glory-events.track-stage', values)];
}

/** All of it is public. */
export function eventTables(situation: Situation): Table[] {
  const lasting = inForce(situation).map(({ id, summary }) => [cardName(id), summary ?? NOTHING]);
  return [...table('events', lasting), ...table('stages', [trackRow(situation, 'us'), trackRow(situation, 'russia')])];
}
