import type { Notice } from '../../report/letter.ts';
import { readMember } from '../game/game.ts';
import type { Home } from '../game/home.ts';
import { writeToStranger } from './letters.ts';

/** Tells a game's moderator without opening the game or loading its rules, which may be the very fault. */
export function tellOfFault(home: Home, gameId: string, letter: Notice): void {
  const members = home.store.games.members(gameId).map(readMember);
  const moderator = members.find(({ role }) => role === 'moderator');
  if (moderator) writeToStranger(home, moderator, letter, {});
}
