/** Moves a game on for as long as nobody has to be waited for. */

import { moment, named, type Phrase, phrase } from '../../../base/phrase.ts';
import { later, millisecondsOf } from '../../../files/durations.ts';
import { messageOf } from '../../../files/errors.ts';
import type { OrderLine, Seat, Submissions } from '../../../kit/contract.ts';
import { judgeLines } from '../../../kit/submission/judge.ts';
import { roundAt, roundTime } from '../../../ledger/beacon.ts';
import type { Beacon } from '../../../ledger/entries.ts';
import { isPassingFault } from '../../../store/sqlite.ts';
import { isReady } from '../../game/alarms.ts';
import type { Game } from '../../game/game.ts';
import { clockDoubt } from '../../game/trusted-time.ts';
import { hashes, notice, paragraph, verdict } from '../../notify/blocks.ts';
import { announce, tellModerator, writeTo } from '../../notify/letters.ts';
import { faultBlocks, faultsOf } from '../../notify/receipts.ts';
import { isAuctionOver, startAfterAuction } from './auction.ts';
import { takeDeferredOrders } from './deferred.ts';
import { publish, submitForReview } from './publish.ts';
import { dueDigests, resolveTurn } from './resolve.ts';
import { letBotPlay, withdraw } from './submissions.ts';

/** Keeps one transaction short. The clock takes the game up again at once. */
const MOST_TURNS_AT_ONCE = 24;
/** Bots alone might play for ever, with a report every few turns. */
const MOST_BOT_TURNS = 1000;

/** `beacon` is the one that the game's lock waits for. */
export function advance(game: Game, beacon?: Beacon): void {
  takeDeferredOrders(game);
  if (!beacon && !isReady(game)) return;
  try {
    game.attempt(() => resolveWhileReady(game, beacon));
  } catch (error) {
    if (isPassingFault(error)) throw error;
    holdAfterFault(game, error);
  }
}

function resolveWhileReady(game: Game, beacon: Beacon | undefined): void {
  const firstN = game.state.n;
  if (beacon) resolveTurn(game, lawfulSubmissions(game), beacon);
  let isLocking = false;
  while (isReady(game) && game.state.n - firstN < MOST_TURNS_AT_ONCE) {
    const submissions = gatherOrders(game);
    if (!submissions) break;
    isLocking = game.settings.beacon;
    if (isLocking) break;
    resolveTurn(game, submissions, null);
  }
  if (game.state.n > firstN) {
    if (isAuctionOver(game)) startAfterAuction(game);
    else if (game.settings.review) submitForReview(game);
    else publish(game);
  }
  // By a wrong clock, the round that a lock names would be known already, or years away.
  if (isLocking && !game.life.isInReview && !clockDoubt(game.home)) lock(game);
  if (game.state.botTurns >= MOST_BOT_TURNS && game.status === 'active') stopBots(game);
}

/** Lets the bots play, and gives every due seat's orders; or nothing, where a player has to send theirs again. */
function gatherOrders(game: Game): Submissions<unknown> | undefined {
  const { bots, turn } = game.state;
  for (const seat of game.dueSeats) {
    // An earlier bot's declaration may have changed who is due.
    if (bots.includes(seat) && !turn.submissions[seat] && game.dueSeats.includes(seat)) letBotPlay(game, seat);
  }
  const submissions = lawfulSubmissions(game);
  return isReady(game) ? submissions : undefined;
}

/** Reads the stored text again, since a later declaration may have made it unlawful. Such orders are withdrawn. */
export function lawfulSubmissions(game: Game): Submissions<unknown> {
  const submissions: Record<Seat, readonly OrderLine<unknown>[]> = {};
  for (const seat of game.dueSeats) {
    const lines = game.state.turn.submissions[seat]?.lines ?? [];
    const judged = judgeLines(game.rules, game.position, seat, lines);
    submissions[seat] = judged.refusals.length === 0 ? judged.turn : [];
    if (judged.refusals.length === 0) continue;
    withdraw(game, seat);
    const holder = game.holderOf(seat);
    const lapsed = verdict('bad', 'referee.lapsed', { seat: named('seat', seat) });
    const reasons = faultBlocks(faultsOf(lines, judged.refusals));
    if (holder) writeTo(game, holder, notice(phrase('referee.subject-lapsed'), lapsed, ...reasons));
  }
  return submissions;
}

/** Freezes the orders, and names a drand round that nobody can know yet. */
function lock(game: Game): void {
  const { n } = game.state;
  const round = roundAt(later(game.now, millisecondsOf(game.home.config.beacon.lead)));
  const orders = dueDigests(game);
  game.record({ type: 'lock', fields: { n, orders, round } });
  game.life.lockUntil(round);
  const labelOf = (seat: Seat): Phrase => phrase('referee.digest-of', { seat: named('seat', seat) });
  const digests = Object.entries(orders).map(([seat, hash]) => ({ label: labelOf(seat), hash }));
  const locked = verdict('plain', 'referee.locked', { n, round, time: moment(roundTime(round)) });
  const head = hashes(['referee.head', game.state.head.hash]);
  announce(game, notice(phrase('referee.subject-locked', { n }), locked, { type: 'hashes', hashes: digests }, head));
}

function stopBots(game: Game): void {
  game.state.botTurns = 0;
  game.recordAtTable('paused', [], { cause: 'only bots are playing' });
  game.life.pause(game.now);
  const news = paragraph('referee.bots-stopped', { turns: MOST_BOT_TURNS, isUnmoderated: game.isUnmoderated });
  announce(game, notice(phrase('time.subject-paused'), news));
}

/** A fault in the rules must not lose the orders, nor be met again on every pass. No die has been shown. */
function holdAfterFault(game: Game, error: unknown): void {
  const { state } = game;
  game.home.log.error({ game: game.id, n: state.n, err: error }, 'a turn could not be resolved, and is held');
  game.life.halt();
  const cause = game.moderatorSeats.length > 0 ? undefined : messageOf(error);
  const subject = phrase('referee.subject-fault');
  if (game.moderator) tellModerator(game, notice(subject, verdict('bad', 'referee.fault', { n: state.n, cause })));
  else announce(game, notice(subject, verdict('bad', 'table.fault-waits-for-host', { n: state.n })));
}
