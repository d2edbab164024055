/** What bars a treaty or a war (D1, D3, D4). */

import { holderName, refuse } from '../../../../kit/index.ts';
import type { Turn } from './turn.ts';

export function requireOtherState(turn: Turn, nation: string, other: string, rule: string): void {
  if (other === nation || turn.nation(other).out) refuse('melchior.no-such-state', { nation: holderName(other) }, rule);
}

/** Any standing relation bars a new war or alliance. */
export function requireUnbound(turn: Turn, one: string, other: string, rule: string): void {
  const relation = turn.relation(one, other);
  const nation = holderName(other);
  if (relation?.state === 'truce') refuse('melchior.in-truce', { nation, until: relation.until }, rule);
  if (relation) refuse(relation.state === 'war' ? 'melchior.at-war' : 'melchior.allied', { nation }, rule);
}

export function requirePeacetime(turn: Turn, ...nations: readonly string[]): void {
  const warring = nations.find((each) => turn.isAtWar(each));
  if (warring) refuse('melchior.not-at-peace', { nation: holderName(warring) }, 'D3');
}
