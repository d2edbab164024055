/** Cuts each reader's report from the game. Every secret passes through the rule set's own views on the way. */

import { isDeepStrictEqual } from 'node:util';
import { type Language, type Phrase, phrase } from '../../base/phrase.ts';
import { commitmentTo } from '../../dice/protocol.ts';
import { type Audience, type Due, PUBLIC } from '../../kit/contract.ts';
import type { Forecast } from '../../kit/views.ts';
import { luckLines } from '../../ledger/luck.ts';
import { forSeat } from '../../report/layout/call.ts';
import type { Block, Call, Chapter, Report } from '../../report/letter.ts';
import { policyOnMiss } from '../game/alarms.ts';
import { pendingCommitment, pendingRollCommitment } from '../game/commitments.ts';
import type { Game } from '../game/game.ts';
import { lastTurn, readTurn, turnsAfter } from '../game/turns.ts';
import { seatNames } from './blocks.ts';
import { forcesFor } from './forces.ts';
import { quoted, standingOrdersOf } from './receipts.ts';
import { policyNews } from './times.ts';

interface ReportReader {
  readonly seats: Audience;
  readonly language: Language;
}

function chapterOf(game: Game, n: number, audience: Audience): Chapter {
  const { rules } = game;
  const turn = readTurn(game, n);
  const account = rules.account(turn.before, turn, audience);
  const orders = audience
    .filter((seat) => turn.orders[seat]?.length)
    .map((seat) => {
      const fates = account.fates[seat] ?? [];
      const fatesOf = (line: number): Phrase[] => fates.filter((fate) => fate.line === line).map(({ fate }) => fate);
      return { seat, lines: (turn.orders[seat] ?? []).map((line) => quoted(line, fatesOf(line.number))) };
    });
  return {
    n,
    title: turn.before === undefined ? phrase('referee.the-start') : rules.calendar(turn.before).title,
    additions: turn.additions,
    account,
    orders,
    proof: { commitment: commitmentTo(turn.secret), secret: turn.secret, seed: turn.seed },
  };
}

/** The game as it stands, with these turns told. */
export function reportOf(
  game: Game,
  reader: ReportReader,
  occasion: Report['occasion'],
  turns: readonly number[],
  preface: readonly Block[] = [],
): Report {
  const view = game.rules.view(game.position, reader.seats);
  const picture = pictureOf(game, game.position, view, reader.seats);
  const call = callOf(game, reader, view);
  const isForPlanning = occasion === 'status' || occasion === 'welcome' || (call?.yours.length ?? 0) > 0;
  return {
    ...picture,
    ...(game.isInAuction && { hasNoBoard: true, sheets: [] }),
    occasion,
    call,
    forces: isForPlanning ? forcesFor(game, picture.sheets) : undefined,
    verdict: verdictOf(game),
    preface,
    chapters: turns.map((n) => chapterOf(game, n, reader.seats)),
  };
}

/** One turn as it was left, with no call: for a forum, a web page or the archive. */
export function pastReportOf(game: Game, audience: Audience, n: number): Report {
  const { position } = readTurn(game, n);
  const isLast = game.status === 'finished' && n === lastTurn(game);
  const picture = pictureOf(game, position, game.rules.view(position, audience), audience);
  const [next] = turnsAfter(game, n);
  const luck = next === undefined ? game.state.luck : readTurn(game, next).luckBefore;
  return {
    ...picture,
    dice: { ...picture.dice, luck: luckLines(luck, game.rules, audience) },
    occasion: isLast ? 'closing' : 'turn',
    verdict: isLast ? verdictOf(game) : undefined,
    preface: [],
    chapters: [chapterOf(game, n, audience)],
  };
}

type Picture = Pick<Report, 'kind' | 'game' | 'seats' | 'map' | 'sheets' | 'standings' | 'dice'>;

function pictureOf(game: Game, position: unknown, view: unknown, seats: Audience): Picture {
  const { rules, state } = game;
  return {
    kind: 'report',
    game: game.id,
    seats,
    ...overviewOf(game, position, view),
    sheets: seats.map((seat) => ({
      seat,
      tables: rules.balanceSheet(view, seat),
      standingOrders: standingOrdersOf(game, position, seat),
    })),
    dice: {
      head: state.head.hash,
      gameSecretHash: commitmentTo(game.gameSecret),
      gameSecret: game.status === 'finished' ? game.gameSecret : undefined,
      rollCommitment: pendingRollCommitment(game),
      luck: luckLines(state.luck, rules, seats),
    },
  };
}

type Overview = Pick<Report, 'map' | 'standings'>;

const latestOverviews = new WeakMap<Game, { position: unknown; overview: Overview }>();

/** Where a position holds no secrets, all its readers get the public map and standings, worked out once. */
function overviewOf(game: Game, position: unknown, view: unknown): Overview {
  const { rules } = game;
  const from = (seen: unknown): Overview => ({ map: rules.mapState(seen), standings: rules.standings(seen).tables });
  if (rules.hasSecrets) return from(view);
  const latest = latestOverviews.get(game);
  if (latest && latest.position === position) return latest.overview;
  const overview = from(rules.view(position, PUBLIC));
  latestOverviews.set(game, { position, overview });
  return overview;
}

function callOf(game: Game, { seats, language }: ReportReader, view: unknown): Call | undefined {
  const { rules, due } = game;
  if (due.length === 0 || game.status === 'forming') return undefined;
  const yours = due.filter(({ seat }) => seats.includes(seat));
  const sample = yours.flatMap(({ seat }) => {
    const lines = rules.sampleOrders(view, seat, language);
    return yours.length > 1 ? [`seat ${seat}`, ...lines] : lines;
  });
  const awaited = game.dueHumanSeats.length > 0 ? game.dueHumanSeats : game.dueSeats;
  const policy = policyOnMiss(game);
  return {
    n: game.state.n,
    title: rules.calendar(game.position).title,
    yours,
    others: awaited.filter((seat) => !seats.includes(seat)),
    ifMissed: policy === 'fallback' ? undefined : policyNews(game, policy),
    deadline: game.status === 'active' ? game.state.turn.deadline : undefined,
    isPaused: game.status === 'paused',
    sample,
    prospects: prospectsOf(game, view, yours),
    commitment: pendingCommitment(game),
  };
}

/** What is the same for all the reader's seats that are asked is said once, and the rest under each one's name. */
function prospectsOf({ rules }: Game, view: unknown, yours: readonly Due[]): Forecast[] {
  const asked = yours.filter(({ question }) => question);
  const bySeat = asked.map(({ seat }) => ({ seat, all: rules.prospects?.(view, seat) ?? [] }));
  const isShared = (one: Forecast): boolean =>
    bySeat.every(({ all }) => all.some((each) => isDeepStrictEqual(each, one)));
  const own = bySeat.flatMap(({ seat, all }) =>
    all.filter((each) => !isShared(each)).map((each) => ({ ...each, title: forSeat(seat, each.title) })),
  );
  return [...own, ...(bySeat[0]?.all.filter(isShared) ?? [])];
}

export function verdictOf(game: Game): Phrase | undefined {
  const { ending } = game.life;
  const byRules = game.rules.outcome(game.position)?.verdict;
  if (!ending || ending.how === 'rules') return byRules;
  const winners = seatNames(ending.winners);
  if (ending.how === 'draw') return phrase('table.ended-in-draw');
  if (ending.how === 'concession') return phrase('table.ended-by-concession', { winners });
  return winners.length > 0 ? phrase('table.ended-with-winners', { winners }) : phrase('table.ended-by-moderator');
}
