/** What is wrong with a position that a case or a moderator wrote. */

import { distinct } from '../../base/collections.ts';
import type { Fault } from '../../kit/faults.ts';
import { sideIn } from './combat/engagement.ts';
import { type Counter, isReduced, without } from './counters.ts';
import type { Game } from './game.ts';
import { countersInUse, unitsIn } from './ground.ts';
import { STACKING_LIMIT } from './landmarks.ts';
import { readChoice, standingObjection } from './orders/standing.ts';
import { type Action, type Fighter, PILES, ROLES, type Scene, type WrittenPosition } from './position.ts';
import { unknownIds } from './scenario-faults.ts';
import { SIDES, type Side } from './sides.ts';

type Path = Fault['path'];

function unknownCounters(game: Game, path: Path, counters: readonly Counter[] = []): Fault[] {
  return counters.flatMap((counter) => faultIf(!game.isCounter(counter), path, `there is no unit "${counter}"`));
}

export function unknownNames(game: Game, position: WrittenPosition): Fault[] {
  const ofSpaces = Object.entries(position.spaces).flatMap(([id, { units, dig, fort }]) => [
    ...unknownIds(game, 'space', ['spaces'], [id]),
    ...unknownCounters(game, ['spaces', id, 'units'], units),
    ...unknownIds(game, 'unit', ['spaces', id, 'dig'], [dig]),
    ...faultIf(!!fort && game.has('space', id) && !game.space(id).fort, ['spaces', id, 'fort'], `${id} has no fort`),
  ]);
  const ofCamps = SIDES.flatMap((side) => {
    const camp = position[side];
    const boxes = ['reserve', 'eliminated', 'removed'] as const;
    return [
      ...[...PILES, 'used' as const].flatMap((pile) => unknownIds(game, 'card', [side, pile], camp[pile])),
      ...boxes.flatMap((box) => unknownCounters(game, [side, box], camp[box])),
      ...unknownIds(game, 'nation', [side, 'reinforced'], camp.reinforced),
      ...Object.keys(camp.rp).flatMap((pool) =>
        faultIf(game.pools.get(pool) !== side, [side, 'rp'], `${side} has no RP pool "${pool}"`),
      ),
    ];
  });
  return [
    ...ofSpaces,
    ...ofCamps,
    ...unknownIds(game, 'nation', ['at_war'], position.at_war),
    ...unknownIds(game, 'card', ['events'], Object.keys(position.events)),
    ...unknownIds(game, 'space', ['beachhead'], [position.beachhead]),
    ...(position.action ? unknownInAction(game, position.action) : []),
  ];
}

function unknownInAction(game: Game, { ready, retreated, sallied, open, attacked, attacks, combat }: Action): Fault[] {
  const lists = [ready, retreated, sallied];
  const parties = combat ? [combat.attack, combat.defend] : [];
  const fighters: Fighter[] = [
    ...attacks.flatMap((attack) => attack.force),
    ...parties.flatMap((party) => party.fighters),
    ...Object.values(combat?.refund ?? {}),
  ];
  const spaces = [...attacks, ...fighters].map((each) => each.space);
  return [
    ...unknownIds(game, 'space', ['action'], [...lists.flatMap(Object.keys), ...open, ...attacked, ...spaces]),
    ...unknownIds(game, 'space', ['action', 'combat'], [combat?.space, combat?.flank?.pin, ...(combat?.trail ?? [])]),
    ...unknownCounters(game, ['action'], lists.flatMap(Object.values).flat()),
    ...fighters.flatMap(({ counter, replaces }) => unknownCounters(game, ['action'], [counter, replaces ?? counter])),
    ...parties.flatMap((party) => unknownIds(game, 'card', ['action', 'combat'], party.cards)),
  ];
}

export function impossibilities(scene: Scene): Fault[] {
  const { game, position } = scene;
  const { turn, phase, winner, beachhead, action } = position;
  const inUse = countersInUse(scene);
  const tooMany = game.units.filter((unit) => (inUse.get(unit.id) ?? 0) > unit.count);
  return [
    ...faultIf(turn > game.tables.turns.length, ['turn'], `the game has ${game.tables.turns.length} turns`),
    ...faultIf((phase === 'over') !== (winner !== null), ['winner'], 'there is a winner exactly when phase is "over"'),
    ...faultIf(beachhead !== null && !game.space(beachhead).beach, ['beachhead'], `${beachhead} is not a beach`),
    ...position.at_war.flatMap((id) => faultIf(!game.nation(id).entry, ['at_war'], `${id} is never neutral`)),
    ...tooMany.map(({ id, count }) => ({
      path: ['spaces'],
      message: `${id} appears ${inUse.get(id)} times on the map and in the boxes, and the game has ${count}`,
    })),
    ...game.spaces.flatMap(({ id }) => spaceFaults(scene, id)),
    ...SIDES.flatMap((side) => [...cardFaults(scene, side), ...boxFaults(scene, side)]),
    ...(action ? actionFaults(scene, action) : []),
  ];
}

function spaceFaults(scene: Scene, id: string): Fault[] {
  const units = unitsIn(scene, id);
  const sides = distinct(units.map((counter) => scene.game.sideOf(counter)));
  const trenches = Object.keys(scene.position.spaces[id]?.trench ?? {});
  return [
    ...faultIf(units.length > STACKING_LIMIT, ['spaces', id, 'units'], `a space holds ${STACKING_LIMIT} units (M2)`),
    ...faultIf(sides.length > 1, ['spaces', id, 'units'], 'units of both sides cannot share a space'),
    ...faultIf(trenches.length > 1, ['spaces', id, 'trench'], 'only one side can have a trench here; give the other 0'),
  ];
}

function cardFaults({ game, position }: Scene, side: Side): Fault[] {
  const cards = PILES.flatMap((pile) => position[side][pile]);
  const badOrders = position[side].standing.filter((text) => {
    const choice = readChoice(game, side, text);
    return !choice || standingObjection(game, side, choice);
  });
  return [
    ...without(cards, distinct(cards)).map((card) => ({ path: [side], message: `${card} is in two places` })),
    ...cards.flatMap((card) => faultIf(game.card(card).side !== side, [side], `${card} is the other side's card`)),
    ...badOrders.map((text) => ({ path: [side, 'standing'], message: `"${text}" is not a standing order` })),
  ];
}

function boxFaults({ game, position }: Scene, side: Side): Fault[] {
  const { reserve, eliminated, removed } = position[side];
  const foreign = [...reserve, ...eliminated, ...removed].filter((counter) => game.sideOf(counter) !== side);
  return [
    ...foreign.map((counter) => ({ path: [side], message: `${counter} is the other side's unit` })),
    ...reserve.flatMap((counter) => faultIf(game.isArmy(counter), [side, 'reserve'], `${counter} is not a corps`)),
    ...faultIf([...eliminated, ...removed].some(isReduced), [side], 'eliminated and removed units take no brackets'),
  ];
}

function actionFaults(scene: Scene, { question, combat }: Action): Fault[] {
  const path = ['action'];
  const way = 'remove "action" to start the action afresh';
  if (!question || scene.position.phase !== 'action') return [{ path, message: `no question is open; ${way}` }];
  const next = combat?.agenda[0];
  const fits = next
    ? next.task === question.kind && sideIn(scene, next.role) === question.seat
    : !combat && ['attack', 'ops'].includes(question.kind) && question.seat === scene.position.active;
  const fighters = combat ? ROLES.flatMap((role) => combat[role].fighters) : [];
  const missing = distinct(fighters.map((fighter) => fighter.space)).flatMap((space) => {
    const fighting = fighters.filter((fighter) => fighter.space === space).map((fighter) => fighter.counter);
    return without(fighting, unitsIn(scene, space)).map((counter) => `${counter} in ${space}`);
  });
  return [
    ...faultIf(!fits, path, `the question is not the action's next step; ${way}`),
    ...missing.map((unit) => ({ path, message: `the open combat needs ${unit}; put it back, or ${way}` })),
  ];
}

function faultIf(isWrong: unknown, path: Fault['path'], message: string): Fault[] {
  return isWrong ? [{ path, message }] : [];
}
