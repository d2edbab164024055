/** Declaring war, and what follows from it at once (P2 to P4, G5, G6, G9, G14, G16, G22). */

import { phrase, type Refusal, refusal, seatName } from '../../../../kit/index.ts';
import type { Draft } from '../../position/draft.ts';
import type { Situation } from '../../position/situation.ts';
import type { Power } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Event } from '../events.ts';
import { forfeit } from './forfeits.ts';
import { isWithinBounds } from './frontiers.ts';

/** Why the mover can't declare war on a power in the step that is due, if it can't. */
export function declarationRefusal(now: Situation, enemy: Power): Refusal | undefined {
  const { world, mover } = now;
  const { declares_from: round, late_declaration, slow_to_declare_on: distant } = world.home(mover);
  if (world.sideOf(enemy) === now.side) return refusal('aa1940.own-side', { power: seatName(enemy) }, 'P2');
  if (!now.mayDeclare(enemy)) {
    const reason = now.isCombatStep ? phrase('aa1940.too-early', { round }) : phrase('aa1940.combat-step-only');
    return { reason, rules: [late_declaration ? 'P4' : 'P3'] };
  }
  if (!distant.includes(enemy) || distant.some((power) => hasReachedMover(now, power))) return undefined;
  return refusal('aa1940-global.no-quarrel', { powers: distant.map(seatName) }, 'G22');
}

/** G22 */
function hasReachedMover(now: Situation, power: Power): boolean {
  const posts = now.spacesWhere(({ units }) => units[power]);
  return now.areEnemies(now.mover, power) || posts.some((id) => isWithinBounds(now.world, now.mover, id));
}

/** P2: the mover declares war, unless it is at war with that power already. */
export function declareWar(board: Draft, enemy: Power): Event[] {
  const { world, mover } = board;
  if (board.areEnemies(mover, enemy)) return [];
  const [axis, ally] = board.side === 'axis' ? [mover, enemy] : [enemy, mover];
  const allies = blocOf(world, axis, ally);
  const targets = board.side === 'axis' ? allies : [axis];
  const newcomers = [axis, ...allies].filter((power) => !board.isAtWar(power));
  const { wars, declared = [] } = board.position;
  board.set({ wars: { ...wars, [axis]: [...(wars[axis] ?? []), ...allies] }, declared: [...declared, ...targets] });
  const partners = allies.filter((power) => power !== ally);
  return [
    { kind: 'war', enemy },
    ...partners.map((power): Event => ({ kind: 'war-spreads', power, partner: ally, enemy: axis })),
    ...newcomers.flatMap((power) => convertFactories(board, power)),
    ...provokeOnlookers(board, targets),
    ...forfeit(board, 'declaring_on', targets),
  ];
}

/** G6: the Allies that go to war with an Axis power whenever this one does, itself among them. */
function blocOf(world: World, axis: Power, ally: Power): readonly Power[] {
  const { faces_as_one } = world.home(axis);
  return faces_as_one.includes(ally) ? faces_as_one : [ally];
}

/** G16 */
function convertFactories(board: Draft, power: Power): Event[] {
  const places = board.world
    .home(power)
    .war_factories.filter((id) => board.at(id).owner === power && board.facilityIn(id, 'factory') === 'minor-factory');
  for (const id of places) {
    const facilities = board.at(id).facilities.map((each) => (each === 'minor-factory' ? 'major-factory' : each));
    board.change(id, { facilities });
  }
  return places.length > 0 ? [{ kind: 'converted', power, places }] : [];
}

/** G14: the position must remember who declared, since the war itself doesn't say. */
function provokeOnlookers(board: Draft, targets: readonly Power[]): Event[] {
  const { world, mover } = board;
  const roused = world.powers.filter((power) => {
    const cause = world.home(power).provoked_by_war;
    return cause?.by === mover && cause.on.some((victim) => targets.includes(victim));
  });
  const news = roused.filter((power) => !board.isProvoked(power));
  remember(board, roused);
  return news.map((power) => ({ kind: 'provoked', power }));
}

/** P3, P4: a provocation is remembered after the territory is won back. Breaking a pact is none (G9). */
export function rememberProvocations(board: Draft): void {
  const { world, mover } = board;
  const { declared = [] } = board.position;
  const isAttacked = (power: Power): boolean => declared.includes(power) && world.home(power).pact?.with !== mover;
  const restrained = world.powers.filter((power) => world.home(power).declares_from > 1);
  const roused = restrained.filter((power) => board.isAffronted(power) || isAttacked(power));
  remember(board, roused);
}

function remember(board: Draft, roused: readonly Power[]): void {
  const { provoked } = board.position;
  const fresh = roused.filter((power) => !provoked.includes(power));
  if (fresh.length > 0) board.set({ provoked: [...provoked, ...fresh] });
}
