/** The orders of docs/games/aa1940/orders.md, as they are understood. */

import type {
  UnitRequest as AnyRequest,
  Selection as AnySelection,
  Journey,
  Submerging,
} from '../../axis-allies/index.ts';
import type { Force, Goods, Power, Target, Unit } from '../world/pieces.ts';

export type Selection = AnySelection<Unit>;
export type UnitRequest = AnyRequest<Unit>;

/** On a power, or on a strict neutral's territory (N5). */
export type Declare =
  | { readonly verb: 'declare'; readonly power: Power; readonly place?: undefined }
  | { readonly verb: 'declare'; readonly place: string; readonly power?: undefined };

export interface Buy {
  readonly verb: 'buy';
  readonly goods: Goods;
}

export interface Repair {
  readonly verb: 'repair';
  readonly points: number;
  readonly target: Target;
  readonly place: string;
}

export interface Travel extends Journey {
  readonly units: Selection;
  /** The spaces in between; for `ship`, every zone. */
  readonly via?: readonly string[];
}

export interface Move extends Travel {
  readonly verb: 'move';
  /** Picks transports by their whole cargo. */
  readonly cargo?: Force;
}

export interface Raid extends Travel {
  readonly verb: 'raid';
  readonly target: Target;
}

export interface Ship extends Travel {
  readonly verb: 'ship';
}

export interface Load extends Travel {
  readonly verb: 'load';
  /** Whose transports, where the order says. */
  readonly carrier?: Power;
}

export interface Unload extends Travel {
  readonly verb: 'unload';
}

export interface Bombard {
  readonly verb: 'bombard';
  readonly place: string;
  readonly zone: string;
  readonly ships: Selection;
}

export interface Retreat {
  readonly verb: 'retreat';
  readonly place: string;
  readonly to?: string;
  readonly when: 'rounds' | 'units' | 'land-units';
  readonly count: number;
}

/** C6: the attacker's `submerge`. */
export interface Dive {
  readonly verb: 'submerge';
  readonly place: string;
  readonly rounds: number;
}

export interface Stance<Verb = 'attack' | 'ignore' | 'keep'> {
  readonly verb: Verb;
  readonly place: string;
}

/** The attacker's choices in one battle. */
export type Tactic = Bombard | Retreat | Dive | Stance;

export interface Place {
  readonly verb: 'place';
  readonly goods: Goods;
  readonly place: string;
  readonly factory?: string;
}

/** S3, R2. `place` is where the aircraft stand. */
export interface Sortie<Verb = 'scramble' | 'intercept'> {
  readonly verb: Verb;
  readonly count: number;
  readonly place: string;
  readonly to?: string;
  readonly atMost?: number;
}

export type StandingOrder =
  | Sortie<'scramble'>
  | Sortie<'intercept'>
  | { readonly verb: 'losses'; readonly types: readonly Unit[]; readonly place?: string }
  | { readonly verb: 'submerge'; readonly choice: Submerging; readonly place?: string }
  | { readonly verb: 'divert'; readonly place: string; readonly to: string }
  | { readonly verb: 'muster'; readonly force: Force; readonly place?: undefined };

export interface Clear {
  readonly verb: 'clear';
  /** Left out for all of them. */
  readonly topic?: StandingOrder['verb'];
}

type Movement = Move | Raid | Ship | Load | Unload;
type Stances = Stance<'attack'> | Stance<'ignore'> | Stance<'keep'>;
type TurnOrder = Declare | Buy | Repair | Movement | Bombard | Retreat | Dive | Stances | Place;
export type Order = TurnOrder | StandingOrder | Clear | { readonly verb: 'pass' };
