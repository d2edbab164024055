/** One combat, a task at a time (C4), so that it can stop for a question and go on in a later resolution. */

import type { Dice } from '../../../dice/dice.ts';
import { isReduced, without } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { fortOf, ownUnits, trenchOf } from '../ground.ts';
import { ANSWER_VERBS } from '../orders/classify.ts';
import type { Choice } from '../orders/order.ts';
import { countersIn, countersOf } from '../orders/picking.ts';
import { readChoices } from '../orders/standing.ts';
import type { Attack, Combat, Fighter, Party, Role, Scene, Task } from '../position.ts';
import type { Supply } from '../supply.ts';
import { ADVANCE } from './advance.ts';
import { giveStepBack, LOSSES } from './casualties.ts';
import { COMBAT_CARDS, settleCards } from './combat-cards.ts';
import { type Misfit, report } from './decision.ts';
import { actionOf, declaredFirst, desertMarch, engagementOf, FLANK_NEEDS, opposite, sideIn } from './engagement.ts';
import { aimOf, lossNumber } from './fire.ts';
import { freshDefenders } from './legality.ts';
import { orderRetreat, RETREAT } from './retreat.ts';

export const DECISIONS = { cards: COMBAT_CARDS, losses: LOSSES, retreat: RETREAT, advance: ADVANCE } as const;
export type DecisionKind = keyof typeof DECISIONS;

export function isDecision(kind: string): kind is DecisionKind {
  return kind in DECISIONS;
}

function task(name: Task['task'], role: Role = 'attack'): Task {
  return { task: name, role };
}

/** The combat that an attack would open. */
export function muster(scene: Scene, supply: Supply, { space, force, choices }: Attack): Combat {
  const party = (fighters: Fighter[]): Party => ({ fighters, cards: [], modifiers: [], effects: [] });
  const defender = (counter: string): Fighter => ({
    space,
    counter,
    ...(!supply.reaches(counter, space) && { unsupplied: true }),
  });
  const fresh = freshDefenders(scene, space);
  const retreated = without(ownUnits(scene, sideIn(scene, 'defend'), space), fresh);
  return {
    space,
    attack: { ...party(force.map((fighter) => ({ ...fighter }))), modifiers: desertMarch(scene, force) },
    defend: party([...fresh.map(defender), ...retreated.map((counter) => ({ ...defender(counter), retreated: true }))]),
    empty_fort: fresh.length === 0,
    choices,
    agenda: [task('cards'), task('cards', 'defend'), task('engage')],
    retreat: 0,
    trail: [],
  };
}

export function announce(draft: Draft, combat: Combat): void {
  const defender = sideIn(draft, 'defend');
  report(draft, combat, {
    kind: 'opened',
    attackers: combat.attack.fighters,
    defenders: combat.defend.fighters,
    fort: fortOf(draft, defender, combat.space),
    trench: combat.empty_fort ? 0 : trenchOf(draft, defender, combat.space),
  });
}

/** Q1: the orders that govern a choice, and whether they were written for this very space. */
export function instructions(
  scene: Scene,
  combat: Combat,
  kind: DecisionKind,
  role: Role,
): { orders: Choice[]; isSpecific: boolean } {
  const { game, position } = scene;
  const side = sideIn(scene, role);
  const fitting = (texts: readonly string[]): Choice[] =>
    readChoices(game, side, texts).filter((order) => {
      const isAboutThis = ANSWER_VERBS[kind]?.includes(order.verb) && (order.space ?? combat.space) === combat.space;
      return isAboutThis && DECISIONS[kind].fits(scene, combat, role, order);
    });
  const written = role === 'attack' ? fitting(combat.choices) : [];
  if (written.length > 0) return { orders: written, isSpecific: true };
  const standing = kind === 'cards' && role === 'attack' ? [] : fitting(position[side].standing);
  const specific = standing.filter((order) => order.space !== undefined);
  return specific.length > 0 ? { orders: specific, isSpecific: true } : { orders: standing, isSpecific: false };
}

/** Settles the open question of a combat. An empty answer means the standing orders, or the default. */
export function answerQuestion(draft: Draft, combat: Combat, answer: readonly Choice[]): readonly Misfit[] {
  const { task: kind, role } = combat.agenda.shift() as Task & { task: DecisionKind };
  const orders = answer.length > 0 ? answer : instructions(draft, combat, kind, role).orders;
  return DECISIONS[kind].decide(draft, combat, role, orders);
}

/** Runs the combat to its end, or to its next question. */
export function fight(draft: Draft, combat: Combat, dice: Dice): void {
  for (let next = combat.agenda[0]; next; next = combat.agenda[0]) {
    const { task: kind, role } = next;
    if (isDecision(kind)) {
      if (asks(draft, combat, kind, role)) return;
      answerQuestion(draft, combat, []);
      continue;
    }
    combat.agenda.shift();
    if (kind === 'engage') engage(draft, combat);
    if (kind === 'fire') fire(draft, combat, role, dice);
    if (kind === 'verdict') giveVerdict(draft, combat);
  }
  disband(draft, combat);
}

function asks(draft: Draft, combat: Combat, kind: DecisionKind, role: Role): boolean {
  if (!draft.game.options.ask || instructions(draft, combat, kind, role).isSpecific) return false;
  if (!DECISIONS[kind].isOpen(draft, combat, role)) return false;
  const seat = sideIn(draft, role);
  actionOf(draft).question = { kind, seat };
  draft.tell({ kind: 'asked', side: seat, question: kind, space: combat.space });
  return true;
}

/** C4 and C9: with the cards on the table, the order of fire is known. */
function engage(draft: Draft, combat: Combat): void {
  const { flank } = combat;
  const byFlank = flank && (flank.die + flank.bonus >= FLANK_NEEDS ? 'attack' : 'defend');
  const first = declaredFirst(combat) ?? byFlank;
  const exchange = first
    ? [task('fire', first), task('losses', opposite(first)), task('fire', opposite(first)), task('losses', first)]
    : [task('fire'), task('fire', 'defend'), task('losses', 'defend'), task('losses')];
  combat.agenda = [...exchange, task('verdict'), task('retreat', 'defend'), task('advance')];
  report(draft, combat, {
    kind: 'engaged',
    engagement: engagementOf(draft, combat),
    first: first && sideIn(draft, first),
  });
}

function fire(draft: Draft, combat: Combat, role: Role, dice: Dice): void {
  const side = sideIn(draft, role);
  const aim = aimOf(draft.game, engagementOf(draft, combat), role);
  if (!aim) {
    report(draft, combat, { kind: 'silent', side });
    return;
  }
  const die = dice.rollOne({ kind: 'fire', place: combat.space, by: side, sides: 6 });
  const loss = lossNumber(draft.game, aim, die);
  combat[role].shot = { die, loss };
  report(draft, combat, { kind: 'fired', side, aim, die, loss });
}

/** C7, C12, R1 and R7. */
function giveVerdict(draft: Draft, combat: Combat): void {
  if (combat.refund) giveStepBack(draft, combat, combat.refund);
  delete combat.refund;
  const inflicted = combat.attack.shot?.loss ?? 0;
  const suffered = combat.defend.shot?.loss ?? 0;
  const ahead: Role = inflicted > suffered ? 'attack' : 'defend';
  const winner = inflicted === suffered ? undefined : ahead;
  const isWipedOut = !combat.empty_fort && combat.defend.fighters.length === 0;
  report(draft, combat, { kind: 'decided', winner: winner && sideIn(draft, winner), inflicted, suffered, isWipedOut });
  settleCards(draft, combat, 'attack', winner);
  settleCards(draft, combat, 'defend', winner);
  const hasFullAttacker = combat.attack.fighters.some(({ counter }) => !isReduced(counter));
  orderRetreat(draft, combat, inflicted - suffered, hasFullAttacker);
}

/** Notes what later combats of this action must know (L7, F3). */
function disband(draft: Draft, combat: Combat): void {
  const action = actionOf(draft);
  action.retreated[combat.space] = countersOf(combat.defend.fighters.filter((fighter) => fighter.retreated));
  for (const space of new Set(combat.attack.fighters.map((fighter) => fighter.space))) {
    if (space === combat.space || !fortOf(draft, sideIn(draft, 'defend'), space)) continue;
    action.sallied[space] = [...(action.sallied[space] ?? []), ...countersIn(combat.attack.fighters, space)];
  }
  delete action.combat;
}
