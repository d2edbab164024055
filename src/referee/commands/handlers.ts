import { moderatorCommand } from './moderator/acts.ts';
import { dispute } from './player/disputes.ts';
import { concede, offerDraw } from './player/endings.ts';
import { freeRoll } from './player/free-roll.ts';
import { changeAddress, join, resign } from './player/joining.ts';
import { away, cancel, extend, ready, wait } from './player/pace.ts';
import {
  chooseReports,
  newPassword,
  requirePasswordAlways,
  resetPassword,
  setLanguage,
  setTimezone,
} from './player/personal.ts';
import { noteToModerator, press } from './player/press.ts';
import { audit, help, odds, report, status } from './player/questions.ts';
import type { CommandWord } from './reading/words.ts';
import type { Handler } from './request.ts';

const asking = (run: Handler): Entry => ({ run, hasEffect: false });
const acting = (run: Handler): Entry => ({ run, hasEffect: true });

interface Entry {
  readonly run: Handler;
  readonly hasEffect: boolean;
}

/** The words with no entry say how to read the mail, and do nothing themselves. */
export const HANDLERS: Readonly<Partial<Record<CommandWord, Entry>>> = {
  status: asking(status),
  help: asking(help),
  report: asking(report),
  audit: asking(audit),
  odds: asking(odds),
  // Only the moderator's acts have an effect, and it says which.
  mod: asking(moderatorCommand),
  roll: acting(freeRoll),
  wait: acting(wait),
  ready: acting(ready),
  cancel: acting(cancel),
  extend: acting(extend),
  away: acting(away),
  language: acting(setLanguage),
  timezone: acting(setTimezone),
  reports: acting(chooseReports),
  'new password': acting(newPassword),
  'reset password': acting(resetPassword),
  'require password': acting(requirePasswordAlways),
  'new address': acting(changeAddress),
  press: acting(press),
  gm: acting(noteToModerator),
  dispute: acting(dispute),
  draw: acting(offerDraw),
  concede: acting(concede),
  resign: acting(resign),
  join: acting(join),
};
