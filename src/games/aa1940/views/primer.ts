import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Power } from '../board/units.ts';
import type { World } from '../board/world.ts';
import { powerName, sideName } from '../shared/report-parts.ts';

const HELP_CODES = [
  'aa1940.help-declare',
  'aa1940.help-buy',
  'aa1940.help-repair',
  'aa1940.help-move',
  'aa1940.help-ship',
  'aa1940.help-load',
  'aa1940.help-raid',
  'aa1940.help-attack',
  'aa1940.help-bombard',
  'aa1940.help-retreat',
  'aa1940.help-keep',
  'aa1940.help-place',
  'aa1940.help-pass',
  'aa1940.help-losses',
  'aa1940.help-scramble',
  'aa1940.help-intercept',
  'aa1940.help-submerge',
  'aa1940.help-divert',
  'aa1940.help-muster',
  'aa1940.help-clear',
];

export function primer(world: World, power: Power): Phrase[] {
  const { side, declares_from } = world.home(power);
  const allies = world.powersOf(side).filter((each) => each !== power);
  return [
    phrase('aa1940.primer-side', { power: powerName(power), side: sideName(side), allies: allies.map(powerName) }),
    phrase('aa1940.primer-goal', { needed: world.options.victory_cities, cities: world.cities.length }),
    phrase('aa1940.primer-turn'),
    phrase('aa1940.primer-battle'),
    ...(declares_from > 1 ? [phrase('aa1940.primer-peace', { round: declares_from })] : []),
    phrase('aa1940.primer-capital'),
    phrase('aa1940.primer-credits'),
  ];
}

export function orderHelp(): Phrase[] {
  return HELP_CODES.map((code) => phrase(code));
}
