/** Every card that does more than its figures say: docs/games/paths-of-glory/cards.md. */

import type { Situation } from '../../position/situation.ts';
import { COMMAND } from './events/command.ts';
import { ENTRENCH } from './events/entrench.ts';
import { GREAT_RETREAT } from './events/great-retreat.ts';
import { GUNS_OF_AUGUST } from './events/guns-of-august.ts';
import { HAIG } from './events/haig.ts';
import { NEAR_EAST } from './events/near-east.ts';
import { NEUTRALS } from './events/neutrals.ts';
import { RUSSIAN_COLLAPSE } from './events/russian-collapse.ts';
import { SALONIKA } from './events/salonika.ts';
import { SPIES } from './events/spies.ts';
import { US_ENTRY } from './events/us-entry.ts';
import type { EventCard } from './hooks.ts';

export const EVENTS: readonly EventCard[] = [
  GUNS_OF_AUGUST,
  GREAT_RETREAT,
  HAIG,
  ...COMMAND,
  ...ENTRENCH,
  ...NEAR_EAST,
  ...NEUTRALS,
  ...RUSSIAN_COLLAPSE,
  SALONIKA,
  ...SPIES,
  ...US_ENTRY,
];

const BY_ID = new Map(EVENTS.map((card) => [card.id, card]));

export function eventOf(id: string): EventCard | undefined {
  return BY_ID.get(id);
}

/** The events whose lasting hooks apply now: all, or those that have this one. */
export function inForce(situation: Situation, hook: keyof EventCard = 'lasts'): EventCard[] {
  return EVENTS.filter((card) => card[hook] !== undefined && card.lasts?.(situation, card.id));
}
