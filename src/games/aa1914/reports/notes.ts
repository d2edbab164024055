import { type Phrase, phrase, placeName, pooled, seatName } from '../../../kit/index.ts';
import type { Event, EventOf } from '../rules/events.ts';
import { troops } from '../world/names.ts';
import type { Resolved } from './resolved.ts';

export function noteOn({ mover, before }: Resolved, event: Event): Phrase | undefined {
  const power = seatName('power' in event ? event.power : mover);
  switch (event.kind) {
    case 'repaired': {
      const force = troops({ battleship: event.count });
      return phrase('aa1914.note-repaired', { power, zone: placeName(event.zone), force });
    }
    case 'mobilised':
    case 'placed':
    case 'regrouped': {
      const force = troops(pooled(event.kind === 'regrouped' ? event.lost : event.raised));
      return phrase(`aa1914.note-${event.kind}`, { power, place: placeName(event.place), force });
    }
    case 'refunded':
      return phrase('aa1914.note-refunded', { zone: placeName(event.zone), amount: event.amount });
    case 'plundered': {
      const { by, from, amount } = event;
      return phrase('aa1914.note-plundered', { power: seatName(by), loser: seatName(from), amount });
    }
    case 'setback':
      // Q18: after a question there is no order line to tell it under.
      return before.position.question ? noteOnSetback(event) : undefined;
    case 'revolution':
      return phrase('aa1914.note-revolution');
    default:
      return undefined;
  }
}

/** The other setbacks have events of their own. */
function noteOnSetback({ why, units }: EventOf<'setback'>): Phrase | undefined {
  const force = troops(units);
  if (why === 'turned-back') return phrase('aa1914.note-turned-back', { force });
  const staysAboard = why === 'blockaded' || why === 'stalked' || why === 'called-off' || why === 'no-infantry';
  return staysAboard ? phrase('aa1914.note-still-aboard', { force }) : undefined;
}
