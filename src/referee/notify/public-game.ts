/** What anyone may know of a public game: the public view of the turns whose reports have gone out, and no address. */

import { type Phrase, phrase } from '../../base/phrase.ts';
import { PUBLIC, type Seat } from '../../kit/contract.ts';
import type { Standings } from '../../kit/views.ts';
import { type AuditRecord, publicRecord } from '../../ledger/record.ts';
import type { Report } from '../../report/letter.ts';
import type { Game } from '../game/game.ts';
import type { Home } from '../game/home.ts';
import { firstWithheldSeq } from '../game/review.ts';
import type { Status } from '../game/state.ts';
import { tryReadGame } from '../game/transactions.ts';
import { readTurn, turnsAfter } from '../game/turns.ts';
import { pastReportOf, verdictOf } from './reports.ts';

export interface PublicGame {
  readonly id: string;
  readonly rulesId: string;
  readonly status: Status | 'review';
  /** Oldest first. */
  readonly turns: readonly number[];
  readonly head: string;
  readonly call?: PublicCall;
  readonly verdict?: Phrase;
  readonly openSeats: readonly Seat[];
}

interface PublicCall {
  readonly n: number;
  readonly title: Phrase;
  readonly due: readonly { readonly seat: Seat; readonly hasSubmitted: boolean }[];
  readonly deadline?: string;
}

/** Nothing for a game that isn't public, just as for one that doesn't exist or can't be opened. */
export function findPublicGame(home: Home, id: string): PublicGame | undefined {
  if (!home.store.games.exists(id)) return undefined;
  const found = tryReadGame(home, id, (game) => (game.settings.public ? publicGameOf(game) : undefined));
  return found.ok ? found.value : undefined;
}

export function publicGames(home: Home): PublicGame[] {
  return home.store.games.ids().flatMap((id) => findPublicGame(home, id) ?? []);
}

/** The desk shows this of a private game too. */
export function publicGameOf(game: Game): PublicGame {
  const { state } = game;
  return {
    id: game.id,
    rulesId: game.rulebook.rulesId,
    status: game.life.isInReview ? 'review' : game.status,
    turns: turnsAfter(game, -1).filter((n) => n <= state.publishedThrough),
    head: lastPublishedEntry(game).hash,
    call: publicCallOf(game),
    verdict: game.status === 'finished' ? verdictOf(game) : undefined,
    openSeats: game.status === 'finished' ? [] : state.offered,
  };
}

/** Under review there is none: who is due next would tell how the turn went. */
function publicCallOf(game: Game): PublicCall | undefined {
  const { n, turn } = game.state;
  if (game.life.isInReview || game.status === 'forming' || game.status === 'finished') return undefined;
  return {
    n,
    title: game.rules.calendar(game.position).title,
    due: game.dueHumanSeats.map((seat) => ({ seat, hasSubmitted: seat in turn.submissions })),
    deadline: game.status === 'active' ? turn.deadline : undefined,
  };
}

/** The ledger is public up to the first turn whose reports have yet to go out. */
function lastPublishedEntry(game: Game): { seq: number; hash: string } {
  const withheld = firstWithheldSeq(game);
  if (withheld === undefined) return game.state.head;
  return game.home.store.history.entry(game.id, withheld - 1) ?? game.state.head;
}

export function publishedAudit(game: Game): AuditRecord {
  const last = lastPublishedEntry(game);
  const entries = game.home.store.history.entries(game.id).filter(({ seq }) => seq <= last.seq);
  return publicRecord(entries, game.rulebook.scenario);
}

/** Its ledger head is that of the published audit. */
export function publishedReport(game: Game, n: number): Report {
  const report = pastReportOf(game, PUBLIC, n);
  return { ...report, dice: { ...report.dice, head: lastPublishedEntry(game).hash } };
}

/** A turn as one line of a list, and one point of a chart. */
export interface Milestone extends Pick<Standings, 'measure' | 'scores'> {
  readonly n: number;
  /** 0 for the start. */
  readonly round: number;
  readonly title: Phrase;
  /** The weightiest item of its chronicle. */
  readonly headline?: Phrase;
}

export function milestoneOf(game: Game, n: number): Milestone {
  const { rules } = game;
  const turn = readTurn(game, n);
  const { measure, scores } = rules.standings(rules.view(turn.position, PUBLIC));
  const { round, title } =
    turn.before === undefined ? { round: 0, title: phrase('referee.the-start') } : rules.calendar(turn.before);
  const [weightiest] = rules.account(turn.before, turn, PUBLIC).chronicle.toSorted((a, b) => b.weight - a.weight);
  return { n, round, title, headline: weightiest?.text, measure, scores };
}
