/** Minor powers' armies (section N, D3). */

import { forceOf, plus } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Force, Piece, Power } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Turn } from './turn.ts';

/** N1 */
export function minorArmy(world: World, place: string): Force {
  const size = 2 * world.space(place).ipc;
  return size === 0 ? {} : plus(forceOf<Piece>('infantry', size - 1), forceOf<Piece>('artillery'));
}

/** D3: the powers that may take a neutral's army against this invader, the default first. */
export function sponsorsOf(situation: Situation, place: string, invader: Power): Power[] {
  const { world } = situation;
  const { minor } = world.space(place);
  const ranked = minor?.status === 'colony' ? [] : Object.values(minor?.sponsors ?? {}).flat();
  return [...new Set([...ranked, ...world.powers])].filter((power) => situation.areEnemies(invader, power));
}

/** N1 to N3 */
export function mobilise(turn: Turn, place: string): void {
  const { now, mover } = turn;
  const patron = now.patronOf(place);
  const sponsors = sponsorsOf(now, place, mover);
  const power = patron ?? turn.elect('sponsor', place, sponsors, sponsors) ?? sponsors[0];
  now.change(place, { mobilised: true, owner: patron });
  if (!power) return;
  const army = minorArmy(turn.world, place);
  now.add(power, place, army);
  turn.record({ kind: 'mobilised', place, power, raised: { [power]: army } });
}
