import { z } from 'zod';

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
