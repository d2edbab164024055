/** The finished games of a home, and the standings that follow from them. */

import { z } from 'zod';
import { groupBy } from '../../../base/collections.ts';
import { InputError } from '../../../files/errors.ts';
import type { Seat } from '../../../kit/contract.ts';
import { readStored } from '../../game/damage.ts';
import type { Home } from '../../game/home.ts';
import { readMember } from '../../game/member.ts';
import { type FinishedGame, readFinishedGame } from './finished-game.ts';
import { People } from './people.ts';
import { type Fate, isContest, type Showing, type Standing, standingsOf } from './standings.ts';
import type { Tenure } from './tenures.ts';

export interface Player extends Showing {
  readonly seats: readonly Seat[];
  readonly isSubstitute: boolean;
}

export interface GameResult extends Omit<FinishedGame, 'tenures'> {
  readonly isPublic: boolean;
  readonly players: readonly Player[];
  /** Whether it counts in the standings. */
  readonly counts: boolean;
}

export interface Results {
  /** The latest first. */
  readonly games: readonly GameResult[];
  readonly standings: readonly { readonly rules: string; readonly players: readonly Standing[] }[];
  /** Names each game that can't be read, and why. */
  readonly faults: readonly string[];
}

interface Found {
  readonly game: FinishedGame;
  readonly isPublic: boolean;
  /** By address. They can be changed after the end. */
  readonly names: ReadonlyMap<string, string | undefined>;
}

const settingsSchema = z.object({ public: z.boolean() });
const stateSchema = z.object({ resolutions: z.int(), head: z.object({ hash: z.string() }) });

/** It reads a game's ledger and rules once, and again only if that ledger grows. */
export class ResultsBook {
  private readonly known = new Map<string, { head: string; game: FinishedGame }>();

  constructor(
    private readonly home: Home,
    private readonly scope: 'public' | 'all',
  ) {}

  /** With `rules`, only that rule set's. A person has the same number either way. */
  read(rules?: string): Results {
    const { found, faults } = this.home.store.snapshot(() => this.findAll());
    const people = new People();
    const oldestFirst = found.toSorted((a, b) => a.game.endedAt.localeCompare(b.game.endedAt));
    const all = oldestFirst.map((each) => resultOf(each, people));
    const games = all.filter((game) => rules === undefined || game.rules === rules);

    const contests = games.filter(({ counts }) => counts).sort((a, b) => a.rules.localeCompare(b.rules));
    const standings = [...groupBy(contests, (game) => game.rules)].map(([id, own]) => ({
      rules: id,
      players: standingsOf(own.flatMap(({ players }) => players)),
    }));
    return { games: games.reverse(), standings, faults };
  }

  private findAll(): { found: Found[]; faults: string[] } {
    const found: Found[] = [];
    const faults: string[] = [];
    for (const id of this.home.store.games.ids('finished')) {
      try {
        found.push(...readStored(id, 'data', () => this.find(id)));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.push(error.message);
      }
    }
    return { found, faults };
  }

  private find(id: string): Found[] {
    const { store } = this.home;
    const row = store.games.find(id);
    const isPublic = row !== undefined && settingsSchema.parse(JSON.parse(row.settings)).public;
    if (!row || (!isPublic && this.scope === 'public')) return [];

    const { resolutions, head } = stateSchema.parse(JSON.parse(row.state));
    const known = this.known.get(id);
    const game = known?.head === head.hash ? known.game : readFinishedGame(store, row, resolutions);
    this.known.set(id, { head: head.hash, game });
    const named = store.games
      .members(id)
      .map(readMember)
      .filter(({ name }) => name);
    return [{ game, isPublic, names: new Map(named.map(({ address, name }) => [address, name])) }];
  }
}

function resultOf({ game: { tenures, ...game }, isPublic, names }: Found, people: People): GameResult {
  const players = tenures.map((tenure) => ({
    person: people.at(tenure.address, names.get(tenure.address)),
    seats: tenure.seats,
    outcome: fateOf(tenure, game),
    isSubstitute: tenure.isSubstitute,
  }));
  return { ...game, isPublic, players, counts: game.result !== 'none' && isContest(players) };
}

function fateOf({ hasLeft, seats }: Tenure, { result, winners }: Pick<FinishedGame, 'result' | 'winners'>): Fate {
  if (hasLeft) return 'left';
  if (result !== 'win') return result === 'draw' ? 'drawn' : 'none';
  return seats.some((seat) => winners.includes(seat)) ? 'won' : 'lost';
}
