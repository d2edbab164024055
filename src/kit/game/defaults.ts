/** The members of `Rules` that a game may leave out. Those of its orders and reports have files of their own. */

import { allBest, isRecord } from '../../base/collections.ts';
import { phrase } from '../../base/phrase.ts';
import { failure, success } from '../../base/result.ts';
import { seededChance } from '../../dice/chance.ts';
import type { Outcome, Rules, Seat } from '../contract.ts';
import { positionReader } from '../position/reader.ts';
import { seatName } from '../reports/names.ts';
import type { BoardSpace } from '../views.ts';
import type { AnyGame } from './definition.ts';

/** A game that cuts a view of its own is taken to have something to hide. */
export function hasSecrets(game: AnyGame): boolean {
  return game.hasSecrets ?? game.view !== undefined;
}

type TableMember = 'sides' | 'board' | 'hiddenDice' | 'hasSecrets' | 'seating' | 'readPosition' | 'start';

export function tableDefaults(game: AnyGame): Pick<Rules, TableMember | 'calendar' | 'outcome'> {
  const { seats, opening } = game;
  return {
    sides: {},
    board: { spaces: game.spaces ?? spacesOf(game), holders: seats },
    hiddenDice: [],
    hasSecrets: hasSecrets(game),
    seating: (players) =>
      players >= 1 && players <= seats.length
        ? success(seats.slice(0, players).map((seat) => [seat]))
        : failure(phrase('kit.seating', { most: seats.length })),
    readPosition: game.readPosition ?? readerOf(game),
    start: () => ({ position: opening, events: [] }),
    calendar: (position) => {
      const round = isRecord(position) && typeof position.round === 'number' ? position.round : 1;
      return { round, title: game.due(position).length > 0 ? phrase('kit.round', { round }) : phrase('kit.over') };
    },
    outcome: (position) => (game.due(position).length > 0 ? undefined : outcomeOf(winnersOf(game, position))),
  };
}

function readerOf({ position: schema, opening }: AnyGame): Rules['readPosition'] {
  if (!schema) throw new TypeError('A game needs "position", a schema, or "readPosition": nothing else guards an edit');
  return positionReader({ under: (base) => (base ? opening : {}), schema, complete: (position) => position });
}

function spacesOf({ places = {} }: AnyGame): BoardSpace[] {
  return Object.entries(places).map(([id, { lonlat, neighbours }]) => ({ id, kind: 'site', lonlat, neighbours }));
}

/** Those with the highest score, unless all have it. */
function winnersOf({ seats, winners, scores }: AnyGame, position: unknown): readonly Seat[] {
  if (winners) return winners(position);
  const points = scores?.(position) ?? {};
  const leaders = allBest(seats, (seat) => points[seat] ?? 0);
  return leaders.length < seats.length ? leaders : [];
}

function outcomeOf(winners: readonly Seat[]): Outcome {
  const verdict = winners.length > 0 ? phrase('kit.winners', { winners: winners.map(seatName) }) : phrase('kit.draw');
  return { winners, credit: winners, verdict };
}

type AdviceMember = 'primer' | 'orderHelp' | 'sampleOrders' | 'bot' | 'odds' | 'forecast';

export function adviceDefaults(game: AnyGame, rules: () => Rules): Pick<Rules, AdviceMember> {
  return {
    primer: () => [],
    orderHelp: () => game.verbs.help,
    // The bot's lines, in the player's language. The view stands in for the position, so that they can tell no secret.
    sampleOrders: (view, seat, language) =>
      rules()
        .bot(view, seat, seededChance(`sample ${seat}`))
        .map((text) => {
          const reading = rules().readLine(text, view, seat);
          return (reading.is === 'order' && rules().writeOrder?.(reading.order, view, seat, language)) || text;
        }),
    bot: () => ['pass'],
    odds: () => failure(phrase('kit.no-odds')),
    forecast: () => [],
  };
}
