import { forTheGame } from '../durations.ts';
import type { EventCard } from '../hooks.ts';

export const RUSSIAN_COLLAPSE: readonly EventCard[] = [
  { id: 'cp52', rule: 'Z52', traits: ['caucasus-shut'], ifNeverPlayed: { vp: -2, cause: 'tsar' } },
  { id: 'cp53', rule: 'Z53', lasts: forTheGame, excuses: 'ru' },
  { id: 'cp45', rule: 'Z45', traits: ['lower-goal'] },
];
