/** Each player's stopwatch, which runs while the game waits for them. */

import { between } from '../../files/durations.ts';
import type { Game } from './game.ts';
import type { Member } from './member.ts';

/** In milliseconds. */
export function timeOnMove({ timeOnMove: counted, onMoveSince }: Member, at: string): number {
  return counted + Math.max(0, between(onMoveSince ?? at, at));
}

/** It starts again, from now, if the game still waits for them when it is saved. */
export function stopWatch(member: Member, at: string): void {
  member.timeOnMove = timeOnMove(member, at);
  member.onMoveSince = undefined;
}

export function setWatches(game: Game): void {
  game.state.timedSince ??= game.now;
  const awaited = awaitedPlayers(game);
  for (const member of game.members) {
    if (awaited.includes(member)) member.onMoveSince ??= game.now;
    else stopWatch(member, game.now);
  }
}

function awaitedPlayers(game: Game): Member[] {
  if (!game.life.isInPlay) return [];
  return game.holdersOf([...game.silentSeats, ...(game.life.isOverdue ? [] : game.state.turn.waiting)]);
}
