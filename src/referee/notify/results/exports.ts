/** The results for programs and spreadsheets. Scripts rely on these keys and columns. */

import type { Seat } from '../../../kit/contract.ts';
import { csvOf } from '../../../report/csv.ts';
import type { Glossary } from './finished-game.ts';
import type { GameResult, Results } from './results.ts';

const GAME_COLUMNS = [
  'game',
  'rules',
  'options',
  'auction',
  'lot',
  'bid',
  'started',
  'ended',
  'days',
  'rounds',
  'turns',
] as const;
const END_COLUMNS = ['result', 'how', 'winners', 'counts'] as const;
const PLAYER_COLUMNS = ['name', 'number', 'sides', 'seats', 'outcome', 'substitute', 'bot'] as const;
const STANDING_COLUMNS = [
  'rules',
  'rank',
  'name',
  'number',
  'played',
  'won',
  'drawn',
  'lost',
  'left',
  'points',
] as const;

export function resultsJson({ games, standings }: Results): object {
  return { games: games.map(gameJson), standings };
}

function gameJson({ glossary, isPublic, players, ...game }: GameResult): object {
  return {
    ...game,
    public: isPublic,
    players: players.map(({ person, seats, outcome, isSubstitute }) => ({
      ...person,
      sides: sidesAmong(seats, glossary),
      seats,
      outcome,
      substitute: isSubstitute,
    })),
  };
}

/** A row for each person in each game, and one for its bots. */
export function resultsCsv({ games }: Results): string {
  return csvOf([...GAME_COLUMNS, ...END_COLUMNS, ...PLAYER_COLUMNS, 'head'], games.flatMap(gameRows));
}

function gameRows(game: GameResult): Record<string, string | number | null>[] {
  const { id, rules, options, startedAt, endedAt, days, rounds, turns, result, how, head } = game;
  const shared = {
    ...{ game: id, rules, started: startedAt, ended: endedAt, days, rounds, turns, result, how, head },
    options: Object.keys(options)
      .map((key) => `${key}=${optionText(options[key])}`)
      .join(' '),
    auction: game.auction?.kind ?? null,
    lot: game.auction?.lot ?? null,
    bid: game.auction?.amount ?? null,
    winners: game.winners.join(' '),
    counts: Number(game.counts),
  };
  const rowOf = (seats: readonly Seat[]): Record<string, string | number | null> => {
    return { ...shared, sides: sidesAmong(seats, game.glossary).join(' '), seats: seats.join(' ') };
  };
  const people = game.players.map(({ person, seats, outcome, isSubstitute }) => {
    return { ...rowOf(seats), ...person, outcome, substitute: Number(isSubstitute), bot: 0 };
  });
  return game.bots.length > 0 ? [...people, { ...rowOf(game.bots), bot: 1 }] : people;
}

export function standingsCsv({ standings }: Results): string {
  const rows = standings.flatMap(({ rules, players }) => players.map((player) => ({ rules, ...player })));
  return csvOf(STANDING_COLUMNS, rows);
}

export function optionText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Those on which any of the seats plays. */
function sidesAmong(seats: readonly Seat[], { sides }: Glossary): string[] {
  return Object.keys(sides).filter((side) => sides[side]?.some((seat) => seats.includes(seat)));
}
