/** What the board must know of the cards. Each card declares it, in rules/cards/, so that no rule names a card. */

import type { Refusal } from '../../../kit/index.ts';
import type { Space, Unit } from './scenario.ts';

/** These are true of the card itself. */
type Mark =
  /** The first action must be its event (G1). */
  | 'opens-war'
  /** It is held for its event while only CP is at total war (A2). */
  | 'wavering'
  /** It may be an action's event, though it is a combat card (A4). */
  | 'also-event'
  /** Its army may use its `at` spaces only with the pipeline (A6). */
  | 'needs-pipeline';

/** These are true of the game, once the card is in `events`. */
type Change =
  /** M5 */
  | 'entrenching'
  /** M4 */
  | 'coast-open'
  /** C3 */
  | 'east-open'
  /** A6, C7 */
  | 'pipeline'
  /** A6 */
  | 'no-landings'
  /** P44 */
  | 'greeks-mustered'
  /** A3 */
  | 'us-replacements'
  /** +1 to CP's roll (G5). */
  | 'keen-offensives'
  /** E4 */
  | 'lower-goal'
  /** N4 */
  | 'caucasus-shut'
  /** CP offers none (O3). */
  | 'no-peace';

export type Trait = Mark | Change;

export interface CardTraits {
  readonly id: string;
  readonly traits?: readonly Trait[];
  /** Once the card is in `events`: why a unit may not come into a space that holds these, whatever takes it there. */
  entryBan?(unit: Unit, space: Space, friends: readonly Unit[]): Refusal | undefined;
}
