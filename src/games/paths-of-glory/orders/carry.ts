/** A position that revision 1 stored, in today's terms: its `adjust combat` lines become `use`, and its action knows its event. */

import { attempt, byKey, readAll, wordsOfOrder } from '../../../kit/index.ts';
import type { Action } from '../position/action.ts';
import type { Position } from '../position/position.ts';
import { isForCombat } from '../rules/cards/combat/index.ts';
import { eventOf } from '../rules/cards/index.ts';
import { SIDES, type Side } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { isAdjustment } from './adjustments.ts';
import { readCard } from './cards.ts';
import { accepts, readPlaceAfter } from './parts.ts';
import { type Cursor, DECLARABLE, wordsOf } from './vocabulary.ts';

interface Declaration {
  card?: string;
  place?: string;
  /** It declares more than a die modifier. */
  hasEffect: boolean;
}

export function carried(world: World, position: Position): Position {
  const { action, active } = position;
  const camps = byKey(SIDES, (side) => ({ ...position[side], standing: asUses(world, side, position[side].standing) }));
  if (action?.event === undefined) return { ...position, ...camps };

  const { event, combat, attacks, ...rest } = action;
  const card = event ? lastEvent(position) : undefined;
  const rewritten = <Part extends { choices: string[] }>(part: Part): Part => ({
    ...part,
    choices: asUses(world, active, part.choices, card),
  });
  const today: Action = {
    ...rest,
    ...(card && { card }),
    attacks: attacks.map(rewritten),
    ...(combat && { combat: rewritten(combat) }),
  };
  return { ...position, ...camps, action: today };
}

/** Each event of revision 1 left the game as it was played. */
function lastEvent(position: Position): string | undefined {
  return position[position.active].out.findLast((card) => position.events[card] === position.turn);
}

/** `event` is the card that a declaration meant if it named none. */
function asUses(world: World, side: Side, texts: readonly string[], event?: string): string[] {
  return texts.flatMap((text) => {
    if (!isAdjustment(text)) return text;
    const reading = attempt(() => readAll(wordsOfOrder(text), { ...wordsOf(world), side, text }, readDeclaration));
    const card = reading.ok && (reading.value.card ?? eventToName(world, event, reading.value));
    if (!reading.ok || !card) return [];
    const { place } = reading.value;
    return place ? `use ${card} at ${place}` : `use ${card}`;
  });
}

/** A bonus that comes with no order needs no line. */
function eventToName(world: World, event: string | undefined, { hasEffect }: Declaration): string | undefined {
  const takesUse = event !== undefined && isForCombat(world.card(event));
  return takesUse && (hasEffect || !eventOf(event)?.attackBonus) ? event : undefined;
}

/** `adjust combat EFFECT, … [at SPACE] [with CARD]` */
function readDeclaration(line: Cursor): Declaration {
  const declaration: Declaration = { hasEffect: false };
  while (!line.done) {
    const effect = line.accept(DECLARABLE);
    const place = effect ? undefined : readPlaceAfter(line, 'at');
    if (effect) declaration.hasEffect ||= effect !== 'drm';
    else if (place) declaration.place = place;
    else if (accepts(line, 'with')) declaration.card = readCard(line);
    else line.at += 1;
  }
  return declaration;
}
