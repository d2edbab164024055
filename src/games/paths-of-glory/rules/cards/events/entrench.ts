import type { EventCard } from '../hooks.ts';

export const ENTRENCH: readonly EventCard[] = [
  { id: 'ap12', rule: 'P12', traits: ['entrenching'] },
  { id: 'cp06', rule: 'Z6', traits: ['entrenching'] },
];
