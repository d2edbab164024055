/** What a stage brought about. All is public (T1) but `fate`, which may tell of an order that changed nothing. */

import type { ByRole, Phrase } from '../../../kit/index.ts';
import type { Motion } from '../position/position.ts';
import type { Force, Work } from '../world/pieces.ts';
import type { Clash, Engagement } from './combat.ts';
import type { Vote } from './order.ts';

export type GainCause = 'raised' | 'reinforced';
export type LossCause =
  'disbanded' | 'recalled' | 'surplus' | 'battle' | 'cornered' | 'drowned' | 'attrition' | 'downfall';

interface Bid {
  readonly family: string;
  readonly amount: number;
  readonly bonus: number;
  readonly won: boolean;
}

export interface Ballot {
  readonly family: string;
  readonly vote: Vote;
  readonly weight: number;
}

export interface Division {
  readonly number: number;
  readonly motion: Motion;
  readonly ballots: readonly Ballot[];
  readonly result: 'passed' | 'rejected' | 'vetoed' | 'lapsed';
  /** Who vetoed it, or why it lapsed. */
  readonly remark?: Phrase;
}

export interface Command {
  readonly army: string;
  readonly commander: string;
}

export interface Battle {
  readonly kind: 'battle';
  readonly place: string;
  readonly from: string;
  readonly attacker: Command;
  /** Left out for natives. */
  readonly defender?: Command;
  readonly engagement: Engagement;
  readonly rolls: ByRole<number>;
  readonly result: Clash;
  readonly fallen: ByRole<Force>;
  /** Where the loser's survivors went, if any lived and had a way out. */
  readonly retreat?: string;
  /** The provinces among which a die chose, in the order of its faces. */
  readonly refuges?: readonly string[];
}

export interface SeaBattle {
  readonly kind: 'sea-battle';
  readonly place: string;
  readonly powers: ByRole<string>;
  readonly squadrons: ByRole<number>;
  readonly rolls: ByRole<number>;
  readonly result: Clash;
}

export interface RevoltCheck {
  readonly place: string;
  readonly loyalty: number;
  readonly temple: boolean;
  readonly roll: number;
  readonly revolts: boolean;
}

export type Event = Readonly<
  | { kind: 'fate'; family: string; line: number; fate: Phrase }
  | { kind: 'money'; family: string; amount: number; label: Phrase }
  | { kind: 'influence'; family: string; amount: number; label: Phrase }
  | ({ kind: 'gained'; cause: GainCause; place: string; units: Force } & Command)
  | ({ kind: 'lost'; cause: LossCause; place: string; units: Force; vanished: boolean } & Command)
  | { kind: 'guard-created'; family: string }
  | { kind: 'paid'; family: string; payee: string; amount: number }
  | { kind: 'annexed' | 'sphered' | 'capital-moved' | 'sea-taken'; power: string; place: string }
  | { kind: 'power-fell'; power: string }
  | { kind: 'auction'; bids: readonly Bid[] }
  | { kind: 'council'; power: string; divisions: readonly Division[] }
  | { kind: 'levied'; power: string; places: readonly string[] }
  | { kind: 'built'; family: string; work: Work; place: string }
  | { kind: 'fleet-grew'; power: string; place: string; squadrons: number }
  /** `path` is the part of the route that the army really covered. */
  | ({ kind: 'marched'; path: readonly string[]; fought: boolean } & Command)
  | Battle
  | SeaBattle
  | ({ kind: 'besieged' | 'occupied' | 'freed'; place: string } & Command)
  | { kind: 'revolt-checks'; checks: readonly RevoltCheck[] }
  | { kind: 'revolted' | 'still-in-revolt' | 'seceded' | 'invaded'; power: string; place: string }
  | { kind: 'suppressed'; army: string; place: string; atOnce: boolean }
>;

export type EventOf<Kind extends Event['kind']> = Event & { readonly kind: Kind };
