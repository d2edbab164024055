/** The stored turns of a game that moves from revision 1, which say what its position did not note. */

import { eventsOf } from '../../../kit/index.ts';
import type { Event, Resolved } from './events.ts';

export class Past {
  /** The resolutions of this game turn, the latest first. */
  readonly thisTurn: Resolved[] = [];

  /** `steps` has the latest first. Each is read only when it is reached. */
  constructor(readonly steps: Iterable<Resolved>) {
    for (const { position, events } of steps) {
      const opening = events.findIndex(({ kind }) => kind === 'turn');
      this.thisTurn.push({ position, events: events.slice(Math.max(0, opening)) });
      if (opening >= 0) break;
    }
  }

  get eventsThisTurn(): Event[] {
    return this.thisTurn.flatMap(({ events }) => events);
  }

  /** What happened in the resolution in which a card was the event. */
  playOf(card: string): readonly Event[] {
    for (const { events } of this.steps) {
      if (eventsPlayed(events).includes(card)) return events;
    }
    return [];
  }
}

export function eventsPlayed(events: readonly Event[]): string[] {
  return eventsOf(events, 'played').flatMap(({ card, mode }) => (card && mode === 'event' ? card : []));
}

/** The amount of each `adjust vp`. */
export function declaredVp(events: readonly Event[]): number[] {
  const changes = eventsOf(events, 'adjusted').map(({ change }) => change);
  return changes.filter(({ code }) => code === 'paths-of-glory.adjust-vp').map(({ values }) => Number(values?.amount));
}
