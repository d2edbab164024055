/** What an act has done to a game, found by comparing, so that no act has to remember to say it. */

import { moment, type Phrase, phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { heldTurns } from '../../game/review.ts';
import { heading, seatNames } from '../../notify/blocks.ts';
import { titleOfTurn } from '../../notify/turn-titles.ts';
import { changesOfPeople } from './people.ts';
import { type Sketch, sketchOf } from './sketch.ts';

/** The public is told no address. */
export type Onlooker = 'moderator' | 'public';

const MOST_TURNS_NAMED = 12;

/** `game` is as the act left it, before any turn resolves. */
export function consequencesOf(game: Game, before: Sketch, audience: Onlooker): Phrase[] {
  const after = sketchOf(game);
  return [
    ...voidedTurns(game, before, after),
    ...changesOfOrders(before, after),
    ...(audience === 'moderator' ? changesOfPeople(game, before, after) : []),
    ...changesOfSettings(before, after),
    ...changesOfStatus(before, after),
    ...(audience === 'moderator' ? fateOfSuggestion(before, after) : []),
    ...fateOfReports(game, before, after),
    ...fateOfTurn(game, before, after),
    ...fateOfDeadline(game, before, after),
  ];
}

export function consequenceBlocks(consequences: readonly Phrase[]): Block[] {
  return consequences.length > 0 ? [heading('preview.title'), { type: 'list', items: consequences }] : [];
}

function voidedTurns(game: Game, before: Sketch, after: Sketch): Phrase[] {
  const standing = new Set(after.turns);
  const voided = before.turns.filter((n) => !standing.has(n));
  const named = voided.slice(0, MOST_TURNS_NAMED).map((n) => phrase('preview.voided', titleOfTurn(game, n)));
  const count = voided.length - named.length;
  return count > 0 ? [...named, phrase('preview.more-voided', { count })] : named;
}

function changesOfOrders(before: Sketch, after: Sketch): Phrase[] {
  const hadOrders = Object.keys(before.orders);
  const isNew = (seat: Seat): boolean => seat in after.orders && after.orders[seat] !== before.orders[seat];
  const noLongerHeld = before.heldOrders.filter((seat) => !after.heldOrders.includes(seat));
  const byFate = {
    withdrawn: hadOrders.filter((seat) => !(seat in after.orders)),
    replaced: hadOrders.filter(isNew),
    'held-settled': noLongerHeld.filter(isNew),
    'held-dropped': noLongerHeld.filter((seat) => !isNew(seat)),
  };
  return (['withdrawn', 'replaced', 'held-settled', 'held-dropped'] as const)
    .filter((fate) => byFate[fate].length > 0)
    .map((fate) => phrase(`preview.orders-${fate}`, { seats: seatNames(byFate[fate]) }));
}

function changesOfSettings(before: Sketch, after: Sketch): Phrase[] {
  const old: Readonly<Record<string, unknown>> = before.settings;
  const shown = (value: unknown): string => [value].flat().join(', ') || '—';
  return Object.entries(after.settings)
    .map(([key, value]) => ({ key, from: shown(old[key]), to: shown(value) }))
    .filter(({ from, to }) => from !== to)
    .map((change) => phrase('preview.setting', change));
}

function changesOfStatus(before: Sketch, after: Sketch): Phrase[] {
  if (after.status === 'finished') return before.status === 'finished' ? [] : [phrase('preview.ends')];
  if (before.status === 'finished') return [phrase('preview.reopens')];
  if (before.status === 'forming' && after.status !== 'forming') return [phrase('preview.starts')];
  return before.hasProposal && !after.hasProposal ? [phrase('preview.proposal-lapses')] : [];
}

function fateOfSuggestion({ suggestion: number }: Sketch, after: Sketch): Phrase[] {
  return number === undefined || after.suggestion === number ? [] : [phrase('preview.suggestion-closes', { number })];
}

function fateOfReports(game: Game, before: Sketch, after: Sketch): Phrase[] {
  if (!before.isInReview) return [];
  if (after.isInReview) {
    const isTold = after.review.news.length === before.review.news.length;
    const stays = phrase('preview.stays-in-review', { turns: heldTurns(game) });
    return isTold ? [stays] : [stays, phrase('preview.told-at-release')];
  }
  const turns = after.turns.filter((n) => n > before.publishedThrough);
  const texts = before.review.additions.length;
  return [
    turns.length > 0 ? phrase('preview.reports-go-out', { turns }) : phrase('preview.review-ends'),
    ...(texts > 0 ? [phrase('preview.texts-go-out', { count: texts })] : []),
  ];
}

/** What comes after a resolution depends on its dice, so nothing is said of that. */
function fateOfTurn(game: Game, before: Sketch, after: Sketch): Phrase[] {
  const { n } = after;
  if (after.isReady) {
    const silent =
      game.silentSeats.length > 0 ? [phrase('preview.silent', { seats: seatNames(game.silentSeats) })] : [];
    const resolves = phrase(after.settings.beacon ? 'preview.locks' : 'preview.resolves', { n });
    return [resolves, ...silent, phrase(after.settings.review ? 'preview.then-review' : 'preview.then-call')];
  }
  const isCalled = ['active', 'paused'].includes(after.status) && !after.isInReview && !game.life.lock;
  if (!isCalled || !touchesTurn(before, after)) return [];
  if (after.status === 'paused') return [phrase('preview.waits-paused', { n })];
  if (after.isHeld) return [phrase('preview.waits-held', { n })];
  const awaited = after.due.filter(
    (seat) => game.silentSeats.includes(seat) || [...after.heldOrders, ...game.state.turn.waiting].includes(seat),
  );
  return [phrase('preview.waits-for', { n, seats: seatNames(awaited) })];
}

function touchesTurn(before: Sketch, after: Sketch): boolean {
  const keys = ['n', 'positionSeq', 'status', 'orders', 'isHeld', 'isInReview', 'holders', 'deadline'] as const;
  return keys.some((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
}

function fateOfDeadline(game: Game, before: Sketch, after: Sketch): Phrase[] {
  if (after.status !== 'active' || after.isInReview || after.isReady || !touchesTurn(before, after)) return [];
  const [was, is] = [before.deadline, after.deadline];
  if (!is) return was ? [phrase('preview.no-deadline')] : [];
  const deadline = moment(is);
  if (after.isPastDeadline) return [phrase('preview.deadline-fires', { deadline })];
  // Deadlines are told to the minute.
  if (is.slice(0, 16) === was?.slice(0, 16))
    return game.life.isOverdue ? [] : [phrase('preview.deadline-stays', { deadline })];
  return [phrase('preview.deadline-moves', { deadline, was: was && moment(was) })];
}
