/** What happens in a step. Whatever names no power is the mover's doing. */

import type { BoardId, Facility, Force, Forces, Goods, Holder, Power, Side, Target, Unit } from '../world/pieces.ts';
import type { BattleResult, BattleStep } from './combat/battle.ts';
import type { Volley } from './combat/fire.ts';

export interface BattleEvent {
  readonly kind: 'battle';
  readonly place: string;
  readonly attackers: Force;
  readonly defenders: Forces;
  /** The part of the attackers that came off transports. */
  readonly seaborne: Force;
  readonly bombarding: Force;
  readonly steps: readonly BattleStep[];
  readonly survivors: Forces;
  /** A question leaves it `open`. The rest is another event, which starts from the forces that are left. */
  readonly result: BattleResult | 'open';
  readonly isResumed?: true;
}

/** G31: the tokens that are spent on one ship. */
export interface KamikazeEvent {
  readonly kind: 'kamikaze';
  readonly power: Power;
  readonly zone: string;
  readonly ship: Unit;
  readonly faces: readonly number[];
  readonly result: 'missed' | 'damaged' | 'sunk';
  /** The tokens that the power still has. */
  readonly left: number;
}

/** R3: the bombing of one facility. */
export interface Strike {
  readonly target: Target;
  readonly flak: readonly number[];
  readonly downed: Force;
  readonly bombs: readonly number[];
  /** What the strategic bombers add to their dice. */
  readonly bonus: number;
  /** What the facility took, within its limit. */
  readonly damage: number;
  readonly total: number;
}

export interface RaidEvent {
  readonly kind: 'raid';
  readonly place: string;
  readonly raiders: Force;
  readonly interceptors: Forces;
  readonly dogfight: readonly Volley[];
  readonly shotDown: Forces;
  readonly strikes: readonly Strike[];
}

/** G11, G27, G29 */
type GlobalReason = 'joined' | 'taken-over' | 'kept';

export interface HandOver {
  readonly kind: 'hand-over';
  readonly place: string;
  readonly from: Holder;
  readonly to: Power;
  readonly why: 'conquered' | 'retaken' | 'liberated' | 'in-trust' | 'returned' | 'claimed' | GlobalReason;
  /** The power whose capital it is. */
  readonly capitalOf: Power | null;
  /** As they stand afterwards (L9). */
  readonly facilities: readonly Facility[];
  readonly downgraded: boolean;
  /** G21: its factory is removed. */
  readonly razed?: boolean;
  /** L10: other powers whose AA guns stay there. */
  readonly guns: readonly Power[];
}

export interface ConvoyRaid {
  readonly zone: string;
  readonly by: Power;
  readonly force: Force;
  readonly faces: readonly number[];
}

export interface ConvoyEvent {
  readonly kind: 'convoy';
  readonly raids: readonly ConvoyRaid[];
  readonly loss: number;
  /** By economy. Where it is missing, the first bears all. */
  readonly losses?: Readonly<Record<string, number>>;
}

/** Units of any power. */
interface Contingent {
  readonly power: Power;
  readonly force: Force;
}

/** Q16 */
export type BidEvent =
  | { readonly kind: 'bid-unit'; readonly power: Power; readonly unit: Unit; readonly place: string }
  | { readonly kind: 'bid-money'; readonly treasury: string; readonly amount: number; readonly isChange: boolean };

/** G23: the mover's economy that pays or is paid. Where it is missing, that is the first. */
interface Booked {
  readonly economy?: string;
}

/** The politics of the Global board. */
export type Repercussion =
  | { readonly kind: 'war-spreads'; readonly power: Power; readonly partner: Power; readonly enemy: Power }
  | { readonly kind: 'provoked'; readonly power: Power }
  | { readonly kind: 'converted' | 'mongolia-joins'; readonly power: Power; readonly places: readonly string[] }
  | { readonly kind: 'mongolia-lapses' | 'mongolia-spared' }
  | { readonly kind: 'forfeited'; readonly id: string };

export type Event =
  | Repercussion
  | BidEvent
  | BattleEvent
  | RaidEvent
  | HandOver
  | { readonly kind: 'order'; readonly line: number; readonly verb: string; readonly place: string | null }
  | { readonly kind: 'war'; readonly enemy: Power }
  | (Booked & { readonly kind: 'bought'; readonly goods: Goods; readonly cost: number })
  | { readonly kind: 'repaired'; readonly place: string; readonly target: Target; readonly points: number }
  | { readonly kind: 'refitted'; readonly zone: string; readonly force: Force }
  | { readonly kind: 'moved'; readonly line: number; readonly route: readonly string[]; readonly force: Force }
  | { readonly kind: 'neutral-attacked'; readonly place: string; readonly army: number; readonly wasStrict: boolean }
  | (Contingent & { readonly kind: 'scrambled'; readonly base: string; readonly zone: string })
  | KamikazeEvent
  | { readonly kind: 'landing-failed'; readonly zone: string; readonly place: string; readonly force: Force }
  | (Booked & { readonly kind: 'plundered'; readonly from: Power; readonly treasury?: string; readonly amount: number })
  | (Contingent & { readonly kind: 'raised'; readonly place: string; readonly rule: 'N2' | 'L12' | 'G11' })
  | (Contingent & { readonly kind: 'flew'; readonly route: readonly string[]; readonly rule: 'C13' | 'K4' })
  | (Contingent & { readonly kind: 'ditched'; readonly place: string; readonly rule: 'C13' | 'K4' | 'M10' })
  | { readonly kind: 'placed'; readonly line: number | null; readonly place: string; readonly goods: Goods }
  | (Booked & { readonly kind: 'refunded'; readonly goods: Goods; readonly amount: number })
  | ConvoyEvent
  | (Booked & { readonly kind: 'income'; readonly amount: number })
  | (Booked & { readonly kind: 'no-income' })
  | (Booked & { readonly kind: 'objective'; readonly id: string; readonly amount: number })
  | { readonly kind: 'claim' | 'claim-lapsed' | 'victory'; readonly side: Side; readonly board?: BoardId };

export type EventOf<Kind extends Event['kind']> = Event & { readonly kind: Kind };
