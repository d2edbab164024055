/** What a card that `use` can name may declare, beyond the `drm` in its figures. */

import type { Phrase } from '../../../../../kit/index.ts';
import type { Combat, Role } from '../../../position/action.ts';
import type { Situation } from '../../../position/situation.ts';
import type { Options } from '../../../world/options.ts';
import type { Effect } from '../../../world/pieces.ts';

/** A combat, as the side that would use a card sees it. */
export interface Clash {
  readonly situation: Situation;
  readonly combat: Combat;
  readonly role: Role;
}

/** B4: one condition of a card. It rests only on what both sides can see (B6). */
export interface Need {
  /** For a refusal, and for the sheet of the player who holds the card. */
  readonly wording: Phrase;
  holds(clash: Clash): boolean;
  /** The deck with which the card does without it (O4). */
  readonly waivedIn?: Options['deck'];
}

export interface CombatRules {
  /** Its number on the card page. */
  readonly rule: string;
  readonly roles: readonly Role[];
  readonly needs: readonly Need[];
  /** To its side's fire die. */
  readonly add?: number;
  readonly effects?: readonly Effect[];
  /** It has these too, in an attack with no flank attempt. */
  readonly frontalEffects?: readonly Effect[];
  /** B2: it comes before the flank roll, so it must be written under the attack. */
  readonly isEarly?: boolean;
  /** It is no combat card, but an event of which one attack in its own action may have this benefit. */
  readonly isEvent?: boolean;
  /** C12. */
  readonly staysOnTie?: boolean;
}

export interface CombatCard extends CombatRules {
  readonly id: string;
}
