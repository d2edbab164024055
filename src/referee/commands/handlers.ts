import { moderatorCommand } from './moderator/acts.ts';
import { away } from './player/absences.ts';
import { board } from './player/board.ts';
import { agree, disagree } from './player/consenting.ts';
import { dispute } from './player/disputes.ts';
import { concede, offerDraw } from './player/endings.ts';
import { freeRoll } from './player/free-roll.ts';
import { changeAddress, join, resign } from './player/joining.ts';
import { map } from './player/maps.ts';
import { chooseName } from './player/name.ts';
import { odds } from './player/odds.ts';
import { cancel, extend, ready, wait } from './player/pace.ts';
import {
  chooseReports,
  newPassword,
  requirePasswordAlways,
  resetPassword,
  setLanguage,
  setTimezone,
} from './player/personal.ts';
import { noteToModerator, press } from './player/press.ts';
import { audit, help, report, status } from './player/questions.ts';
import { show } from './player/show.ts';
import { explainSuggesting, suggestEdit, suggestRollback } from './player/suggesting.ts';
import type { CommandWord } from './reading/words.ts';
import { type Handler, neverRefusing } from './request.ts';

type Handlers = Readonly<Partial<Record<CommandWord, Handler>>>;

/** These change nothing. */
export const QUESTIONS: Handlers = {
  board: neverRefusing(board),
  map: neverRefusing(map),
  status,
  help,
  report,
  audit,
  odds,
  suggest: explainSuggesting,
  show: neverRefusing(show),
};

/** A word with no entry in either says how to read the mail, and does nothing itself. */
export const ACTIONS: Handlers = {
  mod: moderatorCommand,
  roll: freeRoll,
  wait,
  ready,
  cancel,
  extend,
  away,
  language: setLanguage,
  timezone: setTimezone,
  reports: chooseReports,
  'new name': chooseName,
  'new password': newPassword,
  'reset password': resetPassword,
  'require password': requirePasswordAlways,
  'new address': changeAddress,
  press,
  gm: noteToModerator,
  dispute,
  'suggest edit': suggestEdit,
  'suggest rollback': suggestRollback,
  agree,
  disagree,
  draw: offerDraw,
  concede,
  resign,
  join,
};
