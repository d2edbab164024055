import { forTheGame } from '../durations.ts';
import type { EventCard } from '../hooks.ts';

export const COMMAND: readonly EventCard[] = [
  { id: 'cp08', rule: 'Z8', traits: ['coast-open'] },
  { id: 'cp11', rule: 'Z11', traits: ['east-open'] },
  { id: 'cp26', rule: 'Z26', traits: ['also-event'] },
  { id: 'cp37', rule: 'Z37', traits: ['keen-offensives'] },
  { id: 'cp47', rule: 'Z47', lasts: forTheGame, excuses: 'fr' },
  { id: 'cp54', rule: 'Z54', lasts: forTheGame, excuses: 'ge' },
];
