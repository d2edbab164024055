/** The results in one language, as plain text that the page and the command both lay out. */

import { byKey } from '../../../base/collections.ts';
import { type Language, type Named, named, phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import { describeRules } from '../../../wording/catalogue.ts';
import { Voice } from '../../../wording/voice.ts';
import type { Home } from '../../game/home.ts';
import { optionText } from './exports.ts';
import type { Glossary } from './finished-game.ts';
import type { Person } from './people.ts';
import type { GameResult, Results } from './results.ts';
import type { Fate } from './standings.ts';

const FIGURES = ['played', 'won', 'drawn', 'lost', 'left', 'points'] as const;
const LABELS = ['title', 'intro', 'none', 'standings', 'games', 'player', 'scoring', 'head', 'downloads'] as const;

export interface WordedResults {
  readonly labels: Readonly<Record<(typeof LABELS)[number], string>>;
  /** `short` fits a phone. */
  readonly columns: readonly { readonly name: string; readonly short: string }[];
  readonly standings: readonly WordedStandings[];
  readonly games: readonly WordedGame[];
}

export interface WordedStandings {
  readonly rules: string;
  readonly rows: readonly { readonly rank: number; readonly name: string; readonly figures: readonly string[] }[];
}

export interface WordedGame {
  readonly id: string;
  readonly rules: string;
  readonly verdict: string;
  readonly players: readonly WordedPlayer[];
  readonly facts: readonly string[];
  readonly head: string;
}

interface WordedPlayer {
  readonly name: string;
  readonly seats: string;
  /** Bots have none. */
  readonly outcome?: Fate;
  readonly fate: string;
}

export function wordResults(home: Home, { games, standings }: Results, language: Language): WordedResults {
  const { overrides, isStrict } = home;
  const voice = new Voice({ language, overrides, strict: isStrict });
  const titleOf = (rules: string): string => describeRules(rules, language, overrides).title;
  return {
    labels: byKey(LABELS, (label) => voice.say(phrase(`results.${label}`))),
    columns: FIGURES.map((figure) => ({
      name: voice.say(phrase(`results.column-${figure}`)),
      short: voice.say(phrase(`results.short-${figure}`)),
    })),
    standings: standings.map(({ rules, players }) => ({
      rules: titleOf(rules),
      rows: players.map((player) => ({
        rank: player.rank,
        name: nameOf(player, voice),
        figures: FIGURES.map((figure) => voice.say(player[figure])),
      })),
    })),
    games: games.map((game) => ({
      rules: titleOf(game.rules),
      ...wordGame(game, new Voice({ language, overrides, names: game.glossary.names })),
    })),
  };
}

function wordGame(game: GameResult, voice: Voice): Omit<WordedGame, 'rules'> {
  const { id, head, glossary, result, how, bots } = game;
  const camp = (seats: readonly Seat[]): string => voice.say(campOf(seats, glossary));
  const people = game.players.map(({ person, seats, outcome, isSubstitute }) => ({
    name: nameOf(person, voice),
    seats: camp(seats),
    outcome,
    fate: voice.say(phrase(`results.fate-${outcome}`, { isSubstitute })),
  }));
  const machines = bots.length > 0 ? [{ name: voice.say(phrase('results.bots')), seats: camp(bots), fate: '' }] : [];
  const verdict = phrase(`results.result-${result}`, { how, winners: camp(game.winners) });
  return { id, head, verdict: voice.say(verdict), players: [...people, ...machines], facts: factsOf(game, voice) };
}

function factsOf(game: GameResult, voice: Voice): string[] {
  const { rounds, turns, days, endedAt, auction } = game;
  const { bid } = game.glossary;
  const options = game.glossary.unusual.map((key) => `${key}: ${optionText(game.options[key])}`);
  const facts = [
    ...(auction && bid ? [phrase(`auction.result-${auction.kind}`, { bid })] : []),
    options.length > 0 ? phrase('results.options', { options }) : phrase('results.usual-options'),
    phrase('results.length', { rounds, turns, days, date: endedAt.slice(0, 10) }),
    ...(game.counts ? [] : [phrase('results.uncounted')]),
    ...(game.isPublic ? [] : [phrase('results.private')]),
  ];
  return facts.map((fact) => voice.say(fact));
}

function nameOf({ name, number }: Person, voice: Voice): string {
  if (name === null) return voice.say(phrase('results.unnamed', { number }));
  return number > 1 ? `${name} (${number})` : name;
}

/** Seats that make up a whole side go by its name. */
function campOf(held: readonly Seat[], { seats, sides }: Glossary): Named[] {
  const whole = Object.entries(sides).filter(([, own]) => own.length > 1 && own.every((seat) => held.includes(seat)));
  const rest = held.filter((seat) => !whole.some(([, own]) => own.includes(seat)));
  const inTurnOrder = rest.toSorted((a, b) => seats.indexOf(a) - seats.indexOf(b));
  return [...whole.map(([side]) => named('side', side)), ...inTurnOrder.map((seat) => named('seat', seat))];
}
