/** A member's own settings. */

import { type Language, moment } from '../../../base/phrase.ts';
import { timezoneOf } from '../../../files/fields.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { refuse } from '../../game/guards.ts';
import { SHORTEST_PASSWORD } from '../../game/keyring.ts';
import type { Member } from '../../game/member.ts';
import { paragraph } from '../../notify/blocks.ts';
import { readsByRound } from '../../notify/turn-reports.ts';
import { passwordBlocks } from '../../notify/welcome.ts';
import type { Command } from '../reading/parse.ts';
import { yesOrNo } from '../reading/words.ts';
import { type Request, requirePassword } from '../request.ts';

const LANGUAGE_NAMES: readonly (readonly [Language, RegExp])[] = [
  ['en', /^(en|english|английский|영어)$/i],
  ['ru', /^(ru|russian|русский|러시아어)$/i],
  ['ko', /^(ko|kr|korean|корейский|한국어)$/i],
];

export function languageOf(text: string): Language | undefined {
  return LANGUAGE_NAMES.find(([, name]) => name.test(text))?.[0];
}

export function setLanguage({ game, sender, answer }: Request, { argument }: Command): void {
  const language = languageOf(argument) ?? refuse('referee.which-language');
  for (const self of game.selvesOf(sender)) self.language = language;
  answer.say(paragraph('referee.language-set', { language }));
}

export function setTimezone({ game, sender, answer }: Request, { argument }: Command): void {
  const timezone = timezoneOf(argument.replace(/ /g, '_')) ?? refuse('referee.which-timezone');
  for (const self of game.selvesOf(sender)) self.timezone = timezone;
  answer.say(paragraph('referee.timezone-set', { timezone, now: moment(game.now) }));
}

export function chooseReports({ game, sender, answer }: Request, { argument }: Command): void {
  const wantsDigest = /^(digest|сводка|сводкой|요약)$/i.test(argument);
  if (!wantsDigest && !/^(all|every|все|전부|모두)$/i.test(argument)) refuse('referee.which-reports');
  sender.digestOnly = wantsDigest;
  const digest = readsByRound(game, sender) ? 'referee.round-digest' : 'referee.reports-digest';
  answer.say(paragraph(wantsDigest ? digest : 'referee.reports-all'));
}

/** It changes each password that the mail gave, and retires the tokens with it: a leak may be why it is changed. */
export function newPassword(request: Request): void {
  const { game, sender, message, answer } = request;
  requirePassword(request);
  const password = message.newPassword ?? refuse('referee.unfit-password', { least: SHORTEST_PASSWORD });
  for (const self of game.selvesOf(sender)) {
    if (message.proof.passwords.includes(self.password)) self.password = password;
    self.resetPassword = undefined;
    self.epoch += 1;
  }
  answer.say(paragraph('referee.password-changed'));
}

/** The same one each time until it is used, so that a forged reset can't spoil the one that a player has just been mailed. */
export function drawResetPassword(game: Game, member: Member): Block[] {
  const password = game.home.keyring.derivePassword(member.id, member.password, member.epoch);
  for (const self of game.selvesOf(member)) self.resetPassword = game.home.keyring.hashPassword(password);
  return [...passwordBlocks(password), paragraph('referee.password-reset')];
}

export function resetPassword({ game, sender, answer, isTrial }: Request): void {
  answer.say(...(isTrial ? [paragraph('referee.would-reset')] : drawResetPassword(game, sender)));
}

export function requirePasswordAlways(request: Request, { argument }: Command): void {
  requirePassword(request);
  const isRequired = yesOrNo(argument) ?? refuse('referee.on-or-off');
  request.sender.passwordAlways = isRequired;
  request.answer.say(paragraph(isRequired ? 'referee.password-required' : 'referee.password-not-required'));
}
