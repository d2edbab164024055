/** What a newcomer is told. */

import { holderName, type Phrase, phrase, placeName } from '../../../kit/index.ts';
import type { World } from '../world/world.ts';

export function orderHelp(): Phrase[] {
  const forces = ['raising', 'regrouping', 'moving', 'ships', 'raids'] as const;
  const topics = ['writing', ...forces, 'works', 'treaties', 'standing', 'civil'] as const;
  return topics.map((topic) => phrase(`melchior.help-${topic}`));
}

export function primer(world: World, seat: string): Phrase[] {
  const { victoryProvinces, lastTurn } = world.options;
  const home = placeName(world.homeOf(seat));
  return [
    phrase('melchior.primer-goal', { nation: holderName(seat), home, victoryProvinces, lastTurn }),
    phrase('melchior.primer-turn'),
    phrase('melchior.primer-orders'),
    phrase('melchior.primer-war'),
    phrase('melchior.help-civil'),
    phrase('melchior.primer-credits'),
  ];
}
