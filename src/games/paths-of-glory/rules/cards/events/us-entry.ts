import type { EventCard } from '../hooks.ts';

export const US_ENTRY: readonly EventCard[] = [
  { id: 'ap55', rule: 'P55', traits: ['us-replacements'] },
  { id: 'ap43', rule: 'P38', ifNeverPlayed: { vp: 1, cause: 'us-army' } },
  { id: 'ap47', rule: 'P38', ifNeverPlayed: { vp: 1, cause: 'us-army' } },
];
