/** The Russian revolution (section R). */

import { idsOf, plusForces, withForce } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Forces } from '../../world/pieces.ts';
import { changeOwner, leaveToThosePresent } from './control.ts';
import type { Turn } from './turn.ts';

const FIRST_ROUND = 4;
const NEIGHBOURS_LOST = 3;

/** R1 */
function isRipe(now: Situation): boolean {
  const { world, position } = now;
  const moscow = world.capitalOf('russia');
  const isLost = (id: string): boolean => now.isControlledBy('central', id);
  const neighbours = world.space(moscow).neighbours.filter(isLost);
  const provinces = world.territories.filter(({ id, owner }) => owner === 'russia' && id !== moscow);
  const troubled = idsOf(provinces).filter((id) => isLost(id) || now.at(id).contested);
  return (
    position.round >= FIRST_ROUND &&
    neighbours.length >= NEIGHBOURS_LOST &&
    new Set([...neighbours, ...troubled]).size > NEIGHBOURS_LOST &&
    (now.at(moscow).owner === 'russia' || now.at(moscow).contested)
  );
}

/** R1, R2 */
export function testRevolution(turn: Turn): void {
  const { now, world } = turn;
  const isPossible = turn.mover === 'russia' && world.options.revolution !== 'none' && now.position.revolution === null;
  if (!isPossible || !isRipe(now)) return;
  if (world.options.revolution === 'armistice' && turn.choices.declinesArmistice()) {
    now.set({ revolution: 'declined' });
    turn.record({ kind: 'armistice-declined' });
    return;
  }
  const abroad = idsOf(world.territories.filter(({ owner }) => owner !== 'russia'));
  const vacated = abroad.filter((id) => now.at(id).owner === 'russia' || isRussianFront(now, id));
  const { lost, raised } = disband(turn);
  now.set({ revolution: 'happened' });
  turn.record({ kind: 'revolution', lost, raised });
  for (const id of vacated) giveUp(turn, id);
}

function isRussianFront(now: Situation, id: string): boolean {
  return now.at(id).contested && now.at(id).units.russia !== undefined;
}

/** R3, R5, R6, R8 */
function disband(turn: Turn): { lost: Forces; raised: Forces } {
  const { now } = turn;
  let lost: Forces = {};
  let markers = 0;
  for (const { id, owner: original } of turn.world.spaces) {
    const isHomeland = original === 'russia';
    if (isHomeland && now.controller(id) === 'russia') {
      now.change(id, { closed: true });
      continue;
    }
    const isShared = isHomeland && now.at(id).contested;
    lost = plusForces(plusForces(lost, { russia: now.forceOf('russia', id) }), dumpRussianCargo(turn, id));
    now.station('russia', id, isShared ? { infantry: 1 } : {});
    if (isShared) now.change(id, { shared: true, owner: 'russia' });
    markers += Number(isShared);
  }
  return { lost, raised: markers > 0 ? { russia: { infantry: markers } } : {} };
}

/** R3: all aboard Russia's transports, and Russia's units aboard any other. Gives what is removed. */
function dumpRussianCargo({ now }: Turn, zone: string): Forces {
  const { cargo } = now.at(zone);
  const removed = cargo.map(({ transport, units }) =>
    transport === 'russia' ? units : { russia: units.russia ?? {} },
  );
  const kept = cargo
    .map(({ transport, units }) => ({ transport, units: withForce(units, 'russia', {}) }))
    .filter(({ transport, units }) => transport !== 'russia' && Object.keys(units).length > 0);
  now.change(zone, { cargo: kept });
  return removed.reduce<Forces>(plusForces, {});
}

/** R4 */
function giveUp(turn: Turn, id: string): void {
  const { now } = turn;
  const { contested, owner } = now.at(id);
  if (!contested && now.powersIn(id).length > 0) leaveToThosePresent(turn, id, 'revolution');
  else if (owner === 'russia') changeOwner(turn, id, null, null, 'revolution');
}

/** R7: an Ally's units that have not left Russia by the end of its turn are removed. */
export function internStragglers(turn: Turn): void {
  const { now, world, mover } = turn;
  if (mover === 'russia' || world.sideOf(mover) !== 'allies') return;
  for (const place of now.spacesWhere(({ closed, shared, units }) => (closed || shared) && units[mover])) {
    turn.record({ kind: 'interned', place, lost: { [mover]: now.forceOf(mover, place) } });
    now.station(mover, place, {});
  }
}
