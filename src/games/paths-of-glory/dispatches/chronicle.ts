/** The story of a resolution, with no arithmetic. */

import { distinct } from '../../../base/collections.ts';
import { named, type Values } from '../../../base/phrase.ts';
import type { ChronicleItem } from '../../../kit/views.ts';
import type { GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { enemyOf, SIDES } from '../sides.ts';
import { forceName, nationName, placeName, say, sideName } from '../speech.ts';
import { battleOf } from './battle-log.ts';

function item(weight: number, key: string, values?: Values): ChronicleItem[] {
  return [{ text: say(key, values), weight }];
}

function battleStory(decided: Extract<GameEvent, { kind: 'decided' }>, events: readonly GameEvent[]): string {
  const own = events.filter((event) => battleOf(event) === decided.battle);
  const has = (test: (event: GameEvent) => boolean): boolean => own.some(test);
  if (decided.isWipedOut) return 'story-wiped-out';
  if (has((event) => event.kind === 'fort-fell')) return 'story-stormed';
  if (has((event) => event.kind === 'ruled' && event.ruling === 'fort-stands')) return 'story-fort-holds';
  if (has((event) => event.kind === 'step' && event.cause === 'hold')) return 'story-held';
  if (has((event) => event.kind === 'must-retreat' && event.isWithdrawal)) return 'story-withdrew';
  if (has((event) => event.kind === 'must-retreat')) return 'story-beaten';
  if (!decided.winner) return 'story-drawn';
  return decided.winner === decided.attacker ? 'story-spent' : 'story-repulsed';
}

function captureItems(
  game: Game,
  { side, space, isCutOff }: Extract<GameEvent, { kind: 'captured' }>,
): ChronicleItem[] {
  const values = { side: sideName(side), place: placeName(space) };
  const isCapital = game.nations.some((nation) => nation.side !== side && nation.capitals.includes(space));
  if (isCapital) return item(80, 'story-capital', values);
  return game.space(space).vp && !isCutOff ? item(49, 'story-taken', values) : [];
}

function itemsFor(game: Game, event: GameEvent, events: readonly GameEvent[]): ChronicleItem[] {
  switch (event.kind) {
    case 'decided': {
      const sides = { attacker: sideName(event.attacker), defender: sideName(enemyOf(event.attacker)) };
      return item(50, battleStory(event, events), { ...sides, place: placeName(event.battle) });
    }
    case 'step': {
      const { counter, space } = event.step.before;
      const isNews = event.doom !== undefined && game.isArmy(counter);
      return isNews
        ? item(48, 'story-army-lost', { unit: named('unit', game.unit(counter).id), place: placeName(space) })
        : [];
    }
    case 'played':
      return event.card && event.mode === 'event'
        ? item(58, 'story-event', { side: sideName(event.side), title: named('card', event.card) })
        : [];
    case 'captured':
      return captureItems(game, event);
    case 'fort-fell':
      return event.during ? [] : item(52, 'story-fort-fell', { place: placeName(event.space) });
    case 'entered':
      return item(85, 'story-entered', {
        nation: nationName(event.nation),
        side: sideName(game.nation(event.nation).side),
      });
    case 'landed':
    case 'beachhead-lost':
      return item(60, `story-${event.kind}`, { place: placeName(event.space) });
    case 'starved':
      return item(45, 'story-starved', { place: placeName(event.space), force: forceName(event.units) });
    case 'committed':
      return item(70, `story-${event.commitment}`, { side: sideName(event.side) });
    case 'dug':
      return event.level ? item(15, 'story-dug', { side: sideName(event.side), place: placeName(event.space) }) : [];
    case 'turn':
      return item(5, event.turn === 1 ? 'story-outbreak' : 'story-turn', { date: named('turn', String(event.turn)) });
    case 'ended':
      return item(100, 'story-ended', { side: sideName(event.winner) });
    default:
      return [];
  }
}

/** The lesser spaces that changed hands, in one item a side. */
function routineGains(game: Game, events: readonly GameEvent[]): ChronicleItem[] {
  const captures = events
    .filter((event) => event.kind === 'captured')
    .filter((event) => captureItems(game, event).length === 0);
  return SIDES.flatMap((side) =>
    [false, true].flatMap((isCutOff) => {
      const own = captures.filter((event) => event.side === side && event.isCutOff === isCutOff);
      const where = distinct(own.map((event) => event.space)).map(placeName);
      return where.length > 0
        ? item(10, isCutOff ? 'story-cut-off' : 'story-gains', { side: sideName(side), where })
        : [];
    }),
  );
}

/** An action with no battle and no gain still gets its line. */
function lull(events: readonly GameEvent[]): ChronicleItem[] {
  const action = events.find(
    (event) => event.kind === 'played' || event.kind === 'passed' || event.kind === 'replaced',
  );
  if (!action || events.some((event) => battleOf(event) !== undefined)) return [];
  const kind = action.kind === 'played' ? action.mode : action.kind;
  return item(10, `story-${kind}`, { side: sideName(action.side) });
}

export function chronicle(game: Game, events: readonly GameEvent[]): ChronicleItem[] {
  const items = [...events.flatMap((event) => itemsFor(game, event, events)), ...routineGains(game, events)];
  const pending = events.find(
    (event) =>
      event.kind === 'opened' && !events.some((each) => each.kind === 'decided' && each.battle === event.battle),
  );
  if (pending?.kind === 'opened') {
    items.push(...item(40, 'story-joined', { attacker: sideName(pending.attacker), place: placeName(pending.battle) }));
  }
  return (items.length > 0 ? items : lull(events)).sort((a, b) => b.weight - a.weight);
}
