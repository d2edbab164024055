/** By the time a mail is read, two acts may fall on another turn than its writer meant. They then wait for `confirm`. */

import { moment, type Phrase, phrase } from '../../../base/phrase.ts';
import { between, DAY } from '../../../files/durations.ts';
import { entriesOf } from '../../../ledger/record.ts';
import { modVerbOf } from '../reading/moderator-words.ts';
import type { Request } from '../request.ts';
import type { ModRequest } from './request.ts';

type Said = Pick<ModRequest, 'verb' | 'argument' | 'reason'>;

/** To be asked before the act is done. */
export function doubtAboutAct(request: Request, { verb, argument, reason }: Said): Phrase | undefined {
  if (modVerbOf(verb) === 'force') return doubtAboutForce(request);
  return modVerbOf(verb) === 'rollback' && argument === '' ? doubtAboutRollback(request, reason) : undefined;
}

function turnMeant({ message, namedTurn }: Request): number | undefined {
  return namedTurn ?? message.proof.turn;
}

/** The late player of whom the moderator was told may have moved since, and the next has not had their time. */
function doubtAboutForce(request: Request): Phrase | undefined {
  const { state, life } = request.game;
  const meant = turnMeant(request) ?? state.n;
  return meant < state.n && !life.isOverdue ? phrase('mod.forces-later-turn', { meant, n: state.n }) : undefined;
}

/** A moderator who thinks that a mail didn't go sends it again, and a voided turn can't be brought back. */
function doubtAboutRollback(request: Request, reason: string): Phrase | undefined {
  const { home, id, now, state } = request.game;
  const last = entriesOf(home.store.history.entriesOfTypes(id, ['rollback']), 'rollback').at(-1);
  const isRepeat = last?.fields.reason === reason && between(last.at, now) < DAY && turnMeant(request) !== state.n;
  return isRepeat ? phrase('mod.rolled-back-already', { when: moment(last.at) }) : undefined;
}
