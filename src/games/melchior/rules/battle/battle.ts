/** A battle as plain facts, apart from any position: the resolver, the odds and the log all work from these. */

import { type ByRole, type Named, named, type Phrase, phrase, type Role } from '../../../../kit/index.ts';
import type { Attributes } from '../../world/attributes.ts';
import type { Counts } from '../../world/counts.ts';

/** One army, garrison, fleet, militia or band of natives, with what its own nation gives it (O1, F5). */
export interface Troop extends Pick<Attributes, 'org' | 'navalOrg' | 'strengthBonus'> {
  readonly kind: 'army' | 'garrison' | 'fleet' | 'militia' | 'natives';
  readonly nation: string;
  /** An army's key. */
  readonly army?: string;
  readonly units: Readonly<Counts>;
  readonly nordic: boolean;
}

/** Militia and natives scatter when they are beaten. */
export function isLevy(troop: Troop | undefined): boolean {
  return troop?.kind === 'militia' || troop?.kind === 'natives';
}

export interface Leader {
  readonly person: Phrase;
  readonly skill: number;
  readonly perk?: string;
}

export interface Side {
  /** B1. */
  readonly lead: string;
  /** In the order that breaks a tie for a loss (C3). */
  readonly troops: readonly Troop[];
  readonly leader?: Leader;
  readonly morale: number;
  readonly tactics: readonly string[];
  readonly widthBonus: number;
  readonly unpaid: boolean;
  /** Points of distance past the supply limit (U2). */
  readonly beyondSupply: number;
}

export const CITY = 'city';

export interface Ground {
  readonly atSea: boolean;
  /** A terrain, `city`, or a kind of water. */
  readonly terrain: string;
  readonly climate: string;
  /** Before bonuses, and before a storm doubles it. */
  readonly width: number;
}

export interface Battle extends ByRole<Side> {
  readonly ground: Ground;
  readonly storm: boolean;
  readonly crossing?: 'river' | 'strait' | 'landing';
  readonly fromDesert: boolean;
  readonly blockade: boolean;
  /** The terrain's flat, and the buildings that fight (B6). */
  readonly naturalDefence: number;
  readonly forts: readonly string[];
  /** Warships that cover a landing on a city (X2). */
  readonly escort?: Troop;
}

/** One named term of a sum, with its rule. */
export interface Modifier {
  readonly label: Phrase;
  readonly amount: number;
  readonly rule: string;
}

export interface StackValue {
  readonly nation: string;
  readonly unit: string;
  readonly count: number;
  readonly value: number;
  /** How the value came about. */
  readonly strength: number;
  readonly factors: readonly Modifier[];
  readonly bonuses: readonly Modifier[];
  readonly isIdle: boolean;
}

/** One side's whole sum (B2, B3). */
export interface Tally {
  readonly stacks: readonly StackValue[];
  readonly base: number;
  /** The units that count against the front, and its width. */
  readonly front: number;
  readonly width: number;
  readonly percentages: readonly Modifier[];
  /** 100 plus the percentages, or the floor. */
  readonly percent: number;
  readonly flats: readonly Modifier[];
  readonly points: number;
}

export interface Reckoning extends ByRole<Tally> {
  readonly weather?: string;
  /** At sea, who has the wind. */
  readonly favoured?: Role;
  readonly winner: Role;
  /** The row of the loss table. */
  readonly row: { readonly ratioFrom: number; readonly loserPct: number; readonly winnerPct: number };
  /** What the other side's tactics added to each side's losses. */
  readonly pursued: ByRole<number>;
  readonly killed: ByRole<number>;
}

export function groundName({ atSea, terrain }: Ground): Named | Phrase {
  if (atSea) return phrase('melchior.ground-sea');
  return terrain === CITY ? phrase('melchior.ground-city') : named('terrain', terrain);
}
