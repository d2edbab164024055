import { type Phrase, phrase } from '../../../kit/index.ts';
import { introduction } from '../../axis-allies/index.ts';
import type { Power } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

export function primer(world: World, power: Power): Phrase[] {
  const { declares_from } = world.home(power);
  return [
    introduction('aa1940', world, power),
    phrase('aa1940.primer-goal', { needed: world.options.victory_cities, cities: world.cities.length }),
    phrase('aa1940.primer-turn'),
    phrase('aa1940.primer-battle'),
    ...(declares_from > 1 ? [phrase('aa1940.primer-peace', { round: declares_from })] : []),
    phrase('aa1940.primer-capital'),
    phrase('aa1940.primer-credits'),
  ];
}
