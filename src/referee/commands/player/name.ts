import { refuse } from '../../game/guards.ts';
import { chosenNameSchema, LONGEST_NAME } from '../../game/member.ts';
import { paragraph } from '../../notify/blocks.ts';
import type { Command } from '../reading/parse.ts';
import { unquoted, yesOrNo } from '../reading/words.ts';
import { type Request, requireSeat } from '../request.ts';

/** `new name NAME|off`: what the results call this player. It works after the game's end too. */
export function chooseName(request: Request, { argument }: Command): void {
  const { game, sender, answer } = request;
  requireSeat(request);
  const isClearing = yesOrNo(argument) === false;
  const chosen = chosenNameSchema.safeParse(unquoted(argument)).data;
  const name = isClearing ? undefined : (chosen ?? refuse('results.bad-name', { most: LONGEST_NAME }));
  // One who left and came back has a former self, whose name must not linger.
  for (const self of game.members.filter(({ address }) => address === sender.address)) self.name = name;
  answer.say(name === undefined ? paragraph('results.name-cleared') : paragraph('results.name-set', { name }));
}
