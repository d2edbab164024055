/** The plain statements of a report. */

import { type Audience, eventsOf, type Phrase, phrase, placeName, seatName } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import { eventOf } from '../rules/cards/index.ts';
import { type Event, type EventOf, type Resolved, subjectsOf } from '../rules/events.ts';
import { cardName, forceName, locationName, poolName } from '../world/phrases.ts';

/** The cards of `drew` and `revealed` are worded only for those who may see them. */
function noteFor(event: Event, audience: Audience): Phrase | undefined {
  const { side, place } = subjectsOf(event);
  const force = 'units' in event ? forceName(event.units) : null;
  switch (event.kind) {
    case 'drew': {
      const cards = audience.includes(event.side) ? event.cards.toSorted().map(cardName) : [];
      return phrase('paths-of-glory.note-drew', { side, count: event.cards.length, cards });
    }
    case 'revealed': {
      const cards = audience.includes(event.side) ? event.cards.map(cardName) : [];
      return phrase('paths-of-glory.note-revealed', { side, cards });
    }
    case 'discarded':
      return phrase('paths-of-glory.note-discarded', { side, cards: event.cards.map(cardName) });
    case 'played': {
      const [card, mode] = [event.card && cardName(event.card), phrase(`paths-of-glory.mode-${event.mode}`)];
      return phrase('paths-of-glory.note-played', { side, card, mode, points: event.points });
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
      return phrase('paths-of-glory.note-arrived', { force, place: locationName(event.place) });
    case 'homebound':
      return phrase('paths-of-glory-combat.note-homebound', { force: forceName([event.unit]) });
    case 'went':
      return event.during ? undefined : journeyNote(event);
    case 'trench-taken':
      return phrase('paths-of-glory.note-trench-taken', { side, place, level: event.level });
    case 'skipped':
      return phrase('paths-of-glory.note-skipped', { place, reason: event.reason });
    case 'asked':
      return questionNote(event);
    case 'starved':
      return phrase('paths-of-glory.note-starved', { force, place });
    case 'vp': {
      const { cause, change } = event;
      return phrase(`paths-of-glory.vp-${cause}`, { change, side: seatName(change < 0 ? 'cp' : 'ap') });
    }
    case 'replaced': {
      const { how, counter } = event;
      return phrase(`paths-of-glory.note-${how}`, { force: forceName([counter]), place: locationName(event.place) });
    }
    case 'mandated': {
      const duty = phrase(
        event.isSuspended ? 'paths-of-glory-events.duty-mutiny' : `paths-of-glory.duty-${event.duty}`,
      );
      return phrase('paths-of-glory.note-mandated', { side, die: event.die, bonus: event.bonus, duty });
    }
    default:
      return effectNote(event);
  }
}

/** What an event or an offer of peace did. */
function effectNote(event: Event): Phrase | undefined {
  const { side, place } = subjectsOf(event);
  switch (event.kind) {
    case 'in-force': {
      const { summary: effect = null, rule = null } = eventOf(event.card) ?? {};
      return phrase('paths-of-glory-events.note-in-force', { card: cardName(event.card), effect, rule });
    }
    case 'card-vp':
      return phrase('paths-of-glory-events.note-vp', { card: cardName(event.card), change: event.change });
    case 'rp': {
      const { cause, pool, amount } = event;
      if (typeof cause === 'string') return undefined;
      return phrase('paths-of-glory-events.note-rp', { card: cardName(cause.card), pool: poolName(pool), amount });
    }
    case 'struck': {
      const values = {
        card: cardName(event.card),
        force: forceName([event.counter]),
        place: locationName(event.place),
      };
      return phrase(`paths-of-glory-events.note-${event.fate}`, values);
    }
    case 'entrenched':
      return phrase('paths-of-glory-events.note-entrenched', { side, place });
    case 'fort-fell':
      return event.during ? undefined : phrase('paths-of-glory-events.note-fort', { place });
    case 'peace':
      return phrase(`paths-of-glory-events.note-peace-${event.move}`, { side });
    default:
      return undefined;
  }
}

export function journeyNote({ how, units, path }: EventOf<'went'>): Phrase {
  return phrase(`paths-of-glory.went-${how}`, { force: forceName(units), path: path.map(locationName) });
}

export function questionNote(event: EventOf<'asked'>): Phrase {
  const question = phrase(`paths-of-glory.question-${event.question}`);
  return phrase('paths-of-glory.log-asked', { side: seatName(event.side), question });
}

export function notes(before: Position | undefined, after: Resolved, audience: Audience): Phrase[] {
  const said = after.events.flatMap((event) => noteFor(event, audience) ?? []);
  const [was, now] = [before?.vp, after.position.vp];
  return was === undefined || was === now ? said : [...said, phrase('paths-of-glory.note-vp', { was, now })];
}

/** What became of a line of orders. */
export function fateOf({ target, isChoice, isAhead }: EventOf<'ordered'>, events: readonly Event[]): Phrase {
  if (isAhead) return phrase('paths-of-glory-combat.fate-ahead');
  if (target === undefined) return phrase('paths-of-glory.fate-done');
  const skipped = eventsOf(events, 'skipped').find((event) => event.space === target);
  if (skipped) return phrase('paths-of-glory.fate-skipped', { reason: skipped.reason });
  const isUnfought = eventsOf(events, 'unfought').some((event) => event.battle === target);
  if (isUnfought && !isChoice) return phrase('paths-of-glory-combat.fate-unfought');
  const decided = eventsOf(events, 'decided').find((event) => event.battle === target);
  if (isChoice && (decided || isUnfought)) return phrase('paths-of-glory.fate-choice', { place: placeName(target) });
  if (!decided) return phrase('paths-of-glory.fate-waiting');
  if (!decided.winner) return phrase('paths-of-glory.fate-drawn');
  return phrase('paths-of-glory.fate-fought', { isWon: decided.winner === decided.attacker });
}
