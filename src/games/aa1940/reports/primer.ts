import { type BareCode, type Phrase, phrase, phrases } from '../../../kit/index.ts';
import { introduction } from '../../axis-allies/index.ts';
import type { BoardId, Power } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

export function primer(world: World, power: Power): Phrase[] {
  const { declares_from, capital } = world.home(power);
  return [
    introduction('aa1940', world, power),
    goal(world),
    phrase('aa1940.primer-turn'),
    phrase('aa1940.primer-battle'),
    ...(declares_from > 1 ? [phrase('aa1940.primer-peace', { round: declares_from })] : []),
    ...specialRules(world, power),
    ...(capital ? [phrase('aa1940.primer-capital')] : []),
    phrase(world.isGlobal ? 'aa1940-global.primer-credits' : 'aa1940.primer-credits'),
  ];
}

function goal({ options, cities, isGlobal }: World): Phrase {
  const citiesOn = (board: BoardId): number => cities.filter((city) => city.board === board).length;
  const europe = { needed: options.victory_cities, cities: citiesOn('europe') };
  if (!isGlobal) return phrase('aa1940.primer-goal', europe);
  const pacific = { neededEast: options.victory_cities_pacific, citiesEast: citiesOn('pacific') };
  return phrase('aa1940-global.primer-goal', { ...europe, ...pacific });
}

/** A paragraph for each of Global's special rules that binds this power. */
function specialRules(world: World, power: Power): Phrase[] {
  const home = world.home(power);
  const homes = world.powers.map((each) => world.home(each));
  const paragraphs: readonly (readonly [applies: unknown, BareCode])[] = [
    [home.keep_out, 'aa1940-global.primer-japan'],
    [home.kamikazes, 'aa1940-global.primer-kamikaze'],
    [home.pact, 'aa1940-global.primer-pact'],
    [home.keep_off, 'aa1940-global.primer-usa'],
    [!home.industry, 'aa1940-global.primer-china'],
    [home.economies, 'aa1940-global.primer-economies'],
    [homes.some(({ faces_as_one }) => faces_as_one.includes(power)), 'aa1940-global.primer-bloc'],
    [world.exiles.some(({ guardians }) => guardians.includes(power)), 'aa1940-global.primer-dutch'],
  ];
  return phrases(...paragraphs.filter(([applies]) => applies).map(([, code]) => code));
}
