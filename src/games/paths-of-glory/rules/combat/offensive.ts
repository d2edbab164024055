/** An action's attacks, one after another (A10, Q8). */

import { type Dice, mapValues, type Refusal, refusal } from '../../../../kit/index.ts';
import { type Attack, type Combat, countersIn, countersOf, type Fighter, type Party } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { type Counter, type Effect, without } from '../../world/pieces.ts';
import { inForce } from '../cards/index.ts';
import type { Draft } from '../draft.ts';
import { flankNeeds } from '../fire/fire.ts';
import { meetMandate } from '../mandate.ts';
import type { Plan } from '../plan.ts';
import { fight, instructions, task } from './combat.ts';
import { abandonedSieges, attackerRefusal, flankRefusal, flankSetup, forceRefusal, targetRefusal } from './legality.ts';

/** The combat that an attack would open. */
export function muster(situation: Situation, { space, force, choices }: Attack): Combat {
  const party = (fighters: Fighter[]): Party => ({ fighters, cards: [], modifiers: [], effects: [] });
  const defender = (counter: Counter): Fighter =>
    situation.isSupplied(counter, space) ? { space, counter } : { space, counter, unsupplied: true };
  const attackers = force.map((fighter) => ({ ...fighter }));
  const fresh = situation.freshDefenders(space);
  const retreated = without(situation.ownUnits(situation.enemy, space), fresh);
  // C7.
  const isPiped = situation.active === 'ap' && situation.hasCome('pipeline');
  const isInDesert = !isPiped && force.every((fighter) => fighter.space === 'sinai');
  const bonuses = inForce(situation, 'attackBonus').map((card) => ({
    source: card.id,
    add: card.attackBonus?.(situation, force) ?? 0,
  }));
  const modifiers = [{ source: 'sinai', add: isInDesert ? -3 : 0 }, ...bonuses].filter(({ add }) => add !== 0);
  return {
    space,
    attack: { ...party(attackers), modifiers },
    defend: party([...fresh.map(defender), ...retreated.map((counter) => ({ ...defender(counter), retreated: true }))]),
    empty_fort: fresh.length === 0,
    choices,
    agenda: [task('cards'), task('cards', 'defend'), task('engage')],
    retreat: 0,
    trail: [],
  };
}

/** The effects that the orders under an attack will declare. A flank attempt must know them before its roll. */
export function foreseenEffects(plan: Plan, combat: Combat): Effect[] {
  const { orders } = instructions(plan, combat, 'cards', 'attack');
  return orders.flatMap((order) => (order.verb === 'declare' ? order.effects : []));
}

/** Uses up an attack's units and its target (C1). */
export function commit({ action }: Draft, { space, force }: Attack): void {
  action.attacked.push(space);
  action.ready = mapValues(action.ready, (counters, from) => without(counters, countersIn(force, from)));
}

/** Fights the written attacks, until they are done or a question is open. */
export function pressAttacks(plan: Plan, dice: Dice): void {
  const { action } = plan;
  while (!action.question && (action.combat || action.attacks.length > 0)) {
    if (action.combat) fight(plan, action.combat, dice);
    else launch(plan, action.attacks.shift() as Attack, dice);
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

function launch(plan: Plan, written: Attack, dice: Dice): void {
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
  for (const card of inForce(plan, 'onAttack')) card.onAttack?.(plan);
  if (attack.flank) tryFlank(plan, combat, dice);
}

function tryFlank(plan: Plan, combat: Combat, dice: Dice): void {
  const { space, attack } = combat;
  const effects = foreseenEffects(plan, combat);
  if (effects.includes('first')) return;
  if (flankRefusal(plan, attack.fighters, space, effects)) {
    plan.explain('no-flank');
    return;
  }
  const setup = flankSetup(plan, attack.fighters, space);
  const target = { atLeast: flankNeeds(setup.bonus) };
  const die = dice.rollOne({ kind: 'flank', place: space, by: plan.active, sides: 6, target });
  combat.flank = { ...setup, die };
  plan.report({ kind: 'flanked', roll: combat.flank });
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
