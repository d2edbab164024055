import type { ByRole, Phrase, Value } from '../../../kit/index.ts';
import type { Counts } from '../world/counts.ts';
import type { Reckoning } from './battle/battle.ts';
import type { Engagement } from './battle/engagement.ts';

/** Why an order was skipped (T4), or went only part of the way, in the form that games store. */
export interface Setback {
  readonly rule: string;
  readonly reason: Phrase;
  readonly haltedAt?: string;
}

/** What a battle did to one troop. */
export interface Aftermath {
  readonly killed: Counts;
  readonly captured: Counts;
  readonly left: Counts;
  readonly retreatedTo?: string;
}

export interface Peril {
  readonly person: Phrase;
  readonly nation: string;
  readonly isRuler: boolean;
  /** No die is thrown for a commander whose army is gone (K4). */
  readonly face?: number;
  readonly isCaptured: boolean;
}

export interface BattleEvent extends Engagement {
  readonly type: 'battle';
  readonly weatherFace?: number;
  readonly reckoning: Reckoning;
  /** In the order of each side's troops. */
  readonly aftermath: ByRole<readonly Aftermath[]>;
  readonly perils: readonly Peril[];
}

export type WarEnd = 'treaty' | 'ruler' | 'capital' | 'provinces' | 'draw';

/** What everyone learns (N4). */
type PublicEvent = Readonly<
  | BattleEvent
  | { type: 'turn-order'; order: readonly string[] }
  | { type: 'war' | 'alliance' | 'alliance-broken' | 'transit'; nation: string; other: string }
  | { type: 'war-joined'; nation: string; other: string; ally: string }
  | { type: 'war-ended'; nation: string; other: string; how: WarEnd; until: number }
  | { type: 'annexed'; nation: string; other: string; places: readonly string[] }
  | { type: 'taken'; nation: string; other?: string; place: string; isCapital: boolean; wasFought: boolean }
  | { type: 'liberated'; nation: string; other?: string; place: string }
  | { type: 'raided' | 'razed'; nation: string; other: string; place: string }
  | { type: 'rebuilt' | 'restored' | 'settled' | 'abandoned'; nation: string; place: string }
  | { type: 'built' | 'demolished'; nation: string; place: string; building: string }
  | { type: 'freed'; nation: string; person: Phrase }
  | { type: 'eliminated'; nation: string }
  | { type: 'game-over'; winners: readonly string[] }
>;

/** What only `nation` learns. */
type PrivateEvent = Readonly<
  | { type: 'fate'; nation: string; line: number; setback?: Setback }
  | { type: 'money'; nation: string; label: Value; amount: number }
  | { type: 'moved'; nation: string; path: readonly string[] }
  | { type: 'notice'; nation: string; text: Phrase }
  /** Units raised, or lost outside a battle. */
  | { type: 'gained' | 'lost'; nation: string; units: Counts }
>;

export type Event = PublicEvent | PrivateEvent;
