import type { Command } from '../commands/parse.ts';
import type { Request } from '../commands/request.ts';
import { refuse } from '../refusal.ts';
import { moderate } from './acts.ts';
import { splitModLine } from './request.ts';

export function moderateByMail({ game, sender, proof, answer, isTrial }: Request, command: Command): void {
  if (sender.address !== game.moderator.address) refuse('mod.not-moderator');
  if (!proof.moderatorPassword) refuse('mod.needs-password');
  const {
    blocks,
    enclosures = [],
    hasEffect,
  } = moderate(game, { ...splitModLine(command.argument), text: command.text, isTrial });
  answer.say(...blocks);
  answer.enclosures.push(...enclosures);
  answer.hasEffect ||= hasEffect;
}
