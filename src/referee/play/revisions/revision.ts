/** The program holds today's rules only, so a game moves to them before anything else is ruled. */

import { named, phrase } from '../../../base/phrase.ts';
import { judgeLines } from '../../../kit/submission/judge.ts';
import type { Entry } from '../../../ledger/chain.ts';
import { entriesOf } from '../../../ledger/record.ts';
import { revisionAfter } from '../../../ledger/revisions.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import { requireRevision } from '../../game/rulebook.ts';
import { hashes, notice, paragraph, seatNames, verbatim, verdict } from '../../notify/blocks.ts';
import { writeTo } from '../../notify/letters.ts';
import { deadlineNews } from '../../notify/times.ts';
import { startClock } from '../time/clock.ts';
import { lawfulSubmissions } from '../turn/advance.ts';
import { publish } from '../turn/publish.ts';
import { releaseSeatsNoLongerDue } from '../turn/submissions.ts';
import { type Carried, carryOver, recordRevision } from './carry.ts';

/** A finished game stays at its revision, until a rollback reopens it. */
export function moveToRevision(game: Game): void {
  const from = revisionOf(game);
  if (from === game.rulebook.revision || game.status === 'finished') return;
  const { life, state } = game;
  const ledger = ledgerOf(game);
  const carried = carryOver(game, ledger);
  const unlocks = life.lock !== undefined && !canResolveAsLocked(game, ledger);
  recordRevision(game, carried, unlocks);
  const lapsed = Object.keys(state.turn.submissions).filter((seat) => !areLawful(game, seat));
  const isCalledAgain = unlocks || lapsed.length > 0;
  if (isCalledAgain) life.unlock();

  const news = changesSince(game, from);
  if (carried.losesDeclaration) news.push(paragraph('referee.declaration-lapsed'));
  if (unlocks) news.push(paragraph('referee.unlocked', { n: state.n }));
  const isCalled = game.status !== 'forming' && !life.isInReview && !life.lock;
  if (isCalled && game.due.length === 0) {
    publish(game, news);
    return;
  }
  const awaited = game.dueHumanSeats.filter((seat) => lapsed.includes(seat) || game.silentSeats.includes(seat));
  if (isCalled && awaited.length > 0) {
    if (isCalledAgain || !state.turn.deadline) startClock(game);
    news.push(paragraph('referee.orders-awaited', { seats: seatNames(awaited) }), deadlineNews(game));
  }
  for (const reader of game.readers) tell(game, reader, news, carried);
  // Only now, so that a player reads why before they read that their orders have lapsed.
  releaseSeatsNoLongerDue(game);
  lawfulSubmissions(game);
}

/** For just after a rollback's entry, if it has gone back past a move. Gives what everyone has yet to be told. */
export function moveAfterRollback(game: Game): Block[] {
  const from = revisionOf(game);
  const ledger = ledgerOf(game);
  if (revisionAfter(ledger.slice(0, game.state.positionSeq)) === game.rulebook.revision) return [];
  recordRevision(game, carryOver(game, ledger));
  return from === game.rulebook.revision ? [] : changesSince(game, from);
}

function ledgerOf(game: Game): Entry[] {
  return game.home.store.history.entries(game.id);
}

/** A game from release 0.1.0 has it only in its ledger, and one that is being created has no ledger yet. */
function revisionOf(game: Game): number {
  const { state, rulebook } = game;
  state.revision ??= revisionAfter(ledgerOf(game)) ?? rulebook.revision;
  requireRevision(game.id, rulebook, state.revision);
  return state.revision;
}

function areLawful(game: Game, seat: string): boolean {
  const lines = game.state.turn.submissions[seat]?.lines ?? [];
  return judgeLines(game.rules, game.position, seat, lines).refusals.length === 0;
}

/** A lock stands if it can: a host who had seen its round could otherwise upgrade to throw again. */
function canResolveAsLocked(game: Game, ledger: readonly Entry[]): boolean {
  const locked = Object.keys(entriesOf(ledger, 'lock').at(-1)?.fields.orders ?? {});
  const { dueSeats } = game;
  return locked.toSorted().join() === dueSeats.toSorted().join() && dueSeats.every((seat) => areLawful(game, seat));
}

function changesSince({ rulebook: { revision, changes } }: Game, from: number): Block[] {
  const since = Object.entries(changes).filter(([number]) => Number(number) > from && Number(number) <= revision);
  const items = since.flatMap(([, phrases]) => phrases);
  const list: Block = items.length > 0 ? { type: 'list', items } : paragraph('referee.changes-unlisted');
  return [verdict('plain', 'referee.revised', { from, revision }), list];
}

function tell(game: Game, reader: Member, news: readonly Block[], { standing }: Carried): void {
  const lapsed = (game.life.isSealed ? [] : reader.seats).flatMap((seat) => {
    const inForce = game.rules.standingOrders(game.position, seat);
    const lost = (standing[seat] ?? []).filter((text) => !inForce.includes(text));
    if (lost.length === 0) return [];
    return [paragraph('referee.standing-lapsed', { seat: named('seat', seat) }), verbatim(lost.join('\n'))];
  });
  const receipt = hashes(['referee.head', game.state.head.hash]);
  writeTo(game, reader, notice(phrase('referee.subject-revised'), ...news, ...lapsed, receipt));
}
