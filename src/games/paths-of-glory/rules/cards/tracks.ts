/** US entry and Russian capitulation (T1 to T3). Neither is stored: each is a run of events. */

import type { Situation } from '../../position/situation.ts';
import type { Space } from '../../world/scenario.ts';

export const TRACKS = { us: ['ap54', 'ap55'], russia: ['cp28', 'cp52', 'cp53', 'cp45'] } as const;
export type Track = keyof typeof TRACKS;

/** The last of a track's cards that has been played, and the one after it. */
export function stageOf(situation: Situation, track: Track): { last?: string; next?: string } {
  const cards: readonly string[] = TRACKS[track];
  const at = cards.findLastIndex((card) => situation.wasPlayed(card));
  return { last: cards[at], next: cards[at + 1] };
}

export function russianPrizes({ world }: Situation): Space[] {
  return world.spaces.filter(({ vp, nation }) => vp && nation === 'ru');
}

/** T2. */
export function russianCount(situation: Situation): number {
  return russianPrizes(situation).filter(({ id }) => situation.controls('cp', id)).length;
}
