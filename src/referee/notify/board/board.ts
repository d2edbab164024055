/** Cuts a member's board page from the game. Like a report, it passes through the rule set's own views. */

import { rankedBy } from '../../../base/collections.ts';
import { type Language, moment, named, type Phrase, phrase } from '../../../base/phrase.ts';
import type { BoardSeat } from '../../../browser/protocol/board.ts';
import { sha256 } from '../../../dice/protocol.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { MapState } from '../../../kit/views.ts';
import type { BoardCut } from '../../../report/board/page.ts';
import { spacesOf } from '../../../report/board/spaces.ts';
import type { Report } from '../../../report/letter.ts';
import type { Voice } from '../../../wording/voice.ts';
import type { Game } from '../../game/game.ts';
import { seatsHeldBy } from '../../game/held-orders.ts';
import type { Check, Member } from '../../game/member.ts';
import { turnsAfter } from '../../game/turns.ts';
import { seatNames } from '../blocks.ts';
import { readerOf, voiceOf } from '../readers.ts';
import { reportOf, verdictOf } from '../reports.ts';

const MOST_CHAPTERS = 12;
const MOST_NEWS = 2;

export function voiceFor(game: Game, { timezone }: Member, language: Language): Voice {
  return voiceOf(readerOf(game.home, game.id, { language, timezone }));
}

/** The caller sees to it that the game is neither sealed nor in review. */
export function cutBoard(game: Game, member: Member, language: Language): BoardCut {
  const { rules, position, state } = game;
  const voice = voiceFor(game, member, language);
  const turns = turnsAfter(game, member.movedIn - 1, MOST_CHAPTERS);
  const report = { ...reportOf(game, { seats: member.seats, language }, 'turn', turns), call: undefined };
  const chronicle = report.chapters.flatMap(({ account }) => account.chronicle);
  const news = rankedBy(chronicle, ({ weight }) => weight).slice(0, MOST_NEWS);
  const board = {
    game: game.id,
    owner: sha256(member.id).slice(0, 16),
    turn: state.n,
    stamp: stampOf(game, member),
    title: voice.say(rules.calendar(position).title),
    state: stateOf(game, member).map((line) => voice.say(line)),
    takesOrders: game.status !== 'finished' && !game.life.lock,
    seats: member.seats.map((seat) => seatOf(game, seat, report, voice)),
    held: heldOf(game, member),
    spaces: spacesOf(game.rulebook, rules.view(position, member.seats), voice),
    news: voice.sayEach(news.map(({ text }) => text)),
    help: rules.orderHelp().map((line) => voice.say(line)),
  };
  return { board, report };
}

/** Whatever changes a position or a submission moves the ledger's head, which every report gives. */
export function stampOf(game: Game, member: Member): string {
  return sha256(JSON.stringify([game.state.head.hash, member.seats, stateOf(game, member), heldOf(game, member)]));
}

/** The member's messages whose orders wait for `confirm`, oldest first. */
export function heldChecksOf(game: Game, { drafts }: Member): Check[] {
  return drafts.filter(({ mailHash }) => seatsHeldBy(game, mailHash).length > 0);
}

function heldOf(game: Game, member: Member): string | undefined {
  const checks = heldChecksOf(game, member);
  return checks.length > 0 ? checks.flatMap(({ text }) => text || []).join('\n') : undefined;
}

function stateOf(game: Game, { seats }: Member): Phrase[] {
  const { n, turn } = game.state;
  if (game.status === 'finished') return [verdictOf(game) ?? phrase('report.game-over')];
  if (game.life.lock) return [phrase('web.board-locked', { n })];
  const others = game.silentSeats.filter((seat) => !seats.includes(seat));
  return [
    ...(others.length > 0 ? [phrase('referee.awaited', { seats: seatNames(others) })] : []),
    ...(game.status === 'paused' ? [phrase('web.paused')] : []),
    ...(game.status === 'active' && turn.deadline
      ? [phrase('report.deadline', { deadline: moment(turn.deadline) })]
      : []),
  ];
}

function seatOf(game: Game, seat: Seat, { map }: Report, voice: Voice): BoardSeat {
  const due = game.due.find((each) => each.seat === seat);
  const byDefault = due?.question ? [phrase('report.default-answer', { fallback: due.fallback })] : [];
  return {
    id: seat,
    name: voice.say(named('seat', seat)),
    task: due && [due.task, ...byDefault].map((each) => voice.say(each)).join(' '),
    sent: game.state.turn.submissions[seat]?.lines.map(({ text }) => text) ?? [],
    posts: postsOf(game, seat, map),
    focus: due?.question && map.focus?.length ? [...map.focus] : undefined,
  };
}

/** A seat with no forces of its own, such as a family, goes by its side's, and one with none at all by its land. */
function postsOf({ rules }: Game, seat: Seat, map: MapState): string[] {
  const sides = Object.keys(rules.sides).filter((side) => rules.sides[side]?.includes(seat));
  const spaces = Object.entries(map.spaces);
  const candidates = [seat, ...sides].flatMap((id) => [
    spaces.filter(([, { forces = [] }]) => forces.some(({ holder }) => holder === id)),
    spaces.filter(([, { owner }]) => owner === id),
  ]);
  return candidates.find(({ length }) => length > 0)?.map(([id]) => id) ?? [];
}
