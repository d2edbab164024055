import { z } from '../../../kit/index.ts';

export const SIDES = ['cp', 'ap'] as const;
export type Side = (typeof SIDES)[number];
export const sideSchema = z.enum(SIDES);

export function enemyOf(side: Side): Side {
  return side === 'cp' ? 'ap' : 'cp';
}

export const COMMITMENTS = ['mobilization', 'limited', 'total'] as const;
export type Commitment = (typeof COMMITMENTS)[number];

/** What a mandated offensive can ask for (G5). */
export const DUTIES = ['none', 'ah', 'ah_it', 'tu', 'ge', 'fr', 'br', 'it', 'ru'] as const;
export type Duty = (typeof DUTIES)[number];

/** What a card can be played for (A1). */
export const MODES = ['ops', 'sr', 'rp', 'event'] as const;
export type Mode = (typeof MODES)[number];

/** What a side can declare in a combat (X2). */
export const EFFECTS = ['no trench', 'no shift', 'first', 'army table', 'no retreat', 'withdraw'] as const;
export type Effect = (typeof EFFECTS)[number];

export const BOXES = ['reserve', 'eliminated', 'removed'] as const;

/** Counters that are in no box and not on the map count as being in `unused`. */
export function isBox(place: string): boolean {
  return [...BOXES, 'unused'].includes(place);
}
