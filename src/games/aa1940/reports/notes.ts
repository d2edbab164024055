/** Plain statements under the chronicle. Each hand-over of a territory is explained here, with its rule. */

import {
  endOf,
  eventsOf,
  holderName,
  type Phrase,
  phrase,
  placeName,
  seatName,
  sideName,
  sumOf,
  unitName,
} from '../../../kit/index.ts';
import type { Event, HandOver } from '../rules/events.ts';
import { targetName, troops } from '../world/names.ts';
import { otherSide } from '../world/pieces.ts';
import type { Resolved } from './resolved.ts';

export function notesOf(resolved: Resolved): Phrase[] {
  const purchases = eventsOf(resolved.events, 'bought').map((event) => event.goods);
  const bought = phrase('aa1940.note-bought', { power: seatName(resolved.mover), force: troops(sumOf(purchases)) });
  const notes = resolved.events.flatMap((event) => noteOn(resolved, event) ?? []);
  return purchases.length > 0 ? [bought, ...notes] : notes;
}

function noteOn(resolved: Resolved, event: Event): Phrase | undefined {
  const power = seatName('power' in event ? event.power : resolved.mover);
  const place = 'place' in event && event.place ? placeName(event.place) : null;
  const values = { power, place, force: 'force' in event ? troops(event.force) : null };
  switch (event.kind) {
    case 'hand-over':
      return explainHandOver(resolved, event);
    case 'plundered':
      return phrase('aa1940.note-plundered', { power, loser: seatName(event.from), amount: event.amount });
    case 'repaired':
      return phrase('aa1940.note-repaired', { ...values, target: targetName(event.target), points: event.points });
    case 'refitted':
      return phrase('aa1940.note-refitted', { ...values, zone: placeName(event.zone) });
    case 'neutral-attacked': {
      const side = sideName(otherSide(resolved.before.side));
      const isStillFree = resolved.after.at(event.place).attacked;
      return isStillFree ? phrase('aa1940.note-neutral-joins', { place, side }) : undefined;
    }
    case 'raised':
    case 'ditched':
      return phrase(`aa1940.note-${event.kind}`, { ...values, rule: event.rule });
    case 'flew': {
      const [from, to] = [placeName(event.route[0] as string), placeName(endOf(event.route))];
      return phrase('aa1940.note-flew', { ...values, from, to, rule: event.rule });
    }
    case 'placed':
      return phrase('aa1940.note-placed', { ...values, force: troops(event.goods) });
    case 'refunded':
      return phrase('aa1940.note-refunded', { force: troops(event.goods), amount: event.amount });
    case 'no-income':
      return phrase('aa1940.note-no-income', { power });
    case 'claim':
      return phrase('aa1940.note-claim', { power, side: sideName(event.side) });
    default:
      return undefined;
  }
}

function explainHandOver({ world, mover }: Resolved, event: HandOver): Phrase {
  const { place, from, to, why, capitalOf, facilities, downgraded, guns } = event;
  const { original, ipc } = world.space(place);
  const powers = { power: seatName(mover), loser: holderName(from), owner: seatName(to) };
  const values = { ...powers, place: placeName(place), original: original ? seatName(original) : null, ipc };
  const sentences = [
    phrase(`aa1940.note-${capitalOf === to ? 'capital-freed' : why}`, values),
    ...(downgraded ? [phrase('aa1940.note-downgraded')] : []),
    ...(facilities.length > 0 ? [phrase('aa1940.note-facilities', { facilities: facilities.map(unitName) })] : []),
    ...(guns.length > 0 ? [phrase('aa1940.note-guns', { powers: guns.map(seatName) })] : []),
  ];
  return phrase('aa1940.sentences', { sentences });
}
