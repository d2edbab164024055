/** An action's attacks, one after another (A10, Q8). */

import type { Dice } from '../../../dice/dice.ts';
import { without } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { countersIn, countersOf } from '../orders/picking.ts';
import type { Attack, Combat, Effect, Fighter, Scene } from '../position.ts';
import { type Objection, object } from '../speech.ts';
import { Supply } from '../supply.ts';
import { meetMandate } from '../turn/mandate.ts';
import { announce, fight, instructions, muster } from './combat.ts';
import { cardPlay } from './combat-cards.ts';
import { explain, report } from './decision.ts';
import { actionOf, FLANK_NEEDS } from './engagement.ts';
import {
  abandonedSieges,
  attackerObjection,
  flankObjection,
  flankSetup,
  forceObjection,
  targetObjection,
} from './legality.ts';

/** The effects that the orders under an attack will declare. A flank attempt must know them before its roll. */
export function foreseenEffects(scene: Scene, combat: Combat): Effect[] {
  const { orders } = instructions(scene, combat, 'cards', 'attack');
  return cardPlay(scene, combat, 'attack', orders).declarations.flatMap((order) => order.effects);
}

/** Uses up an attack's units and its target (C1). */
export function commit(draft: Draft, { space, force }: Attack): void {
  const action = actionOf(draft);
  action.attacked.push(space);
  for (const from of Object.keys(action.ready)) {
    action.ready[from] = without(action.ready[from] ?? [], countersIn(force, from));
  }
}

/** Fights the written attacks, until they are done or a question is open. */
export function pressAttacks(draft: Draft, dice: Dice): void {
  const action = actionOf(draft);
  while (!action.question) {
    if (action.combat) fight(draft, action.combat, dice);
    else if (action.attacks.length > 0) launch(draft, action.attacks.shift() as Attack, dice);
    else break;
  }
  if (action.question || openTargets(draft).length === 0) return;
  action.question = { kind: 'attack', seat: draft.position.active };
  draft.tell({ kind: 'asked', side: draft.position.active, question: 'attack' });
}

/** Q8: the units that can still take part, or why the attack is off. */
function remainingForce(draft: Draft, { space, force }: Attack): { able: Fighter[]; objection?: Objection } {
  const objections = force.map((fighter) => attackerObjection(draft, draft.supply, fighter, space));
  const fit = force.filter((_, index) => !objections[index]);
  const tiedDown = abandonedSieges(draft, fit, space);
  const able = fit.filter((fighter) => !tiedDown.includes(fighter.space));
  const whyNobody = objections.find(Boolean) ?? forceObjection(draft, fit, space) ?? object('Q8', 'nobody-left');
  const ofForce = able.length > 0 ? forceObjection(draft, able, space) : whyNobody;
  return { able, objection: targetObjection(draft, space) ?? ofForce };
}

function launch(draft: Draft, written: Attack, dice: Dice): void {
  const side = draft.position.active;
  const { able, objection } = remainingForce(draft, written);
  if (objection) {
    draft.tell({ kind: 'skipped', side, space: written.space, reason: objection.reason });
    return;
  }
  const attack = { ...written, force: able };
  const combat = muster(draft, draft.supply, attack);
  commit(draft, attack);
  actionOf(draft).combat = combat;
  announce(draft, combat);
  const dropped = without(written.force, able);
  const idle = combat.defend.fighters.filter((fighter) => fighter.retreated);
  if (dropped.length > 0) explain(draft, combat, 'dropped', countersOf(dropped));
  if (idle.length > 0) explain(draft, combat, 'retreated-idle', countersOf(idle));
  meetMandate(draft, combat);
  if (attack.flank) tryFlank(draft, combat, dice);
}

function tryFlank(draft: Draft, combat: Combat, dice: Dice): void {
  const { space, attack } = combat;
  const effects = foreseenEffects(draft, combat);
  if (effects.includes('first')) return;
  if (flankObjection(draft, attack.fighters, space, effects.includes('no trench'))) {
    explain(draft, combat, 'no-flank');
    return;
  }
  const setup = flankSetup(draft, attack.fighters, space);
  const target = { atLeast: Math.max(1, FLANK_NEEDS - setup.bonus) };
  const die = dice.rollOne({ kind: 'flank', place: space, by: draft.position.active, sides: 6, target });
  combat.flank = { ...setup, die };
  report(draft, combat, { kind: 'flanked', roll: combat.flank });
}

/** For each space that the units named by `activate` can still attack, one lawful force. */
export function openTargets(scene: Scene): Pick<Attack, 'space' | 'force'>[] {
  const { open, ready } = actionOf(scene);
  const supply = new Supply(scene);
  const fightersIn = (space: string): Fighter[] => (ready[space] ?? []).map((counter) => ({ space, counter }));
  const everyone = Object.keys(ready).flatMap(fightersIn);
  const targets = new Set(open.flatMap((space) => [space, ...scene.game.neighbours(space)]));
  return [...targets].flatMap((space) => {
    if (targetObjection(scene, space)) return [];
    const able = everyone.filter((fighter) => !attackerObjection(scene, supply, fighter, space));
    const leaders = able.filter((fighter) => open.includes(fighter.space));
    // A unit in London can attack only with a companion (C2).
    const pairs = leaders.flatMap((leader) => without(able, [leader]).map((other) => [leader, other]));
    const force = [...leaders.map((leader) => [leader]), ...pairs].find((each) => !forceObjection(scene, each, space));
    return force ? [{ space, force }] : [];
  });
}
