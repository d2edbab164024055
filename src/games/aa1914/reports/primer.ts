import { type BareCode, type Phrase, phrase, placeName } from '../../../kit/index.ts';
import { introduction } from '../../axis-allies/index.ts';
import type { Power } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

const OWN_RULES: Partial<Record<Power, BareCode>> = {
  austria: 'aa1914.primer-austria',
  germany: 'aa1914.primer-germany',
  britain: 'aa1914.primer-britain',
  usa: 'aa1914.primer-usa',
};

export function primer(world: World, power: Power): Phrase[] {
  const capital = placeName(world.capitalOf(power));
  const ownRule = OWN_RULES[power];
  return [
    introduction('aa1914', world, power),
    phrase(`aa1914.primer-goal-${world.sideOf(power)}`),
    phrase('aa1914.primer-turn', { capital }),
    phrase('aa1914.primer-battle'),
    ...(world.options.ask ? [phrase('aa1914.primer-ask')] : []),
    ...(ownRule ? [phrase(ownRule)] : []),
    phrase('aa1914.primer-credits'),
  ];
}
