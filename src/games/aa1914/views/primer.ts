import { type Phrase, phrase } from '../../../base/phrase.ts';
import { placeName, powerName, sideName } from '../../axis-allies/report-parts.ts';
import type { Power } from '../board/pieces.ts';
import type { World } from '../board/world.ts';

const OWN_RULES: Partial<Record<Power, string>> = {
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
    phrase('aa1914.primer-side', { power: powerName(power), side: sideName(side), allies: allies.map(powerName) }),
    phrase(side === 'central' ? 'aa1914.primer-goal-central' : 'aa1914.primer-goal-allies'),
    phrase('aa1914.primer-turn', { capital }),
    phrase('aa1914.primer-battle'),
    ...(ownRule ? [phrase(ownRule)] : []),
    phrase('aa1914.primer-credits'),
  ];
}

export function orderHelp(): Phrase[] {
  return [
    'aa1914.help-buy',
    'aa1914.help-place',
    'aa1914.help-move',
    'aa1914.help-ship',
    'aa1914.help-load',
    'aa1914.help-unload',
    'aa1914.help-attack',
    'aa1914.help-abort',
    'aa1914.help-pass',
    'aa1914.help-lose',
    'aa1914.help-share',
    'aa1914.help-sponsor',
    'aa1914.help-award',
    'aa1914.help-submerge',
    'aa1914.help-armistice',
    'aa1914.help-declare',
  ].map((code) => phrase(code));
}
