/** An action's attacks, one after another (A10, Q8). */

import { type Dice, mapValues, type Refusal, refusal } from '../../../../kit/index.ts';
import {
  type Attack,
  type Combat,
  countersIn,
  countersOf,
  type Fighter,
  type Modifier,
  type Party,
} from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { type Counter, type Effect, without } from '../../world/pieces.ts';
import { inForce } from '../cards/index.ts';
import type { Draft } from '../draft.ts';
import { meetMandate } from '../mandate.ts';
import type { Plan } from '../plan.ts';
import { quotaOfMarch, useQuota } from '../quotas.ts';
import { fight, task } from './combat.ts';
import { abandonedSieges, attackerRefusal, forceRefusal, targetRefusal } from './legality.ts';

/** What the events in force give the defenders of a space, against these attackers. */
export function lastingDefence(situation: Situation, force: readonly Fighter[], space: string): Effect[] {
  return inForce(situation, 'holdsFree').some((card) => card.holdsFree?.(situation, force, space)) ? ['free hold'] : [];
}

/** What they add to the fire die of these attackers, with no order. */
export function bonusesFor(situation: Situation, force: readonly Fighter[]): Modifier[] {
  return inForce(situation, 'attackBonus')
    .map((card) => ({ source: card.id, add: card.attackBonus?.(situation, force) ?? 0 }))
    .filter(({ add }) => add !== 0);
}

/** The combat that an attack would open. */
export function muster(situation: Situation, { space, flank, force, choices }: Attack): Combat {
  const party = (fighters: Fighter[]): Party => ({ fighters, cards: [], from_hand: [], modifiers: [], effects: [] });
  const defender = (counter: Counter): Fighter =>
    situation.isSupplied(counter, space) ? { space, counter } : { space, counter, unsupplied: true };
  const attackers = force.map((fighter) => ({ ...fighter }));
  const fresh = situation.freshDefenders(space);
  const retreated = without(situation.ownUnits(situation.enemy, space), fresh);
  const defenders = [
    ...fresh.map(defender),
    ...retreated.map((counter) => ({ ...defender(counter), retreated: true })),
  ];
  // C7.
  const isPiped = situation.active === 'ap' && situation.hasCome('pipeline');
  const isInDesert = !isPiped && force.every((fighter) => fighter.space === 'sinai');
  const modifiers = [...(isInDesert ? [{ source: 'sinai', add: -3 }] : []), ...bonusesFor(situation, force)];
  return {
    space,
    attack: { ...party(attackers), modifiers },
    defend: { ...party(defenders), effects: lastingDefence(situation, force, space) },
    empty_fort: fresh.length === 0,
    flanking: flank,
    choices,
    replies: [],
    agenda: [task('evade', 'defend'), task('approach'), task('cards'), task('cards', 'defend'), task('engage')],
    retreat: 0,
    trail: [],
  };
}

/** Uses up an attack's units and its target (C1), and any quota (N4). */
export function commit(draft: Draft, { space, force }: Attack): void {
  const { action } = draft;
  for (const fighter of force) useQuota(draft, quotaOfMarch([fighter.space, space]));
  action.attacked.push(space);
  action.ready = mapValues(action.ready, (counters, from) => without(counters, countersIn(force, from)));
}

/** Fights the written attacks, until they are done or a question is open. */
export function pressAttacks(plan: Plan, dice: Dice): void {
  const { action } = plan;
  while (!action.question && (action.combat || action.attacks.length > 0)) {
    if (action.combat) fight(plan, action.combat, dice);
    else launch(plan, action.attacks.shift() as Attack);
  }
  if (!action.question && openTargets(plan).length > 0) plan.ask(plan.active, 'attack');
}

/** Q8: the units that can still take part, or why the attack is off. */
function remainingForce(draft: Draft, { space, force }: Attack): { able: Fighter[]; whyOff?: Refusal } {
  const refusals = force.map((fighter) => attackerRefusal(draft, fighter, space));
  const fit = force.filter((_, index) => !refusals[index]);
  const tiedDown = abandonedSieges(draft, fit, space);
  const able = fit.filter((fighter) => !tiedDown.includes(fighter.space));
  const whyNobody =
    refusals.find(Boolean) ?? forceRefusal(draft, fit, space) ?? refusal('paths-of-glory.nobody-left', {}, 'Q8');
  const ofForce = able.length > 0 ? forceRefusal(draft, able, space) : whyNobody;
  return { able, whyOff: targetRefusal(draft, space) ?? ofForce };
}

function launch(plan: Plan, written: Attack): void {
  const { space } = written;
  const { able, whyOff } = remainingForce(plan, written);
  if (whyOff) {
    plan.tell({ kind: 'skipped', side: plan.active, space, reason: whyOff.reason });
    return;
  }
  const attack = { ...written, force: able };
  const combat = muster(plan, attack);
  commit(plan, attack);
  plan.action.combat = combat;
  const [attackers, defenders] = [combat.attack.fighters, combat.defend.fighters];
  const trench = combat.empty_fort ? 0 : plan.trenchOf(plan.enemy, space);
  plan.report({ kind: 'opened', attackers, defenders, fort: plan.fortOf(plan.enemy, space), trench });
  const dropped = without(written.force, able);
  const idle = defenders.filter((fighter) => fighter.retreated);
  if (dropped.length > 0) plan.explain('dropped', countersOf(dropped));
  if (idle.length > 0) plan.explain('retreated-idle', countersOf(idle));
  meetMandate(plan);
  for (const card of inForce(plan, 'onAttack')) card.onAttack?.(plan, able, space);
}

/** For each space that the units named by `activate` can still attack, one lawful force. */
export function openTargets(situation: Situation): Pick<Attack, 'space' | 'force'>[] {
  const { open, ready } = situation.action;
  const fightersIn = (space: string): Fighter[] => (ready[space] ?? []).map((counter) => ({ space, counter }));
  const everyone = Object.keys(ready).flatMap(fightersIn);
  const targets = new Set(open.flatMap((space) => [space, ...situation.world.neighbours(space)]));
  return [...targets].flatMap((space) => {
    if (targetRefusal(situation, space)) return [];
    const able = everyone.filter((fighter) => !attackerRefusal(situation, fighter, space));
    const leaders = able.filter((fighter) => open.includes(fighter.space));
    // A unit in London can attack only with a companion (C2).
    const pairs = leaders.flatMap((leader) => without(able, [leader]).map((other) => [leader, other]));
    const forces = [...leaders.map((leader) => [leader]), ...pairs];
    const force = forces.find((each) => !forceRefusal(situation, each, space));
    return force ? [{ space, force }] : [];
  });
}
