/** From `attack` and `flank` lines to the attacks that an action will make (C1, Q8). */

import { failure, type Result, success } from '../../../base/result.ts';
import type { OrderLine } from '../../../kit/contract.ts';
import { muster } from '../combat/combat.ts';
import { cardObjection } from '../combat/combat-cards.ts';
import { actionOf } from '../combat/engagement.ts';
import { attackerObjection, flankObjection, forceObjection, targetObjection } from '../combat/legality.ts';
import { commit, foreseenEffects } from '../combat/offensive.ts';
import { without } from '../counters.ts';
import { Draft } from '../draft.ts';
import { attacksAbove } from '../orders/classify.ts';
import {
  type Choice,
  isChoice,
  type LineOf,
  type Lines,
  linesOf,
  type OrderOf,
  type UnitRef,
} from '../orders/order.ts';
import { countersIn, foreignUnitObjection, pick, type Stock, withArmiesUnlocated } from '../orders/picking.ts';
import { cardsNamedBy, choiceObjection } from '../orders/standing.ts';
import type { Attack, Combat, Fighter } from '../position.ts';
import { forceName, type Objection, object, placeName } from '../speech.ts';
import { missingUnit, takeFrom, unitsOnMap } from './stock.ts';

export interface WrittenAttack {
  readonly line: LineOf<'attack'>;
  readonly force: Fighter[];
}

const ATTACKED_ALREADY = { rule: 'C1', key: 'attacks-twice' };

/** The units that a line means, out of those still free to attack. */
export function forceFor(draft: Draft, order: OrderOf<'attack'>, free: Stock): Result<Fighter[], Objection> {
  const { game, position } = draft;
  const whole = unitsOnMap(draft, position.active);
  if (order.from.length > 0) return forceFrom(draft, order.from, whole, free);
  const foreign = foreignUnitObjection(game, position.active, order.units);
  if (foreign) return failure(foreign);

  const refs = withArmiesUnlocated(game, order.units);
  const isNear = (space: string): boolean => space === order.target || game.neighbours(order.target).includes(space);
  const isLocated = (ref: UnitRef): boolean => ref.from !== undefined || game.isArmy(ref.unit);
  const whyMissing = (ref: UnitRef): Objection => missingUnit(whole, ref, ATTACKED_ALREADY);
  const located = pick(game, refs.filter(isLocated), free, whyMissing);
  if (!located.ok) return located;
  // A corps that is not located can only be one that is in reach.
  const near = new Map([...free].filter(([space]) => isNear(space)));
  takeFrom(near, located.value);
  const others = pick(game, without(refs, refs.filter(isLocated)), near, whyMissing);
  return others.ok ? success([...located.value, ...others.value]) : others;
}

function forceFrom(draft: Draft, spaces: readonly string[], whole: Stock, free: Stock): Result<Fighter[], Objection> {
  const isAnswer = actionOf(draft).question?.kind === 'attack';
  const force: Fighter[] = [];
  for (const space of spaces) {
    const place = placeName(space);
    const there = whole.get(space) ?? [];
    const supplied = there.filter((counter) => draft.supply.reaches(counter, space));
    const able = (free.get(space) ?? []).filter((counter) => supplied.includes(counter));
    const spent = without(supplied, able);
    if (there.length === 0) return failure(object('', 'nobody-there', { place }));
    if (supplied.length === 0) return failure(object('S4', 'unsupplied', { force: forceName(there), place }));
    if (able.length === 0 || (spent.length > 0 && !isAnswer)) {
      return failure(object('C1', 'attacks-twice', { unit: forceName(spent), place, there: forceName(there) }));
    }
    force.push(...able.map((counter) => ({ space, counter })));
  }
  return success(force);
}

/** Judges the attacks as if no combat changed anything, and queues them. */
export function queueAttacks(draft: Draft, written: readonly WrittenAttack[], lines: Lines): void {
  const rehearsal = new Draft(draft);
  const above = attacksAbove(lines.map((line) => line.order));
  for (const { line, force } of written) {
    const index = lines.indexOf(line);
    const under = lines.filter((each, at): each is OrderLine<Choice> => above[at] === index && isChoice(each.order));
    const { target, flank, from } = line.order;
    // `from` takes those that are supplied, and the moves may have changed that.
    const supplied = force.filter(({ counter, space }) => rehearsal.supply.reaches(counter, space));
    const able = from.length > 0 && supplied.length > 0 ? supplied : force;
    const attack = { space: target, flank, force: able, choices: under.map((each) => each.text) };
    if (draft.refuses(line, attackObjection(rehearsal, attack))) continue;
    const combat = muster(rehearsal, rehearsal.supply, attack);
    for (const each of under) checkChoice(draft, combat, each);
    noteAttack(rehearsal, attack);
    actionOf(draft).attacks.push(attack);
  }
}

function attackObjection(draft: Draft, attack: Attack): Objection | undefined {
  const { space, force, flank } = attack;
  const { ready } = actionOf(draft);
  const cutOff = force.find((each) =>
    without(countersIn(force, each.space), ready[each.space] ?? []).includes(each.counter),
  );
  const objection =
    targetObjection(draft, space) ??
    force.map((fighter) => attackerObjection(draft, draft.supply, fighter, space)).find(Boolean) ??
    (cutOff && object('S4', 'unsupplied', { force: forceName([cutOff.counter]), place: placeName(cutOff.space) })) ??
    forceObjection(draft, force, space);
  if (objection || !flank) return objection;
  const effects = foreseenEffects(draft, muster(draft, draft.supply, attack));
  return flankObjection(draft, force, space, effects.includes('no trench'));
}

function noteAttack(rehearsal: Draft, attack: Attack): void {
  const { sallied } = actionOf(rehearsal);
  commit(rehearsal, attack);
  for (const { space, counter } of attack.force) {
    if (space !== attack.space) sallied[space] = [...(sallied[space] ?? []), counter];
  }
}

/** An order that could fit no combat is refused. One that doesn't fit this one is ignored, with a warning. */
function checkChoice(draft: Draft, combat: Combat, line: OrderLine<Choice>): void {
  const { order } = line;
  const lacksCard = order.verb === 'declare' && !order.card && !actionOf(draft).event;
  if (draft.refuses(line, choiceObjection(draft.game, draft.position.active, order))) return;
  if (draft.refuses(line, lacksCard ? object('X2', 'declare-needs-card') : undefined)) return;
  if (order.verb === 'hold' || order.verb === 'retreat' || (order.space ?? combat.space) !== combat.space) {
    draft.warn(line, object('Q1', 'ignored-under-attack', { place: placeName(combat.space) }));
    return;
  }
  for (const card of cardsNamedBy(order)) draft.warn(line, cardObjection(draft, combat, 'attack', card));
  const isPresent = ({ unit }: UnitRef): boolean =>
    combat.attack.fighters.some(({ counter }) =>
      [draft.game.unit(counter).id, draft.game.unit(counter).corps].includes(unit),
    );
  const absent = 'units' in order ? order.units.find((ref) => !isPresent(ref)) : undefined;
  if (absent) draft.warn(line, object('Q1', 'not-in-attack', { unit: forceName([absent.unit]) }));
}

/** The answer to an `attack` question: the spaces are paid for already. */
export function queueLateAttacks(draft: Draft, lines: Lines): void {
  const action = actionOf(draft);
  const free = new Map<string, readonly string[]>(Object.entries(action.ready));
  const written = linesOf(lines, 'attack').flatMap((line) => {
    const named = [...line.order.from, ...line.order.units.flatMap((ref) => ref.from ?? [])];
    const unpaid = named.find((space) => !free.has(space));
    if (draft.refuses(line, unpaid ? object('A8', 'not-activated', { place: placeName(unpaid) }) : undefined))
      return [];
    const force = forceFor(draft, line.order, free);
    if (!force.ok) draft.refuses(line, force.error);
    else takeFrom(free, force.value);
    return force.ok ? [{ line, force: force.value }] : [];
  });
  queueAttacks(draft, written, lines);
  if (written.length === 0) action.open = [];
}
