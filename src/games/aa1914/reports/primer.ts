import { type BareCode, type Phrase, phrase, placeName, seatName, sideName } from '../../../kit/index.ts';
import type { Power } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

const OWN_RULES: Partial<Record<Power, BareCode>> = {
  austria: 'aa1914.primer-austria',
  germany: 'aa1914.primer-germany',
  britain: 'aa1914.primer-britain',
  usa: 'aa1914.primer-usa',
};

export function primer(world: World, power: Power): Phrase[] {
  const side = world.sideOf(power);
  const allies = world.powersOf(side).filter((each) => each !== power);
  const capital = placeName(world.capitalOf(power));
  const ownRule = OWN_RULES[power];
  return [
    phrase('aa1914.primer-side', { power: seatName(power), side: sideName(side), allies: allies.map(seatName) }),
    phrase(side === 'central' ? 'aa1914.primer-goal-central' : 'aa1914.primer-goal-allies'),
    phrase('aa1914.primer-turn', { capital }),
    phrase('aa1914.primer-battle'),
    ...(ownRule ? [phrase(ownRule)] : []),
    phrase('aa1914.primer-credits'),
  ];
}
