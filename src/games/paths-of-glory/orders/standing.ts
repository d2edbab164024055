/** Standing orders (Q1). A position keeps them as typed. */

import { failure, type Result, success } from '../../../base/result.ts';
import type { OrderLine } from '../../../kit/contract.ts';
import type { Game } from '../game.ts';
import type { Position, Scene } from '../position.ts';
import type { Side } from '../sides.ts';
import { cardName, type Objection, object, say } from '../speech.ts';
import { readLine } from './grammar.ts';
import { type Choice, isChoice, type Order } from './order.ts';
import { foreignUnitObjection } from './picking.ts';

const MOST_STANDING_ORDERS = 200;
const MOST_REMEMBERED = 2000;
const readings = new WeakMap<Game, Map<string, Choice | undefined>>();

/** Reads a kept line. Each is read for every combat, so readings are remembered. */
export function readChoice(game: Game, side: Side, text: string): Choice | undefined {
  const known = readings.get(game) ?? new Map<string, Choice | undefined>();
  readings.set(game, known);
  const key = `${side} ${text}`;
  if (!known.has(key)) {
    if (known.size >= MOST_REMEMBERED) known.clear();
    const reading = readLine(game, side, text);
    known.set(key, reading.is === 'order' && isChoice(reading.order) ? reading.order : undefined);
  }
  return known.get(key);
}

export function readChoices(game: Game, side: Side, texts: readonly string[]): Choice[] {
  return texts.flatMap((text) => readChoice(game, side, text) ?? []);
}

export function cardsNamedBy(choice: Choice): readonly string[] {
  if (choice.verb === 'use') return choice.cards;
  return choice.verb === 'declare' && choice.card ? [choice.card] : [];
}

/** Why a choice could fit no combat at all. It never looks at a hand. */
export function choiceObjection(game: Game, side: Side, choice: Choice): Objection | undefined {
  for (const id of cardsNamedBy(choice)) {
    const card = game.card(id);
    const values = { card: cardName(id), id };
    if (card.side !== side) return object('C10', 'enemy-card', values);
    if (!card.combat) return object('C10', 'not-combat-card', values);
    if (choice.verb === 'use' && !card.drm) return object('X2', 'card-needs-declaring', values);
    if (choice.verb === 'declare' && card.drm) return object('X2', 'card-is-automatic', values);
  }
  return 'units' in choice ? foreignUnitObjection(game, side, choice.units) : undefined;
}

export function standingObjection(game: Game, side: Side, choice: Choice): Objection | undefined {
  if (choice.verb === 'advance' && !choice.habit) return object('Q7', 'advance-not-standing');
  if (choice.verb === 'declare' && !choice.card) return object('X2', 'declare-needs-card');
  return choiceObjection(game, side, choice);
}

function subjectOf(choice: Choice): string {
  const units = choice.verb === 'retreat' ? choice.units.map(({ unit, reduced }) => `${unit}${reduced}`) : [];
  return [...cardsNamedBy(choice), ...units].sort().join();
}

function replaces(newer: Choice, older: Choice): boolean {
  if (newer.verb !== older.verb || newer.space !== older.space) return false;
  const subjects = [subjectOf(newer), subjectOf(older)];
  // `use none` can't stand beside a card to use.
  return subjects[0] === subjects[1] || (newer.verb === 'use' && subjects.includes(''));
}

export function stand({ game, position }: Scene, side: Side, { order, text }: OrderLine<Order>): Result<Position> {
  const keeping = (standing: string[]): Result<Position> =>
    success({ ...position, [side]: { ...position[side], standing } });
  if (order.verb === 'clear') return keeping([]);
  if (!isChoice(order)) return failure(say('not-standing'));
  const objection = standingObjection(game, side, order);
  if (objection) return failure(objection.reason);
  const kept = position[side].standing.filter((each) => {
    const older = readChoice(game, side, each);
    return older !== undefined && !replaces(order, older);
  });
  if (kept.length >= MOST_STANDING_ORDERS) return failure(say('too-many-standing', { limit: MOST_STANDING_ORDERS }));
  return keeping([...kept, text]);
}

export function withoutStandingOrders(position: Position): Position {
  return { ...position, cp: { ...position.cp, standing: [] }, ap: { ...position.ap, standing: [] } };
}
