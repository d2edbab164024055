import type { Line } from '../../base/lines.ts';
import type { Phrase } from '../../base/phrase.ts';
import type { Seat } from '../../kit/contract.ts';
import type { Block, Enclosure } from '../../report/letter.ts';
import type { Game } from '../game/game.ts';
import { reasonsIn, refuse } from '../game/guards.ts';
import type { Check, Member } from '../game/member.ts';
import type { HeldLine } from '../game/state.ts';
import { notice } from '../notify/blocks.ts';
import { announce } from '../notify/letters.ts';
import { type Fault, quoted } from '../notify/receipts.ts';
import type { Message } from './message.ts';
import type { Command } from './reading/parse.ts';

export interface Visit {
  readonly game: Game;
  readonly message: Message;
}

/** Looked up each time, since undoing a go replaces the game's members. */
export function senderOf({ game, message }: Visit): Member {
  return game.members.find(({ id }) => id === message.member.id) as Member;
}

/** One go at carrying a message out. */
export interface Request extends Visit {
  readonly sender: Member;
  /** All will be undone, and no die may be thrown. */
  readonly isTrial: boolean;
  /** From a `turn N` line. */
  readonly namedTurn: number | undefined;
  readonly answer: Answer;
}

/** The one answer that a message gets, as it builds up. */
export class Answer {
  readonly blocks: Block[] = [];
  readonly faults: Fault[] = [];
  readonly enclosures: Enclosure[] = [];
  readonly passedOver: Line[] = [];
  /** Questions for which the budget had no room. */
  readonly unanswered: Line[] = [];
  /** Lines that were not read or not obeyed, and may have been meant. */
  readonly doubts: Required<Fault>[] = [];
  /** Other reasons to ask for `confirm` before the mail counts. */
  readonly misgivings: Phrase[] = [];
  /** Reasons to ask for it that concern the moderator's acts, and nobody's orders. */
  readonly queries: Phrase[] = [];
  /** By seat: the lawful orders. */
  readonly sure = new Map<Seat, HeldLine[]>();
  /** Lines such as "Yes, confirmed". */
  readonly confirmations: Line[] = [];
  hasTurnOrders = false;
  /** What those take the place of in this turn. */
  replacesOrders: 'accepted' | 'held' | undefined;
  hasStandingOrders = false;
  hasStatus = false;
  /** Whether the mail does more than ask. */
  hasEffect = false;
  /** Set where the answer is to be a full report, with these turns told. */
  reportTurns: readonly number[] | undefined;

  /** Whether what waits for `confirm` may be more than an act of the moderator. */
  get concernsOrders(): boolean {
    return this.sure.size + this.doubts.length + this.misgivings.length > 0;
  }

  say(...blocks: readonly Block[]): void {
    this.blocks.push(...blocks);
  }

  /** Does the work of a line, and notes a refusal as its fault. */
  noting(line: Line | undefined, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.faults.push(...reasonsIn(error).map((reason) => ({ line, reason })));
    }
  }
}

/** Calls `refuse` to refuse the message. */
export type Handler = (request: Request, command: Command) => void;

/** For a question whose word may open talk: where it can't be answered the answer says why, and the mail still counts. */
export function neverRefusing(handler: Handler): Handler {
  return (request, command) => {
    try {
      handler(request, command);
    } catch (error) {
      request.answer.say({ type: 'lines', lines: [quoted(command.line, reasonsIn(error))] });
    }
  };
}

/** Whether the budget has room for a question that may cost so much. If not, the answer says so. */
export function mayAnswer({ game, answer }: Request, { line }: Command, price: number): boolean {
  const isAllowed = game.budget.allows(price);
  if (!isAllowed) answer.unanswered.push(line);
  return isAllowed;
}

/** The sender reads the news in the answer, and everyone else in a letter. */
export function tellEveryone({ game, sender, answer }: Request, subject: Phrase, ...news: readonly Block[]): void {
  announce(game, notice(subject, ...news), sender);
  answer.say(...news);
}

export function requirePassword({ message }: Request): void {
  if (message.proof.passwords.length === 0) refuse('referee.needs-password');
}

export function requireSeat({ sender }: Request): void {
  if (sender.role !== 'player') refuse('referee.no-seat');
}

/** Refuses a mail that was meant for another turn. A check harms nothing, and its answer names the turn that it tried. */
export function requireThisTurn({ game, message, namedTurn, isTrial }: Request): void {
  const { turn } = message.proof;
  const { n } = game.state;
  if (namedTurn !== undefined && namedTurn !== n) refuse('referee.wrong-turn', { named: namedTurn, n });
  if (turn !== undefined && turn !== n && !isTrial) refuse('referee.stale', { old: turn, n });
}

/** What came of a message. */
export interface Outcome {
  /** `tried` is a check, `held` waits for `confirm`, and `unconfirmed` is a `confirm` that is itself in doubt. */
  readonly was: 'done' | 'tried' | 'held' | 'unconfirmed' | 'refused';
  readonly answer: Answer;
  /** The check that a `confirm` found out of date, and has tried afresh. */
  readonly retried?: Check;
}
