/** What a combat card can declare, beyond the `drm` in its figures. */

import type { Combat, Role } from '../../../position/position.ts';
import type { Situation } from '../../../position/situation.ts';
import type { Effect } from '../../../world/pieces.ts';

export interface CombatCard {
  readonly id: string;
  /** Its number on the card page. */
  readonly rule: string;
  /** B4: tested as the card is used. It rests only on what both sides can see (B6). */
  fits(situation: Situation, combat: Combat, role: Role): boolean;
  readonly effects?: readonly Effect[];
  /** C12. */
  readonly staysOnTie?: boolean;
}
