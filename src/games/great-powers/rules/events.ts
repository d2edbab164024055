/** What a stage brought about. All is public (T1) but `fate`, which may tell of an order that changed nothing. */

import type { Phrase } from '../../../kit/index.ts';
import type { Motion } from '../position/position.ts';
import type { Force, Work } from '../world/pieces.ts';
import type { Clash, Engagement, Sides } from './combat.ts';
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
  readonly rolls: Sides<number>;
  readonly result: Clash;
  readonly fallen: Sides<Force>;
  /** Where the loser's survivors went, if any lived and had a way out. */
  readonly retreat?: string;
  /** The provinces among which a die chose, in the order of its faces. */
  readonly refuges?: readonly string[];
}

export interface SeaBattle {
  readonly kind: 'sea-battle';
  readonly place: string;
  readonly powers: Sides<string>;
  readonly squadrons: Sides<number>;
  readonly rolls: Sides<number>;
  readonly result: Clash;
}

export interface RevoltCheck {
  readonly place: string;
  readonly loyalty: number;
  readonly temple: boolean;
  readonly roll: number;
  readonly revolts: boolean;
}

export type Event =
  | { readonly kind: 'fate'; readonly family: string; readonly line: number; readonly fate: Phrase }
  | { readonly kind: 'money'; readonly family: string; readonly amount: number; readonly label: Phrase }
  | { readonly kind: 'influence'; readonly family: string; readonly amount: number; readonly label: Phrase }
  | ({ readonly kind: 'gained'; readonly cause: GainCause; readonly place: string; readonly units: Force } & Command)
  | ({
      readonly kind: 'lost';
      readonly cause: LossCause;
      readonly place: string;
      readonly units: Force;
      readonly vanished: boolean;
    } & Command)
  | { readonly kind: 'guard-created'; readonly family: string }
  | { readonly kind: 'paid'; readonly family: string; readonly payee: string; readonly amount: number }
  | {
      readonly kind: 'annexed' | 'sphered' | 'capital-moved' | 'sea-taken';
      readonly power: string;
      readonly place: string;
    }
  | { readonly kind: 'power-fell'; readonly power: string }
  | { readonly kind: 'auction'; readonly bids: readonly Bid[] }
  | { readonly kind: 'council'; readonly power: string; readonly divisions: readonly Division[] }
  | { readonly kind: 'levied'; readonly power: string; readonly places: readonly string[] }
  | { readonly kind: 'built'; readonly family: string; readonly work: Work; readonly place: string }
  | { readonly kind: 'fleet-grew'; readonly power: string; readonly place: string; readonly squadrons: number }
  /** `path` is the part of the route that the army really covered. */
  | ({ readonly kind: 'marched'; readonly path: readonly string[]; readonly fought: boolean } & Command)
  | Battle
  | SeaBattle
  | ({ readonly kind: 'besieged' | 'occupied' | 'freed'; readonly place: string } & Command)
  | { readonly kind: 'revolt-checks'; readonly checks: readonly RevoltCheck[] }
  | {
      readonly kind: 'revolted' | 'still-in-revolt' | 'seceded' | 'invaded';
      readonly power: string;
      readonly place: string;
    }
  | { readonly kind: 'suppressed'; readonly army: string; readonly place: string; readonly atOnce: boolean };

export type EventOf<Kind extends Event['kind']> = Event & { readonly kind: Kind };
