/** How the bot spends OPS: each thing that it could do gets a worth, and it buys the best. */

import { distinct, sum } from '../../../base/collections.ts';
import type { Chance } from '../../../dice/chance.ts';
import { activationCost, isNearEastEffort } from '../action/activation.ts';
import { diggingObjection, pathObjection } from '../action/movement.ts';
import { muster } from '../combat/combat.ts';
import { usableCards } from '../combat/combat-cards.ts';
import { type Engagement, engagementOf } from '../combat/engagement.ts';
import { aimOf, lossNumber } from '../combat/fire.ts';
import { attackerObjection, flankObjection, flankSetup, forceObjection, targetObjection } from '../combat/legality.ts';
import type { Counter } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { controls, fortOf, hasEnemy, isClosed, roomIn, spacesHeldBy, trenchOf, unitsIn } from '../ground.ts';
import type { Fighter, Role } from '../position.ts';
import { enemyOf } from '../sides.ts';
import { meetsMandate } from '../turn/mandate.ts';

interface Plan {
  readonly worth: number;
  /** The spaces that it activates. */
  readonly spaces: readonly string[];
  /** The space that it attacks or moves to. */
  readonly goal: string;
  readonly isAttack: boolean;
  readonly lines: readonly string[];
}

function suppliedIn(draft: Draft, space: string): Counter[] {
  return unitsIn(draft, space).filter((counter) => draft.supply.reaches(counter, space));
}

function meanLoss({ game }: Draft, engagement: Engagement, role: Role): number {
  const aim = aimOf(game, engagement, role);
  return aim ? sum([1, 2, 3, 4, 5, 6].map((die) => lossNumber(game, aim, die))) / 6 : 0;
}

function attackPlan(draft: Draft, spaces: readonly string[], space: string): Plan[] {
  const { game, position } = draft;
  const force: Fighter[] = spaces.flatMap((from) =>
    suppliedIn(draft, from).map((counter) => ({ space: from, counter })),
  );
  if (forceObjection(draft, force, space)) return [];
  const combat = muster(draft, draft.supply, { space, force, flank: false, choices: [] });
  const engagement = engagementOf(draft, combat);
  const edge = meanLoss(draft, engagement, 'attack') - meanLoss(draft, engagement, 'defend');
  const worth = edge - 0.4 + (game.space(space).vp ? 0.5 : 0) + (meetsMandate(draft, combat) ? 2.5 : 0);

  const isFlank = !flankObjection(draft, force, space, false) && flankSetup(draft, force, space).bonus > 0;
  const { hand, face_up } = position[position.active];
  const cards = usableCards(draft, combat, 'attack', [...face_up, ...hand]).filter((id) => game.card(id).drm);
  // One unit stays behind in each space, to keep the line and the supply of those that go.
  const vanguard = spaces.flatMap((from) =>
    suppliedIn(draft, from)
      .slice(0, -1)
      .map((counter) => `${counter} from ${from}`),
  );
  const lines = [
    `${isFlank ? 'flank' : 'attack'} ${space} from ${spaces.join(', ')}`,
    ...(cards.length > 0 ? [`use ${cards.join(', ')}`] : []),
    ...(vanguard.length > 0 ? [`advance ${vanguard.join(', ')}`] : []),
  ];
  return [{ worth, spaces, goal: space, isAttack: true, lines }];
}

function attackPlans(draft: Draft, held: readonly string[]): Plan[] {
  const { game } = draft;
  const targets = distinct(held.flatMap((space) => [space, ...game.neighbours(space)]));
  const isHostile = (id: string): boolean =>
    hasEnemy(draft, draft.position.active, id) || fortOf(draft, enemyOf(draft.position.active), id) > 0;
  return targets
    .filter((target) => isHostile(target) && !targetObjection(draft, target))
    .flatMap((target) => {
      const isAble = (space: string): boolean =>
        suppliedIn(draft, space).every(
          (counter) => !attackerObjection(draft, draft.supply, { space, counter }, target),
        );
      const spaces = [target, ...game.neighbours(target)].filter((space) => held.includes(space) && isAble(space));
      const groups = [...spaces.map((space) => [space]), ...(spaces.length > 1 ? [spaces] : [])];
      return groups.flatMap((group) => attackPlan(draft, group, target));
    });
}

/** A supply source or capital of the side's own, with an enemy unit within a march of it. */
function isInDanger(draft: Draft, id: string): boolean {
  const { game, position } = draft;
  const isVital = game.space(id).source || game.nations.some((nation) => nation.capitals.includes(id));
  if (!isVital || !controls(draft, position.active, id)) return false;
  const around = (spaces: readonly string[]): string[] => distinct(spaces.flatMap((space) => game.neighbours(space)));
  return around([id, ...around([id, ...around([id])])]).some((space) => hasEnemy(draft, position.active, space));
}

function needsGuard(draft: Draft, id: string): boolean {
  return unitsIn(draft, id).length === 0 && isInDanger(draft, id);
}

/** How far each open space is from an enemy unit, an enemy VP space or a space that needs a guard. */
function distancesToFront(draft: Draft): Map<string, number> {
  const { game, position } = draft;
  const isPrize = (id: string): boolean => game.space(id).vp === true && !controls(draft, position.active, id);
  const front = game.spaces.filter(
    ({ id }) => !isClosed(draft, id) && (isPrize(id) || hasEnemy(draft, position.active, id) || needsGuard(draft, id)),
  );
  const distances = new Map(front.map(({ id }) => [id, 0]));
  for (const [id, distance] of distances) {
    for (const next of game.space(id).links) {
      if (!distances.has(next) && !isClosed(draft, next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

function marchPlan(draft: Draft, space: string, distances: ReadonlyMap<string, number>): Plan[] {
  const { game, position } = draft;
  const side = position.active;
  const isInLine =
    game.neighbours(space).some((id) => hasEnemy(draft, side, id)) || fortOf(draft, enemyOf(side), space) > 0;
  const movers = isInLine || isInDanger(draft, space) ? suppliedIn(draft, space).slice(1, 2) : suppliedIn(draft, space);
  const distanceOf = (id: string): number => distances.get(id) ?? Number.POSITIVE_INFINITY;
  const path = [space];
  for (let here = space; movers.length > 0; ) {
    const isLawful = (id: string): boolean =>
      roomIn(draft, id) >= movers.length && !pathObjection(draft, movers, [...path, id]);
    const next = game.space(here).links.find((id) => distanceOf(id) < distanceOf(here) && isLawful(id));
    if (!next) break;
    path.push(next);
    here = next;
  }
  const goal = path.at(-1) as string;
  if (goal === space) return [];
  const prizes = path.filter((id) => game.space(id).vp && !controls(draft, side, id)).length;
  const strength = sum(movers.map((counter) => game.factors(counter).combat));
  const lines = [`move ${movers.join(', ')} from ${path.join(' to ')}`];
  return [
    {
      worth: 2 * prizes + (needsGuard(draft, goal) ? 4 : 0) + (isInLine ? 0 : strength / 4),
      spaces: [space],
      goal,
      isAttack: false,
      lines,
    },
  ];
}

function diggingPlan(draft: Draft, space: string): Plan[] {
  const side = draft.position.active;
  const counter = suppliedIn(draft, space).find((each) => draft.game.isArmy(each));
  const isInLine = draft.game.neighbours(space).some((id) => hasEnemy(draft, side, id));
  if (!counter || !isInLine || diggingObjection(draft, { space, counter }, [])) return [];
  const worth = trenchOf(draft, side, space) === 0 ? 0.7 : 0.2;
  return [{ worth, spaces: [space], goal: space, isAttack: false, lines: [`entrench ${counter}`] }];
}

/** Groups of lines that stand or fall together. `draft` has an action under way. */
export function planOperations(draft: Draft, ops: number, chance: Chance): (readonly string[])[] {
  const held = spacesHeldBy(draft, draft.position.active).filter((space) => suppliedIn(draft, space).length > 0);
  const distances = distancesToFront(draft);
  const plans = [
    ...attackPlans(draft, held),
    ...held.flatMap((space) => [...marchPlan(draft, space, distances), ...diggingPlan(draft, space)]),
  ];
  const priced = plans
    .filter((plan) => plan.worth > 0)
    .map((plan) => {
      const cost = sum(plan.spaces.map((space) => activationCost(draft, draft.supply, space)));
      return { ...plan, cost, value: (plan.worth * (0.75 + chance() / 2)) / Math.sqrt(cost) };
    });

  const chosen: typeof priced = [];
  const nearEastEfforts = (list: readonly Plan[]): number =>
    list.flatMap((plan) => (plan.isAttack ? plan.spaces : [])).filter((space) => isNearEastEffort(draft, space)).length;
  for (const plan of priced.sort((a, b) => b.value - a.value)) {
    const taken = chosen.flatMap((each) => [...each.spaces, each.goal]);
    const isAffordable = plan.cost + sum(chosen.map((each) => each.cost)) <= ops;
    const clashes = [...plan.spaces, plan.goal].some((space) => taken.includes(space));
    if (isAffordable && !clashes && nearEastEfforts([...chosen, plan]) <= 1) chosen.push(plan);
  }
  return chosen.map((plan) => plan.lines);
}
