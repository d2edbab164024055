/** How long an event lasts (K4). */

import type { Situation } from '../../position/situation.ts';
import type { Duration } from './hooks.ts';

const OFFENSIVES_OF_1918: readonly string[] = ['cp49', 'cp50', 'cp51'];

export const forTheGame: Duration = (situation, id) => situation.wasPlayed(id);

export const thisTurn: Duration = ({ position }, id) => position.events[id] === position.turn;

export const thisAction: Duration = ({ position }, id) => position.action?.card === id;

export function until(other: string): Duration {
  return (situation, id) => situation.wasPlayed(id) && !situation.wasPlayed(other);
}

/** K10. */
export function hasOffensiveOf1918({ position }: Situation): boolean {
  return OFFENSIVES_OF_1918.some((id) => position.cp.out.includes(id));
}
