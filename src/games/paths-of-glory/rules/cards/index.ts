/** Every card that does more than its figures say: docs/games/paths-of-glory/cards.md. */

import { kept } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { ACTIVATION } from './events/activation.ts';
import { ATTACK_BANS } from './events/attack-bans.ts';
import { BREST_LITOVSK } from './events/brest-litovsk.ts';
import { COMMAND } from './events/command.ts';
import { ENTRENCH } from './events/entrench.ts';
import { FRENCH_MUTINY } from './events/french-mutiny.ts';
import { GREAT_RETREAT } from './events/great-retreat.ts';
import { GUNS_OF_AUGUST } from './events/guns-of-august.ts';
import { HAIG } from './events/haig.ts';
import { HOME_FRONT } from './events/home-front.ts';
import { NEAR_EAST } from './events/near-east.ts';
import { NEUTRALS } from './events/neutrals.ts';
import { NEW_CORPS } from './events/new-corps.ts';
import { OFFENSIVES } from './events/offensives.ts';
import { OPINION, SIXTUS_DIE } from './events/opinion.ts';
import { RESTORATIONS } from './events/restorations.ts';
import { RUSSIAN_COLLAPSE } from './events/russian-collapse.ts';
import { RUSSIAN_DESERTIONS } from './events/russian-desertions.ts';
import { SALONIKA } from './events/salonika.ts';
import { SPIES } from './events/spies.ts';
import { US_ENTRY } from './events/us-entry.ts';
import { WAR_AT_SEA } from './events/war-at-sea.ts';
import { AFRICA_QUESTION, WAR_IN_AFRICA } from './events/war-in-africa.ts';
import type { EventCard } from './hooks.ts';

export { removals } from './events/war-in-africa.ts';

export const EVENTS: readonly EventCard[] = [
  GUNS_OF_AUGUST,
  ...COMMAND,
  ...ENTRENCH,
  ...RESTORATIONS,
  ...NEW_CORPS,
  ...NEUTRALS,
  ...NEAR_EAST,
  SALONIKA,
  WAR_IN_AFRICA,
  ...WAR_AT_SEA,
  ...HOME_FRONT,
  ...OPINION,
  ...SPIES,
  ...OFFENSIVES,
  ...ATTACK_BANS,
  GREAT_RETREAT,
  HAIG,
  FRENCH_MUTINY,
  ...US_ENTRY,
  ...RUSSIAN_COLLAPSE,
  RUSSIAN_DESERTIONS,
  BREST_LITOVSK,
  // Last, since some of these set a price whatever the others have made of it.
  ...ACTIVATION,
];

/** What events put on their action's agenda. */
export const EVENT_TASKS = { africa: AFRICA_QUESTION, sixtus: SIXTUS_DIE };

const BY_ID = new Map(EVENTS.map((card) => [card.id, card]));
const BY_HOOK = new Map<keyof EventCard, readonly EventCard[]>();

export function eventOf(id: string | undefined): EventCard | undefined {
  return id === undefined ? undefined : BY_ID.get(id);
}

/** The events whose lasting hooks apply now: all, or those that have this one. */
export function inForce(situation: Situation, hook: keyof EventCard = 'lasts'): EventCard[] {
  const cards = kept(BY_HOOK, hook, () => EVENTS.filter((card) => card[hook] !== undefined));
  return cards.filter((card) => card.lasts?.(situation, card.id));
}
