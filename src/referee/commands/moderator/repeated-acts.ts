/** A moderator who thinks that a mail didn't go sends it again. An act that would then be done twice waits for `confirm`. */

import { moment, type Phrase, phrase } from '../../../base/phrase.ts';
import { between, DAY, parseDuration } from '../../../files/durations.ts';
import { hashJson } from '../../../ledger/chain.ts';
import { entriesOf } from '../../../ledger/record.ts';
import type { Game } from '../../game/game.ts';
import type { RecentAct } from '../../game/state.ts';
import type { Fault } from '../../notify/receipts.ts';
import { hasUnsentMail } from '../../notify/unsent.ts';
import { modVerbOf, splitModLine } from '../reading/moderator-words.ts';
import type { Command } from '../reading/parse.ts';
import type { Request } from '../request.ts';
import type { ModRequest } from './request.ts';

/** These do as much again each time. */
const ADDING_UP = ['rollback', 'edit', 'extend', 'replace', 'announce', 'event', 'chronicle', 'retract'];
/** These are given turn after turn, so they are repeats only while the game has not moved on. */
const ROUTINE = ['force', 'release', 'order'];
const ON_THE_TURN = [...ROUTINE, 'hold', 'rollback', 'edit'];
const MOST_REMEMBERED = 20;

type Said = Pick<ModRequest, 'verb' | 'argument' | 'text' | 'reason'>;

/** Acts from every channel are noted, since the mail may be the one that comes late. `n` is the turn before the act. */
export function noteAct({ state, now }: Game, said: Said, n: number): void {
  const verb = modVerbOf(said.verb) ?? '';
  const acts = state.recentActs.filter((act) => !mayCallFor(verb, act));
  if (ADDING_UP.includes(verb) || ROUTINE.includes(verb))
    acts.push({ verb, mark: markOf(said), reason: said.reason, at: now, n, seq: state.head.seq });
  state.recentActs = acts.slice(-MOST_REMEMBERED);
}

/** Whether a later act may make an earlier one needed again, as a rollback does an edit that it undoes. */
function mayCallFor(verb: string, earlier: RecentAct): boolean {
  return ROUTINE.includes(earlier.verb) ? ON_THE_TURN.includes(verb) : verb === 'rollback' && earlier.verb === 'edit';
}

/** The lines of a message that repeat an act. To be asked before any of them runs, since twice in one mail is meant. */
export function repeatedActs(request: Request, commands: readonly Command[]): Required<Fault>[] {
  const { game, message, namedTurn } = request;
  if (!message.proof.moderatorPassword) return [];
  const { n } = game.state;
  const hasSeenPast = (act: RecentAct): boolean => act.n < n && (namedTurn ?? message.proof.turn) === n;
  const [writtenAt] = [message.writtenAt ?? game.now, message.receivedAt ?? game.now].sort();
  return commands.flatMap(({ word, line, argument, text }) => {
    const act = word === 'mod' && actRepeatedBy(game, { ...splitModLine(argument), text }, writtenAt);
    return act && !hasSeenPast(act) ? [{ line, reason: doneAlready(act) }] : [];
  });
}

/** The same act, where its answer may have been unread at `writtenAt`. */
export function actRepeatedBy(game: Game, said: Said, writtenAt = game.now): RecentAct | undefined {
  const mark = markOf(said);
  // A bare rollback may be the mail that was given up for one on the desk, where the turn is always named.
  const isBare = modVerbOf(said.verb) === 'rollback' && said.argument === '';
  const act = game.state.recentActs.findLast((each) => each.mark === mark || (isBare && each.verb === 'rollback'));
  const isRecent = act && (between(act.at, writtenAt) < DAY || hasUnsentMail(game, game.moderator));
  return isRecent && !isCalledForAgain(game, act, said) ? act : undefined;
}

export function doneAlready({ verb, at }: RecentAct): Phrase {
  return phrase('mod.done-before', { verb, when: moment(at) });
}

/** A player may well replay a voided turn before the second mail comes, so there it takes a new reason too. */
function isCalledForAgain({ home, id, life, state }: Game, act: RecentAct, { reason }: Said): boolean {
  const moves = entriesOf(home.store.history.entries(id, act.seq), 'submission').filter(
    ({ fields }) => fields.by === 'player',
  );
  if (ROUTINE.includes(act.verb)) return life.isOverdue || moves.length > 0;
  return reason !== act.reason && moves.some(({ fields }) => fields.n < state.n);
}

/** A mail may be typed afresh, so its reason is left out, and "2d" is "2 days". */
function markOf({ verb, argument, text }: Said): string {
  const words = [parseDuration(argument) ?? argument, ...text.map((line) => line.text)].join('');
  return hashJson([modVerbOf(verb) ?? verb, words.toLowerCase().replace(/[\s;]/g, '')]).slice(0, 16);
}
