/** What the chronicle and the notes say of the Global board's politics. */

import {
  type ChronicleItem,
  chronicled,
  eventsOf,
  type Named,
  named,
  type Phrase,
  phrase,
  placeName,
  seatName,
  sumOf,
} from '../../../kit/index.ts';
import type { Event, EventOf } from '../rules/events.ts';
import { troops } from '../world/names.ts';
import type { Resolved } from './resolved.ts';

/** G36: the Axis may win on either board, so their claims must say which. */
export function boardAtStake(
  { world }: Resolved,
  { side, board }: EventOf<'claim' | 'claim-lapsed' | 'victory'>,
): Named | undefined {
  return world.isGlobal && side === 'axis' && board ? named('board', board) : undefined;
}

export function repercussionItem(event: Event): ChronicleItem | undefined {
  switch (event.kind) {
    case 'war-spreads':
      return chronicled(70, 'aa1940-global.chronicle-war-spreads', warValues(event));
    case 'provoked':
      return chronicled(60, 'aa1940-global.chronicle-provoked', { power: seatName(event.power) });
    case 'converted':
      return chronicled(60, 'aa1940-global.chronicle-converted', { power: seatName(event.power) });
    case 'mongolia-joins':
      if (event.places.length === 0) return undefined;
      return chronicled(70, 'aa1940-global.chronicle-mongolia-joins', { power: seatName(event.power) });
    default:
      return undefined;
  }
}

export function repercussionNote({ mover, events }: Resolved, event: Event): Phrase | undefined {
  const power = seatName('power' in event ? event.power : mover);
  switch (event.kind) {
    case 'war-spreads':
      return phrase('aa1940-global.note-war-spreads', warValues(event));
    case 'provoked':
    case 'mongolia-lapses':
      return phrase(`aa1940-global.note-${event.kind}`, { power });
    case 'converted':
      return phrase('aa1940-global.note-converted', { power, places: event.places.map(placeName) });
    case 'mongolia-joins': {
      if (event.places.length === 0) return undefined;
      const armies = eventsOf(events, 'raised').filter(({ rule }) => rule === 'G11');
      const force = armies.length > 0 ? troops(sumOf(armies.map((army) => army.force))) : null;
      return phrase('aa1940-global.note-mongolia-joins', { power, places: event.places.map(placeName), force });
    }
    case 'mongolia-spared':
      return phrase('aa1940-global.note-mongolia-spared');
    case 'forfeited':
      return phrase('aa1940-global.note-forfeited', { power, objective: named('objective', event.id) });
    default:
      return undefined;
  }
}

function warValues({ power, partner, enemy }: EventOf<'war-spreads'>): Record<'power' | 'partner' | 'enemy', Named> {
  return { power: seatName(power), partner: seatName(partner), enemy: seatName(enemy) };
}
