/** The plain statements of a report. */

import { type Audience, optionalPlace, type Phrase, phrase, seatName } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import type { Event, EventOf, Resolved } from '../rules/events.ts';
import { cardName, forceName, locationName } from '../world/names.ts';
import { SIDES } from '../world/pieces.ts';

/** The cards of `drew` and `revealed` are worded only for those who may see them. */
function noteFor(event: Event, audience: Audience): Phrase | undefined {
  const side = 'side' in event ? seatName(event.side) : null;
  const place = 'space' in event ? optionalPlace(event.space) : null;
  switch (event.kind) {
    case 'drew': {
      const cards = audience.includes(event.side) ? event.cards.toSorted().map(cardName) : [];
      return phrase('paths-of-glory.note-drew', { side, count: event.cards.length, cards });
    }
    case 'revealed': {
      const isParty = SIDES.some((each) => audience.includes(each));
      return phrase('paths-of-glory.note-revealed', { side, cards: isParty ? event.cards.map(cardName) : [] });
    }
    case 'discarded':
      return phrase('paths-of-glory.note-discarded', { side, cards: event.cards.map(cardName) });
    case 'played': {
      const mode = phrase(`paths-of-glory.mode-${event.mode}`);
      return phrase('paths-of-glory.note-played', {
        side,
        card: event.card && cardName(event.card),
        mode,
        points: event.points,
      });
    }
    case 'passed':
    case 'reshuffled':
    case 'offensive-met':
      return phrase(`paths-of-glory.note-${event.kind}`, { side });
    case 'war-status':
      return phrase('paths-of-glory.note-war-status', { side, gain: event.gain, total: event.total });
    case 'adjusted':
      return phrase('paths-of-glory.note-adjusted', { side, change: event.change, reason: event.reason });
    case 'arrived':
      return phrase('paths-of-glory.note-arrived', { force: forceName(event.units), place: locationName(event.place) });
    case 'went':
      return event.during ? undefined : journeyNote(event);
    case 'trench-taken':
      return phrase('paths-of-glory.note-trench-taken', { side, place, level: event.level });
    case 'skipped':
      return phrase('paths-of-glory.note-skipped', { place, reason: event.reason });
    case 'asked':
      return questionNote(event);
    case 'starved':
      return phrase('paths-of-glory.note-starved', { force: forceName(event.units), place });
    case 'vp':
      return phrase(`paths-of-glory.vp-${event.cause}`, {
        change: event.change,
        side: seatName(event.change < 0 ? 'cp' : 'ap'),
      });
    case 'replaced':
      return phrase(`paths-of-glory.note-${event.how}`, {
        force: forceName([event.counter]),
        place: locationName(event.place),
      });
    case 'mandated': {
      const duty = phrase(`paths-of-glory.duty-${event.duty}`);
      return phrase('paths-of-glory.note-mandated', { side, die: event.die, bonus: event.bonus, duty });
    }
    default:
      return undefined;
  }
}

export function journeyNote({ how, units, path }: EventOf<'went'>): Phrase {
  return phrase(`paths-of-glory.went-${how}`, { force: forceName(units), path: path.map(locationName) });
}

export function questionNote({ side, question }: EventOf<'asked'>): Phrase {
  return phrase('paths-of-glory.log-asked', {
    side: seatName(side),
    question: phrase(`paths-of-glory.question-${question}`),
  });
}

export function notes(before: Position | undefined, after: Resolved, audience: Audience): Phrase[] {
  const said = after.events.flatMap((event) => noteFor(event, audience) ?? []);
  const isOnTrust = (event: Event): boolean =>
    event.kind === 'adjusted' || (event.kind === 'cards' && event.declared.length > 0);
  if (after.events.some(isOnTrust)) said.push(phrase('paths-of-glory.note-dispute'));
  const [was, now] = [before?.vp, after.position.vp];
  return was === undefined || was === now ? said : [...said, phrase('paths-of-glory.note-vp', { was, now })];
}
