/** A player that writes order text from its own view, and tries it with the referee's own check. */

import type { Chance } from '../../../dice/chance.ts';
import { newAction } from '../action/action.ts';
import { isOpening, playObjection } from '../action/card-play.ts';
import { usableCards } from '../combat/combat-cards.ts';
import { openTargets } from '../combat/offensive.ts';
import { holders } from '../combat/retreat.ts';
import { Draft } from '../draft.ts';
import { CARDS, ENTRENCH_CARDS, SPY_CARDS } from '../landmarks.ts';
import { readLine } from '../orders/grammar.ts';
import type { Action, Scene } from '../position.ts';
import { check } from '../resolution.ts';
import type { Card } from '../scenario.ts';
import type { Mode, Side } from '../sides.ts';
import { planOperations } from './campaign.ts';
import { planRedeployment, planReplacements, replacementsWanted } from './upkeep.ts';

/** Lines that stand or fall together. */
type Group = readonly string[];

const GUNS_OF_AUGUST: readonly Group[] = [
  ['adjust fort liege destroyed'],
  ['adjust unit ge1, ge2 to liege'],
  ['adjust ops +2'],
  ['flank sedan from liege, koblenz', 'advance ge2, ge3'],
];

/** Events that do something with no adjustment, besides arrivals and war status. */
const KNOWN_EVENTS: readonly string[] = [...ENTRENCH_CARDS, CARDS.raceToTheSea, CARDS.overThere, CARDS.fallOfTheTsar];

/** Drops each group that is refused, or that would strand a unit. Nothing is left if the head itself won't do. */
function lawful(scene: Scene, side: Side, head: Group, groups: readonly Group[] = []): string[] | undefined {
  const all = [head, ...groups];
  const owners = all.flatMap((group) => group.map(() => group));
  const texts = all.flat();
  const lines = texts.flatMap((text, number) => {
    const reading = readLine(scene.game, side, text);
    return reading.is === 'order' ? [{ number, text, order: reading.order }] : [];
  });
  if (lines.length < texts.length) return undefined;
  const { refusals, warnings } = check(scene, lines);
  const faults = [...refusals, ...warnings.filter((warning) => warning.rules?.includes('S1'))];
  if (faults.length === 0) return texts;
  const faulty = faults.map(({ line }) => (line === undefined ? head : owners[line]));
  return faulty.includes(head)
    ? undefined
    : lawful(
        scene,
        side,
        head,
        groups.filter((group) => !faulty.includes(group)),
      );
}

function operations(scene: Scene, ops: number, chance: Chance): Group[] {
  const draft = new Draft(scene);
  draft.position.action ??= newAction(false, ops);
  return planOperations(draft, ops, chance);
}

function eventWorth({ id, enters, reinforces, war_status = 0, with_ops }: Card): number {
  const arrivals = (enters ? 3 : 0) + (reinforces ? 2 : 0);
  return arrivals + war_status + (KNOWN_EVENTS.includes(id) ? 2 : 0) + (with_ops && !SPY_CARDS.includes(id) ? 1 : 0);
}

function takeAction(scene: Scene, side: Side, chance: Chance): string[] | undefined {
  const { game, position } = scene;
  const camp = position[side];
  const playable = (mode: Mode): Card[] =>
    camp.hand.filter((card) => !playObjection(scene, { card, mode })).map((id) => game.card(id));
  const strongest = (mode: Mode): Card | undefined =>
    playable(mode).sort((a, b) => b.ops - eventWorth(b) - (a.ops - eventWorth(a)))[0];
  const play = (card: Card, mode: Mode, groups: readonly Group[] = []): string[] | undefined =>
    lawful(scene, side, [`play ${card.id} ${mode}`], groups);

  const isPressed = camp.mo !== 'none' && position.round >= 5;
  const [event] = playable('event')
    .filter((card) => eventWorth(card) > 0)
    .sort((a, b) => eventWorth(b) - eventWorth(a));
  if (event && !isPressed && chance() < 0.4) {
    const lines = play(event, 'event', event.with_ops ? operations(scene, event.ops, chance) : []);
    if (lines) return lines;
  }
  const forRp = strongest('rp');
  if (forRp && !isPressed && chance() < 0.4 && replacementsWanted(new Draft(scene)) >= 4) return play(forRp, 'rp');
  const forSr = strongest('sr');
  const transfers = forSr && chance() < 0.1 ? planRedeployment(new Draft(scene), forSr.sr) : [];
  if (forSr && transfers.length > 1) return play(forSr, 'sr', transfers);
  const forOps = strongest('ops');
  if (forOps) return play(forOps, 'ops', operations(scene, forOps.ops, chance));
  return lawful(scene, side, ['play none'], operations(scene, 1, chance));
}

function answer(scene: Scene, side: Side, action: Action, chance: Chance): Group {
  const { game, position } = scene;
  const { combat, question } = action;
  if (question?.kind === 'ops') return lawful(scene, side, [], operations(scene, action.ops, chance)) ?? [];
  if (!combat) {
    const [first] = openTargets(scene);
    const units = first?.force.map(({ counter, space }) => `${counter} from ${space}`);
    return first && units ? [`attack ${first.space} with ${units.join(', ')}`] : [];
  }
  if (question?.kind === 'cards') {
    const role = side === position.active ? 'attack' : 'defend';
    const cards = usableCards(scene, combat, role, [...position[side].face_up, ...position[side].hand]);
    return [`use ${cards.filter((id) => game.card(id).drm).join(', ') || 'none'}`];
  }
  const isWorthHolding =
    question?.kind === 'retreat' && game.space(combat.space).vp && holders(scene, combat).length > 0;
  if (isWorthHolding) return ['hold'];
  return question?.kind === 'advance' && game.space(combat.space).vp ? ['advance'] : [];
}

/** The turn orders or answer of a due side. */
export function botOrders(scene: Scene, side: Side, chance: Chance): string[] {
  const { phase, action } = scene.position;
  let lines: string[] | undefined;
  if (action) lines = lawful(scene, side, answer(scene, side, action, chance));
  else if (phase === 'replace') lines = lawful(scene, side, [], planReplacements(new Draft(scene)));
  else if (isOpening(scene)) lines = lawful(scene, side, [`play ${CARDS.gunsOfAugust} event`], GUNS_OF_AUGUST);
  else lines = takeAction(scene, side, chance);
  return lines?.length ? lines : ['pass'];
}

/** With standing orders to defend with the cards that it holds. They go first, so as to stand under no attack. */
export function botText(scene: Scene, side: Side, chance: Chance): string[] {
  const { hand, standing } = scene.position[side];
  const defensive = hand.filter((id) => scene.game.card(id).drm?.role.includes('defend')).map((id) => `use ${id}`);
  const fresh = scene.position.action ? [] : defensive.filter((text) => !standing.includes(text));
  return [...fresh, ...botOrders(scene, side, chance)];
}
