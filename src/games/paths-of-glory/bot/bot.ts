/** A player that gives orders from its own view, and tries them with the referee's own check. */

import { type Chance, type Language, rankedBy } from '../../../kit/index.ts';
import { check } from '../orders/check.ts';
import { writeLine } from '../orders/verbs/index.ts';
import type { Action } from '../position/action.ts';
import type { Situation } from '../position/situation.ts';
import { playRefusal } from '../rules/action/card-play.ts';
import { eventOf } from '../rules/cards/index.ts';
import { openTargets } from '../rules/combat/offensive.ts';
import { Draft } from '../rules/draft.ts';
import { owedDuty } from '../rules/mandate.ts';
import { refTo } from '../rules/order.ts';
import { offerRefusal } from '../rules/peace.ts';
import type { Mode, Side } from '../world/pieces.ts';
import type { Card } from '../world/scenario.ts';
import { type Group, spendOps } from './campaign.ts';
import { combatAnswers, standingDefence } from './combat.ts';
import { answerOnAfrica, choicesFor, eventsWanted, worthOf } from './events.ts';
import { replacementsWanted, spendRp, spendSr } from './upkeep.ts';

const OPENING_ATTACK: Group = [
  { verb: 'flank', target: 'sedan', from: ['liege', 'koblenz'], units: [] },
  { verb: 'advance', units: [refTo('ge2'), refTo('ge3')] },
];

/** The warnings that it heeds: of a stranded unit, and of a mutiny. */
const HEEDED: readonly string[] = ['S1', 'Z47'];

/** Drops each group that is refused, or that brings such a warning. Nothing is left if the head itself won't do. */
function lawful(situation: Situation, head: Group, groups: readonly Group[] = []): Group {
  const owners = [head, ...groups].flatMap((group) => group.map(() => group));
  const orders = [head, ...groups].flat();
  const lines = orders.map((order, number) => ({ number, text: writeLine(situation, order), order }));
  const { refusals, warnings } = check(situation, lines);
  const faults = [...refusals, ...warnings.filter((warning) => warning.rules?.some((rule) => HEEDED.includes(rule)))];
  if (faults.length === 0) return orders;
  const faulty = faults.map(({ line }) => (line === undefined ? head : owners[line]));
  const sound = groups.filter((group) => !faulty.includes(group));
  return faulty.includes(head) ? [] : lawful(situation, head, sound);
}

/** A spy looks first, and operates when it is asked. */
function playEvent(situation: Situation, { id, with_ops, ops }: Card, chance: Chance): Group {
  const operations = with_ops && !eventOf(id)?.mayDeferOps ? spendOps(situation, ops, chance, id) : [];
  return lawful(
    situation,
    [{ verb: 'play', card: id, mode: 'event' }, ...choicesFor(situation, id, chance)],
    operations,
  );
}

function takeAction(situation: Situation, chance: Chance): Group {
  const { world, position, camp } = situation;
  const playable = (mode: Mode): Card[] =>
    camp.hand.filter((card) => !playRefusal(situation, { card, mode })).map((id) => world.card(id));
  const strongest = (mode: Mode): Card | undefined => rankedBy(playable(mode), (card) => card.ops - worthOf(card))[0];
  const played = (card: Card | undefined, mode: Mode, groups: readonly Group[] = []): Group =>
    lawful(situation, [{ verb: 'play', card: card?.id, mode }], groups);

  const isPressed = owedDuty(situation, situation.active) !== 'none' && position.round >= 5;
  const events = isPressed ? [] : eventsWanted(situation, playable('event'), chance);
  for (const card of events) {
    const orders = playEvent(situation, card, chance);
    if (orders.length > 0) return orders;
  }
  if (!offerRefusal(situation) && camp.hand.length === 0) return [{ verb: 'peace', move: 'offer' }];
  const forRp = strongest('rp');
  if (forRp && !isPressed && chance() < 0.4 && replacementsWanted(situation) >= 4) return played(forRp, 'rp');
  const forSr = strongest('sr');
  const transfers = forSr && chance() < 0.1 ? spendSr(situation, forSr.sr) : [];
  if (transfers.length > 1) return played(forSr, 'sr', transfers);
  const forOps = strongest('ops');
  return played(forOps, 'ops', spendOps(situation, forOps?.ops ?? 1, chance));
}

function answer(situation: Situation, { combat, question }: Action): Group {
  if (combat) return combatAnswers(situation, combat);
  if (question?.kind === 'africa') return answerOnAfrica(situation);
  if (question?.kind === 'peace') return [{ verb: 'peace', move: 'refuse' }];
  const [first] = openTargets(situation);
  const units = first?.force.map(({ counter, space }) => refTo(counter, space)) ?? [];
  return first ? [{ verb: 'attack', target: first.space, from: [], units }] : [];
}

function chooseOrders(situation: Situation, chance: Chance): Group {
  const { phase, action } = situation.position;
  if (action?.question?.kind === 'ops') return lawful(situation, [], spendOps(situation, action.ops, chance));
  if (action) return lawful(situation, answer(situation, action));
  if (phase === 'replace') return lawful(situation, [], spendRp(new Draft(situation)));
  const card = situation.openingCard();
  if (card) return lawful(situation, [{ verb: 'play', card, mode: 'event' }], [OPENING_ATTACK]);
  return takeAction(situation, chance);
}

/** The turn orders or answer of a due side. */
function linesFor(situation: Situation, chance: Chance, language: Language): string[] {
  const chosen = chooseOrders(situation, chance);
  const orders: Group = chosen.length > 0 ? chosen : [{ verb: 'pass' }];
  return orders.map((order) => writeLine(situation, order, language));
}

/** The bot's plainest choice. */
export function sampleOrders(situation: Situation, language: Language): string[] {
  return linesFor(situation, () => 0.5, language);
}

/** With standing orders to defend with the cards that it holds. They go first, so as to stand under no attack. */
export function botOrders(situation: Situation, side: Side, chance: Chance): string[] {
  const { action, [side]: camp } = situation.position;
  const wanted = action ? [] : standingDefence(situation, side).map((order) => writeLine(situation, order));
  return [...wanted.filter((text) => !camp.standing.includes(text)), ...linesFor(situation, chance, 'en')];
}
