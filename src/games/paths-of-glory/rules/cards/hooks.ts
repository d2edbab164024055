/** What an event can declare. The rules call these hooks, and name no card. */

import type { Phrase, Refusal } from '../../../../kit/index.ts';
import type { Fighter } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import type { Duty, Mode } from '../../world/pieces.ts';
import type { CardTraits } from '../../world/traits.ts';
import type { Draft } from '../draft.ts';
import type { VpCause } from '../events.ts';
import type { Ordered } from '../order.ts';
import type { Past } from '../past.ts';
import type { Plan, Purpose } from '../plan.ts';

/** K2: what stands in an event's way, if anything does. It rests only on what both sides can see. */
export type Condition = (situation: Situation) => Phrase | undefined;

/** K4: whether the lasting hooks of a card apply now. */
export type Duration = (situation: Situation, id: string) => boolean;

export const EVENT_VERBS = ['place', 'restore', 'redeploy', 'reduce'] as const;
export type EventVerb = (typeof EVENT_VERBS)[number];

/** K5: what an event leaves to its player, in lines of one verb under the `play` line. */
export interface EventChoice<Name extends EventVerb = EventVerb> {
  readonly verb: Name;
  /** Carries out one line, or refuses it. */
  follow(plan: Plan, order: Ordered<Name>): void;
  /** With no line. It may refuse the `play` line. Default: nothing happens. */
  otherwise?(plan: Plan): void;
  /** With no line and nothing to choose, where the event can't do without its choice. */
  readonly ifNoOption?: Refusal;
  /** Each single thing that could still be chosen, for the board page and the bot. */
  options(plan: Plan): Ordered<Name>[];
}

export interface Activation {
  readonly space: string;
  readonly purpose: Purpose;
  /** The spaces that this action has activated before it. */
  readonly earlier: readonly string[];
}

/** These apply while the card `lasts`. */
interface LastingHooks {
  /** A8: the price, given what it would otherwise be. Cards are asked in the order of the index. */
  activationCost?(situation: Situation, activation: Activation, cost: number): number;
  playBan?(mode: Mode): Refusal | undefined;
  attackBan?(situation: Situation, attacker: Fighter, target: string): Refusal | undefined;
  /** What it adds to the fire die of these attackers, with no order. */
  attackBonus?(situation: Situation, force: readonly Fighter[]): number;
  /** Whether the defenders of a space may hold against these attackers at no cost (R2). */
  holdsFree?(situation: Situation, attackers: readonly Fighter[], space: string): boolean;
  /** The nation whose units may evade when they are attacked. */
  readonly evaders?: string;
  /** As a combat opens. Where that costs the attacker something, it gives the warning for a check. */
  onAttack?(draft: Draft, force: readonly Fighter[], target: string): Refusal | undefined;
  onActionEnd?(draft: Draft): void;
  /** E4, before victory is tested. */
  onTurnEnd?(draft: Draft): void;
  /** K9. */
  onRpPhase?(draft: Draft): void;
  /** G5: this mandated offensive becomes none. */
  readonly excuses?: Duty;
  /** G6: this one stays, but can't be met and costs nothing. */
  readonly suspends?: Duty;
}

/** What an event does beyond its figures in the scenario. */
export interface EventCard extends CardTraits, LastingHooks {
  /** Its number on the card page, which its refusals and effects cite. */
  readonly rule: string;
  /** What it does beyond its figures and its `vp`, for a player's sheet. */
  readonly summary?: Phrase;
  readonly conditions?: readonly Condition[];
  /** K8: scored as it is played. */
  readonly vp?: number;
  /** K3: once it is noted, and before its choices and its OPS. */
  onPlay?(plan: Plan): void;
  readonly choice?: EventChoice;
  /** Its OPS may wait for the `ops` question (P23). */
  readonly mayDeferOps?: boolean;
  readonly lasts?: Duration;
  /** E4: scored at the war's end, if the card never was an event. */
  readonly ifNeverPlayed?: { readonly vp: number; readonly cause: VpCause };
  /** For a game that moves from revision 1 after it was played: sets what that revision did not keep. */
  onUpgrade?(draft: Draft, past: Past): void;
}
