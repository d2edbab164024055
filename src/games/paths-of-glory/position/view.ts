/** The one place where secrets are taken out of a position. */

import { type Audience, byKey } from '../../../kit/index.ts';
import { enemyOf, SIDES, type Side } from '../world/pieces.ts';
import type { Action } from './action.ts';
import type { Camp, Position } from './position.ts';

export interface View {
  /** A side that the audience doesn't hold has an empty hand and deck here, and no standing orders. */
  readonly position: Position;
  /** The audience holds no seat, and so has no sheet. */
  readonly isPublic: boolean;
  readonly sizes: Readonly<Record<Side, { readonly hand: number; readonly deck: number }>>;
}

/** Attacks still to come are the attacker's secret, and the choices that a side has made ahead are its own. */
function seenAction({ combat, ...action }: Action, knowsAttack: boolean, knowsDefence: boolean): Action {
  const ahead = { ...(!knowsAttack && { choices: [] }), ...(!knowsDefence && { replies: [] }) };
  return { ...action, ...(!knowsAttack && { attacks: [] }), ...(combat && { combat: { ...combat, ...ahead } }) };
}

export function viewOf(position: Position, audience: Audience): View {
  const { action, active } = position;
  const seen = (side: Side): Camp =>
    audience.includes(side) ? position[side] : { ...position[side], hand: [], deck: [], standing: [] };
  const unplanned = action && {
    action: seenAction(action, audience.includes(active), audience.includes(enemyOf(active))),
  };
  const sizes = byKey(SIDES, (side) => ({ hand: position[side].hand.length, deck: position[side].deck.length }));
  return { position: { ...position, ...byKey(SIDES, seen), ...unplanned }, sizes, isPublic: audience.length === 0 };
}

export function withoutStandingOrders(position: Position): Position {
  return { ...position, cp: { ...position.cp, standing: [] }, ap: { ...position.ap, standing: [] } };
}

const PUBLIC_AT_TOP = 'turn round phase active vp winner at_war entered events beachhead spaces';
const PUBLIC_TRACKS = 'sortie tsar_fell quotas homebound ana_holds';
const PUBLIC_IN_CAMP = 'reserve eliminated removed war_status commitment mo rp last reinforced';

/** No pile of cards is among them: whether a card may join one depends on the hand. */
export const PUBLIC_FIELDS = [
  ...`${PUBLIC_AT_TOP} ${PUBLIC_TRACKS}`.split(' '),
  ...SIDES.flatMap((side) => PUBLIC_IN_CAMP.split(' ').map((field) => `${side}.${field}`)),
];
