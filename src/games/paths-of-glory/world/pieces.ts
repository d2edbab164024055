/** The things that the rules name: the sides, the fixed terms of play, some spaces, and the counters. */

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

/** What a card can do in a combat, besides adding to a die. */
export const EFFECTS = [
  'no trench',
  'no shift',
  'first',
  'army table',
  'no retreat',
  'withdraw',
  'own trench',
  'free hold',
  'must advance',
  'no combat',
] as const;
export type Effect = (typeof EFFECTS)[number];

/** The Near East's quotas (N1 to N4). */
export const QUOTAS = ['br_sr', 'ru_sr', 'cp_sr', 'ru_march'] as const;
export type Quota = (typeof QUOTAS)[number];

export const BOXES = ['reserve', 'eliminated', 'removed'] as const;

export function isBox(place: string): boolean {
  return BOXES.some((box) => box === place);
}

export const STACKING_LIMIT = 3;
export const HAND_SIZE = 8;
export const ROUNDS_IN_TURN = 6;

export const CHANNEL_COAST: readonly string[] = ['amiens', 'calais', 'ostend'];
export const BRITISH_SECTOR: readonly string[] = ['antwerp', ...CHANNEL_COAST];
/** By nation. */
export const WESTERN_FRONT: readonly string[] = ['fr', 'be', 'ge'];

/** A scenario must have these, since some rule looks them up. */
export const NAMED_SPACES: readonly string[] = [
  'arabia',
  'calais',
  'cetinje',
  'gallipoli',
  'nis',
  'orleans',
  'paris',
  'rome',
  'salonika',
  'sedan',
  'taranto',
];
export const NAMED_NATIONS: readonly string[] = ['ah', 'br', 'fr', 'ge', 'it', 'ru', 'tu'];

/** A counter is written as in orders: its unit's id, in brackets when it is reduced. */
export type Counter = string;

export function isReduced(counter: Counter): boolean {
  return counter.startsWith('(');
}

export function unitId(counter: Counter): string {
  return isReduced(counter) ? counter.slice(1, -1) : counter;
}

export function reduced(counter: Counter): Counter {
  return `(${unitId(counter)})`;
}

/** Corps are alike, so lists of counters are multisets: each of `taken` removes one match. */
export function without<T>(list: readonly T[], taken: readonly T[]): T[] {
  const left = [...list];
  for (const item of taken) {
    const index = left.indexOf(item);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** As a plain `sort` does it, so that no locale changes a ruling. */
export function alphabetically(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
