/** The plain statements of a report, and its logs that aren't battles. */

import type { Phrase } from '../../../base/phrase.ts';
import type { Audience } from '../../../kit/contract.ts';
import type { Log, LogLine } from '../../../kit/views.ts';
import type { GameEvent } from '../events.ts';
import type { Scene } from '../position.ts';
import { enemyOf } from '../sides.ts';
import { cardName, forceName, placeName, say, sideName, unitName } from '../speech.ts';

/** The cards of `drew` and `revealed` are worded only for those who may see them. */
function cardNote(event: GameEvent, audience: Audience): Phrase | undefined {
  if (event.kind === 'drew') {
    const cards = audience.includes(event.side) ? event.cards.toSorted().map(cardName) : [];
    return say('note-drew', { side: sideName(event.side), count: event.cards.length, cards });
  }
  if (event.kind === 'revealed') {
    const isParty = audience.includes(event.side) || audience.includes(enemyOf(event.side));
    return say('note-revealed', { side: sideName(event.side), cards: isParty ? event.cards.map(cardName) : [] });
  }
  if (event.kind === 'discarded')
    return say('note-discarded', { side: sideName(event.side), cards: event.cards.map(cardName) });
  if (event.kind !== 'played') return undefined;
  const { card, mode, points } = event;
  return say('note-played', {
    side: sideName(event.side),
    card: card ? cardName(card) : null,
    mode: say(`mode-${mode}`),
    points,
  });
}

function noteFor(event: GameEvent, audience: Audience): Phrase | undefined {
  const side = 'side' in event ? sideName(event.side) : null;
  switch (event.kind) {
    case 'passed':
    case 'reshuffled':
    case 'offensive-met':
      return say(`note-${event.kind}`, { side });
    case 'war-status':
      return say('note-war-status', { side, gain: event.gain, total: event.total });
    case 'adjusted':
      return say('note-adjusted', { side, change: event.change, reason: event.reason });
    case 'arrived':
      return say('note-arrived', { force: forceName(event.units), place: placeName(event.place) });
    case 'went':
      return event.during
        ? undefined
        : say(`went-${event.how}`, { force: forceName(event.units), path: event.path.map(placeName) });
    case 'trench-taken':
      return say('note-trench-taken', { side, place: placeName(event.space), level: event.level });
    case 'skipped':
      return say('note-skipped', { place: placeName(event.space), reason: event.reason });
    case 'asked':
      return say('log-asked', { side, question: say(`question-${event.question}`) });
    case 'starved':
      return say('note-starved', { force: forceName(event.units), place: placeName(event.space) });
    case 'vp':
      return say(`vp-${event.cause}`, { change: event.change, side: sideName(event.change < 0 ? 'cp' : 'ap') });
    case 'replaced':
      return say(`note-${event.how}`, { force: forceName([event.counter]), place: placeName(event.place) });
    case 'mandated':
      return say('note-mandated', { side, die: event.die, bonus: event.bonus, duty: say(`duty-${event.duty}`) });
    default:
      return cardNote(event, audience);
  }
}

export function notes(
  before: Scene | undefined,
  after: Scene,
  events: readonly GameEvent[],
  audience: Audience,
): Phrase[] {
  const said = events.flatMap((event) => noteFor(event, audience) ?? []);
  const isDeclared = (event: GameEvent): boolean =>
    event.kind === 'adjusted' || (event.kind === 'cards' && event.declared.length > 0);
  if (events.some(isDeclared)) said.push(say('note-dispute'));
  const [was, now] = [before?.position.vp, after.position.vp];
  return was === undefined || was === now ? said : [...said, say('note-vp', { was, now })];
}

function rollLine(event: GameEvent): LogLine[] {
  if (event.kind === 'siege') {
    const { space, die, needed } = event;
    const text = say('log-siege', { place: placeName(space), needed, hasFallen: die >= needed });
    return [{ text, dice: [{ face: die, hit: die >= needed }], rules: ['E3'] }];
  }
  if (event.kind !== 'dug') return [];
  const { army, space, die, needed, level = null } = event;
  const text = say('log-dug', { unit: unitName(army), place: placeName(space), needed, level });
  return [{ text, dice: [{ face: die, hit: level !== null }], rules: ['M5'] }];
}

export function rollLog(events: readonly GameEvent[], kind: 'dug' | 'siege'): Log[] {
  const lines = events.filter((event) => event.kind === kind).flatMap(rollLine);
  return lines.length > 0
    ? [{ title: say(kind === 'dug' ? 'title-trenches' : 'title-sieges'), isBattle: false, lines }]
    : [];
}
