/** The gate: who sent a mail, for which game, and whether it may be obeyed. */

import { moment, type Phrase, phrase } from '../../base/phrase.ts';
import { HOUR, later } from '../../files/durations.ts';
import { type ParsedMail, parseMail } from '../commands/parse.ts';
import { mailNewPassword } from '../commands/personal.ts';
import { serve } from '../commands/serve.ts';
import { changeGame, type Game } from '../game.ts';
import type { Office } from '../office.ts';
import type { Member } from '../state.ts';
import { admit, apply } from '../table/joining.ts';
import { recordBounce } from './bounces.ts';
import { findGame, type Proof, proofOf } from './identify.ts';
import { notice, verdict, writeTo } from './letters.ts';
import type { StoredMail } from './stored-mail.ts';
import { type Handling, mayAnswerUnproven, TOO_MANY_UNPROVEN, turnAway } from './strangers.ts';

/** Past the hourly limit this many mails are still told so. More would keep a mail loop alive. */
const TOLD_OF_LIMIT = 3;

export function handleMail(office: Office, mail: StoredMail): Handling {
  const { content } = mail;
  if (content.is === 'machine') return { verdict: 'ignored', note: content.sign };
  if (content.is === 'bounce') {
    for (const failure of content.failures) recordBounce(office, failure);
    return { verdict: 'ignored', note: 'a bounce' };
  }
  if (mail.from === '') return { verdict: 'ignored', note: 'no single sender' };
  if (office.config.dmarc?.require && !mail.dmarcPass) return turnAway(office, mail, phrase('referee.no-dmarc'));

  const parsed = parseMail(content.is === 'letter' ? content.text : '');
  const found = findGame(office, mail, parsed);
  if (!found.ok) return turnAway(office, mail, content.is === 'unreadable' ? content.reason : found.error);
  const handling = changeGame(office, found.value, (game) => handleInGame(game, mail, parsed));
  return { ...handling, game: found.value };
}

function handleInGame(game: Game, mail: StoredMail, parsed: ParsedMail): Handling {
  const { office } = game;
  const sender = game.readers.find((reader) => reader.address === mail.from);
  if (!sender) return handleOutsider(game, mail, parsed);

  const proof = proofOf(game, sender, mail);
  const lack = whatIsLacking(sender, proof);
  if (lack && parsed.commands.some(({ word }) => word === 'reset password')) {
    if (!mayAnswerUnproven(office, mail.from)) return TOO_MANY_UNPROVEN;
    mailNewPassword(game, sender, mail);
    return { verdict: 'unproven', note: 'a new password was mailed' };
  }
  if (lack) return turnAway(office, mail, mail.content.is === 'unreadable' ? mail.content.reason : lack, game.id);

  office.store.bounces.clear(mail.from);
  return overLimit(game, sender, mail) ?? serve({ game, senderId: sender.id, mail, proof }, parsed);
}

function whatIsLacking(sender: Member, proof: Proof): Phrase | undefined {
  if (proof.password) return undefined;
  if (proof.tokenIsLive && !sender.passwordAlways) return undefined;
  if (proof.wrongPassword) return phrase('referee.wrong-password');
  if (sender.passwordAlways) return phrase('referee.password-always');
  return phrase(proof.token ? 'referee.token-retired' : 'referee.no-secret');
}

function handleOutsider(game: Game, mail: StoredMail, parsed: ParsedMail): Handling {
  const known = game.members.filter((member) => member.address === mail.from);
  const applicant = known.find((member) => member.role === 'applicant');
  if (applicant && parsed.commands.some(({ word }) => word === 'confirm')) {
    const proof = proofOf(game, applicant, mail);
    if (proof.password || proof.tokenIsLive) return admit(game, applicant, mail);
  }
  const application = parsed.commands.find(({ word }) => word === 'join' || word === 'observe');
  if (application) return apply(game, mail, application, parsed);
  if (applicant) return turnAway(game.office, mail, phrase('table.confirm-first'), game.id);
  return turnAway(game.office, mail, phrase(known.length > 0 ? 'referee.former-member' : 'referee.stranger'), game.id);
}

function overLimit(game: Game, sender: Member, mail: StoredMail): Handling | undefined {
  const { store, config } = game.office;
  const since = later(game.now, -HOUR);
  // Mail that moves a game on can't be a loop, and a quick game against bots may send a lot of it.
  if (store.inbox.count(['answered', 'refused'], since, mail.from) < config.limits.mailsAnHour) return undefined;
  if (store.inbox.count(['over-limit'], since, mail.from) >= TOLD_OF_LIMIT)
    return { verdict: 'ignored', note: 'over the hourly limit' };
  const reason = verdict('bad', 'referee.over-limit', {
    limit: config.limits.mailsAnHour,
    time: moment(later(game.now, HOUR)),
  });
  writeTo(game, sender, notice(phrase('referee.subject-refused'), reason), mail);
  return { verdict: 'over-limit' };
}
