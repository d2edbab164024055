import { type Phrase, phrase, type Seat, seatName, sideName } from '../../../kit/index.ts';
import type { GameId } from '../rules/due.ts';
import type { BaseWorld } from '../world/world.ts';

/** A primer's first paragraph. */
export function introduction(game: GameId, world: BaseWorld, power: Seat): Phrase {
  const { side } = world.home(power);
  const allies = world.powersOf(side).filter((each) => each !== power);
  return phrase(`${game}.primer-side`, { power: seatName(power), side: sideName(side), allies: allies.map(seatName) });
}
