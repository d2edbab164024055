/** What no position of this game can hold. */

import { distinct, type Faults } from '../../../kit/index.ts';
import { mustKnow } from '../world/faults.ts';
import { BOXES, isReduced, SIDES, type Side, STACKING_LIMIT, without } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { type Action, countersIn, ROLES, spacesOf } from './action.ts';
import { type Camp, PILES, type WrittenPosition } from './position.ts';
import type { Situation } from './situation.ts';

export type StandingTest = (situation: Situation, side: Side, text: string) => boolean;

export function checkIds(world: World, position: WrittenPosition, faults: Faults): void {
  const { counters } = world;
  mustKnow(world, faults.at('spaces'), 'space', Object.keys(position.spaces));
  for (const [id, { units = [], dig, fort }] of Object.entries(position.spaces)) {
    const space = faults.at('spaces', id);
    space.at('units').known(units, counters, 'faults.a-unit');
    mustKnow(world, space.at('dig'), 'unit', [dig]);
    const isUnfortified = world.has('space', id) && !world.space(id).fort;
    if (fort && isUnfortified) space.at('fort').add('paths-of-glory-faults.no-fort', { id });
  }
  for (const side of SIDES) {
    const camp = position[side];
    for (const pile of [...PILES, 'used' as const]) mustKnow(world, faults.at(side, pile), 'card', camp[pile]);
    for (const box of BOXES) faults.at(side, box).known(camp[box], counters, 'faults.a-unit');
    mustKnow(world, faults.at(side, 'reinforced'), 'nation', camp.reinforced);
    for (const pool of Object.keys(camp.rp)) {
      faults.at(side, 'rp').require(world.pools.get(pool) === side, 'paths-of-glory-faults.no-pool', { side, pool });
    }
  }
  mustKnow(world, faults.at('at_war'), 'nation', position.at_war);
  mustKnow(world, faults.at('events'), 'card', Object.keys(position.events));
  mustKnow(world, faults.at('beachhead'), 'space', [position.beachhead]);
  mustKnow(world, faults.at('homebound'), 'unit', position.homebound);
  mustKnow(world, faults.at('ana_holds'), 'space', [position.ana_holds]);
  if (position.action) checkActionIds(world, position.action, faults.at('action'));
}

function checkActionIds(world: World, { open, attacked, attacks, combat, ...action }: Action, faults: Faults): void {
  const lists = [action.ready, action.retreated, action.sallied];
  const parties = combat ? [combat.attack, combat.defend] : [];
  const attackers = attacks.flatMap((attack) => attack.force);
  const engaged = parties.flatMap((party) => party.fighters);
  const fighters = [...attackers, ...engaged, ...Object.values(combat?.refund ?? {})];
  const spaces = [...attacks, ...fighters].map((each) => each.space);
  const counters = fighters.flatMap(({ counter, replaces }) => [counter, replaces]);
  mustKnow(world, faults, 'space', [...lists.flatMap(Object.keys), ...open, ...attacked, ...spaces]);
  faults.known([...lists.flatMap(Object.values).flat(), ...counters], world.counters, 'faults.a-unit');
  mustKnow(world, faults.at('combat'), 'space', [combat?.space, combat?.flank?.pin, combat?.trail].flat());
  mustKnow(world, faults.at('card'), 'card', [action.card]);
  for (const { cards } of parties) mustKnow(world, faults.at('combat'), 'card', cards);
}

export function checkPosition(situation: Situation, isStandingOrder: StandingTest, faults: Faults): void {
  const { world, position } = situation;
  const { turn, phase, winner, beachhead: beach, action } = position;
  const turns = world.tables.turns.length;
  faults.at('turn').require(turn <= turns, 'paths-of-glory-faults.past-the-end', { turns });
  faults.at('winner').require((phase === 'over') === (winner !== null), 'paths-of-glory-faults.winner');
  if (beach && !world.space(beach).beach)
    faults.at('beachhead').add('paths-of-glory-faults.not-a-beach', { id: beach });
  for (const id of position.at_war) {
    faults.at('at_war').require(world.nation(id).entry, 'paths-of-glory-faults.never-neutral', { id });
  }
  for (const [id, times = 0] of Object.entries(situation.countersInUse())) {
    const { count } = world.unit(id);
    faults.at('spaces').require(times <= count, 'paths-of-glory-faults.too-many-counters', { id, times, count });
  }
  for (const { id } of world.spaces) checkSpace(situation, id, faults.at('spaces', id));
  for (const side of SIDES) {
    checkCamp(world, side, position[side], faults.at(side));
    const unfit = position[side].standing.filter((text) => !isStandingOrder(situation, side, text));
    for (const text of unfit) faults.at(side, 'standing').add('paths-of-glory-faults.not-standing', { text });
  }
  if (action) checkAction(situation, action, faults.at('action'));
}

function checkSpace(situation: Situation, id: string, faults: Faults): void {
  const { units = [], trench = {} } = situation.at(id);
  const sides = distinct(units.map((counter) => situation.world.sideOf(counter)));
  const limit = STACKING_LIMIT;
  if (units.length > limit) faults.at('units').add('paths-of-glory-faults.overstacked', { limit });
  if (sides.length > 1) faults.at('units').add('paths-of-glory-faults.mixed-stack');
  if (Object.keys(trench).length > 1) faults.at('trench').add('paths-of-glory-faults.two-trenches');
}

function checkCamp(world: World, side: Side, camp: Camp, faults: Faults): void {
  const cards = PILES.flatMap((pile) => camp[pile]);
  for (const id of without(cards, distinct(cards))) faults.add('paths-of-glory-faults.card-twice', { id });
  for (const id of cards) faults.require(world.card(id).side === side, 'paths-of-glory-faults.enemy-card', { id });
  for (const id of BOXES.flatMap((box) => camp[box])) {
    faults.require(world.sideOf(id) === side, 'paths-of-glory-faults.enemy-unit', { id });
  }
  for (const id of camp.reserve)
    faults.at('reserve').require(!world.isArmy(id), 'paths-of-glory-faults.not-a-corps', { id });
  faults.require(![...camp.eliminated, ...camp.removed].some(isReduced), 'paths-of-glory-faults.brackets-in-box');
}

function checkAction(situation: Situation, { question, combat, agenda }: Action, faults: Faults): void {
  if (!question || situation.position.phase !== 'action') {
    faults.add('paths-of-glory-faults.no-question');
    return;
  }
  const next = combat?.agenda[0];
  const kinds: readonly string[] = agenda[0] ? [agenda[0].task] : ['attack', 'ops'];
  const fits = next
    ? next.task === question.kind && situation.sideIn(next.role) === question.seat
    : !combat && kinds.includes(question.kind) && question.seat === (agenda[0] ? situation.enemy : situation.active);
  faults.require(fits, 'paths-of-glory-faults.wrong-question');
  const fighters = combat ? ROLES.flatMap((role) => combat[role].fighters) : [];
  for (const space of spacesOf(fighters)) {
    const missing = without(countersIn(fighters, space), situation.unitsIn(space));
    for (const id of missing) faults.add('paths-of-glory-faults.fighter-missing', { id, space });
  }
}
