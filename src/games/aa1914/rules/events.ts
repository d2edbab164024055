/** What happens in a turn. Units appear only as an event's `raised`, and vanish only as its `lost`. */

import type { Force, Forces, Power, Side, Volley } from '../world/pieces.ts';
import type { SeaTactics } from '../world/written-combat.ts';
import type { FleetDamage } from './combat/sea.ts';

/** Why an order was not carried out in full. */
export type Setback =
  | 'mined'
  | 'drowned'
  | 'left-ashore'
  | 'called-off'
  | 'blockaded'
  | 'stalked'
  | 'no-infantry'
  | 'turned-back'
  | 'no-battle'
  | 'not-needed'
  | 'refunded'
  | 'redirected'
  | 'forfeited';

export interface Sides {
  readonly attackers: Forces;
  readonly defenders: Forces;
}

export interface Exchange {
  readonly attack: readonly Volley[];
  readonly defence: readonly Volley[];
  readonly lost: Forces;
}

export interface Minefield {
  readonly kind: 'minefield';
  readonly zone: string;
  readonly by: Power;
  /** One for each type of the mover's ships: `unit` is the ship at risk. */
  readonly volleys: readonly Volley[];
  readonly damaged: number;
  /** With the cargo. */
  readonly lost: Forces;
}

export interface SeaRound extends Omit<Exchange, 'lost'> {
  readonly attackers: Omit<FleetDamage, 'left'>;
  readonly defenders: Omit<FleetDamage, 'left'>;
}

export interface SeaBattle extends Sides {
  readonly kind: 'sea-battle';
  readonly zone: string;
  readonly tactics: SeaTactics;
  /** Q18: where it goes on from a question, the rounds before this step. Its two sides are as they then stood. */
  readonly earlierRounds?: number;
  /** Q18: it has stopped for a question. */
  readonly isOpen?: true;
  readonly rounds: readonly SeaRound[];
  /** S7 */
  readonly helpless: Forces;
  readonly drowned: Forces;
  /** Ships and cargo. */
  readonly lost: Forces;
  /** Both sides' ships that are still in the zone. */
  readonly survivors: Forces;
}

/** An assault, an air battle and a land battle in one territory, or as much of them as took place. */
export interface LandBattle {
  readonly kind: 'land-battle';
  readonly place: string;
  readonly attackers: Force;
  readonly defenders: Forces;
  /** The part of the attackers that stormed the beach, and the battleships behind it. */
  readonly assault?: Exchange & { readonly landed: Force; readonly battleships: number };
  readonly air: readonly Exchange[];
  readonly supremacy?: 'attack' | 'defence';
  readonly ground?: Exchange & { readonly absorbed: number };
  /** The part of the attackers' fighters that flew here, and so could turn back (X8). */
  readonly flown: number;
  readonly lost: Forces;
  readonly survivors: Forces;
}

export interface ControlChange {
  readonly kind: 'control';
  readonly place: string;
  readonly from: Power | null;
  readonly to: Power | null;
  /** Who took it, where it went to somebody else (K3). */
  readonly by: Power | null;
  readonly cause: 'battle' | 'entry' | 'walk-out' | 'no-survivors' | 'capital-freed' | 'revolution';
}

/** U2 */
type Hunt = Volley & { readonly zone: string };

export type Event =
  | Minefield
  | SeaBattle
  | LandBattle
  | ControlChange
  | { readonly kind: 'orders'; readonly power: Power; readonly lines: readonly number[] }
  | { readonly kind: 'setback'; readonly line: number; readonly why: Setback; readonly units: Force }
  | { readonly kind: 'repaired'; readonly zone: string; readonly count: number }
  | { readonly kind: 'bought'; readonly units: Force; readonly cost: number }
  | { readonly kind: 'moved'; readonly units: Force; readonly path: readonly string[] }
  | { readonly kind: 'landed'; readonly zone: string; readonly place: string; readonly units: Force }
  | { readonly kind: 'landing-failed'; readonly place: string; readonly why: Setback }
  | { readonly kind: 'mobilised'; readonly place: string; readonly power: Power; readonly raised: Forces }
  | { readonly kind: 'regrouped'; readonly place: string; readonly lost: Forces; readonly raised: Forces }
  | { readonly kind: 'plundered'; readonly from: Power; readonly by: Power; readonly amount: number }
  | { readonly kind: 'forfeited'; readonly by: Power; readonly amount: number }
  | { readonly kind: 'placed'; readonly place: string; readonly raised: Forces }
  | { readonly kind: 'refunded'; readonly zone: string; readonly units: Force; readonly amount: number }
  | { readonly kind: 'income'; readonly sources: readonly { readonly place: string; readonly ipc: number }[] }
  | { readonly kind: 'u-boats'; readonly hunts: readonly Hunt[]; readonly amount: number }
  | { readonly kind: 'submarine-warfare' }
  | { readonly kind: 'america-joins'; readonly cause: 'attacked' | 'submarines' | 'time' }
  | { readonly kind: 'revolution'; readonly lost: Forces; readonly raised: Forces }
  | { readonly kind: 'armistice-declined' }
  | { readonly kind: 'interned'; readonly place: string; readonly lost: Forces }
  | { readonly kind: 'victory'; readonly side: Side };

export type EventOf<Kind extends Event['kind']> = Extract<Event, { readonly kind: Kind }>;
