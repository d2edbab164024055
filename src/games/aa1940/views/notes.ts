/** Plain statements under the chronicle. Each hand-over of a territory is explained here, with its rule. */

import { type Phrase, phrase } from '../../../base/phrase.ts';
import { sumOf } from '../../../kit/board/counts.ts';
import { otherSide } from '../board/units.ts';
import { holderName, targetName, troops } from '../board/words.ts';
import { placeName, powerName, sideName, unitName } from '../shared/report-parts.ts';
import type { Event, HandOver } from '../turn/events.ts';
import type { Telling } from './telling.ts';

const HAND_OVERS: Readonly<Record<HandOver['why'], string>> = {
  conquered: 'aa1940.note-conquered',
  retaken: 'aa1940.note-retaken',
  liberated: 'aa1940.note-liberated',
  'in-trust': 'aa1940.note-in-trust',
  returned: 'aa1940.note-returned',
  claimed: 'aa1940.note-claimed',
};

export function notesOf(telling: Telling): Phrase[] {
  const purchases = telling.events.filter((event) => event.kind === 'bought').map((event) => event.goods);
  const bought = phrase('aa1940.note-bought', { power: powerName(telling.mover), force: troops(sumOf(purchases)) });
  return [
    ...(purchases.length > 0 ? [bought] : []),
    ...telling.events.flatMap((event) => noteOn(telling, event) ?? []),
  ];
}

function noteOn(telling: Telling, event: Event): Phrase | undefined {
  const power = powerName('power' in event ? event.power : telling.mover);
  const place = 'place' in event && event.place ? placeName(event.place) : null;
  const values = { power, place, force: 'force' in event ? troops(event.force) : null };
  switch (event.kind) {
    case 'hand-over':
      return explainHandOver(telling, event);
    case 'plundered':
      return phrase('aa1940.note-plundered', { power, loser: powerName(event.from), amount: event.amount });
    case 'repaired':
      return phrase('aa1940.note-repaired', { ...values, target: targetName(event.target), points: event.points });
    case 'refitted':
      return phrase('aa1940.note-refitted', { ...values, zone: placeName(event.zone) });
    case 'neutral-attacked': {
      const isStillFree = telling.after.at(event.place).attacked;
      return isStillFree
        ? phrase('aa1940.note-neutral-joins', { place, side: sideName(otherSide(telling.before.side)) })
        : undefined;
    }
    case 'raised':
      return phrase('aa1940.note-raised', { ...values, rule: event.rule });
    case 'flew': {
      const [from, to] = [event.route[0], event.route.at(-1)].map((id) => placeName(id ?? ''));
      return phrase('aa1940.note-flew', { ...values, from, to, rule: event.rule });
    }
    case 'ditched':
      return phrase('aa1940.note-ditched', { ...values, rule: event.rule });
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

function explainHandOver({ world, mover }: Telling, event: HandOver): Phrase {
  const { place, from, to, why, capitalOf, facilities, downgraded, guns } = event;
  const { original, ipc } = world.space(place);
  const values = {
    power: powerName(mover),
    place: placeName(place),
    loser: holderName(from),
    owner: powerName(to),
    original: original ? powerName(original) : null,
    ipc,
  };
  const sentences = [
    phrase(capitalOf === to ? 'aa1940.note-capital-freed' : HAND_OVERS[why], values),
    ...(downgraded ? [phrase('aa1940.note-downgraded')] : []),
    ...(facilities.length > 0 ? [phrase('aa1940.note-facilities', { facilities: facilities.map(unitName) })] : []),
    ...(guns.length > 0 ? [phrase('aa1940.note-guns', { powers: guns.map(powerName) })] : []),
  ];
  return phrase('aa1940.sentences', { sentences });
}
