import { type BareCode, groupBy, type Phrase, phrase, phrases, seatName, sideName } from '../../../kit/index.ts';
import { introduction } from '../../axis-allies/index.ts';
import { bidderIn } from '../rules/bid.ts';
import type { BoardId, Power } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

export function primer(world: World, power: Power, others: readonly Power[] = []): Phrase[] {
  const powers = [power, ...others];
  const { bid, bid_side } = world.options;
  return [
    introduction('aa1940', world, power),
    goal(world),
    ...(bid > 0
      ? [phrase('aa1940-bid.primer', { side: sideName(bid_side), money: bid, power: seatName(bidderIn(world)) })]
      : []),
    phrase('aa1940.primer-turn'),
    phrase('aa1940.primer-battle'),
    ...(others.length > 0 ? rulesOfEach(world, powers) : specialRules(world, power)),
    ...(powers.some((each) => world.home(each).capital) ? [phrase('aa1940.primer-capital')] : []),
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

/** A player of several powers gets each paragraph once, with the powers that it is about. */
function rulesOfEach(world: World, powers: readonly Power[]): Phrase[] {
  const all = powers.flatMap((power) => specialRules(world, power).map((text) => ({ power, text })));
  return [...groupBy(all, ({ text }) => JSON.stringify(text)).values()].map((alike) =>
    phrase('aa1940-global.primer-as', { powers: alike.map(({ power }) => seatName(power)), text: alike[0].text }),
  );
}

/** A paragraph for each special rule that binds this power. */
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
  const peace = home.declares_from > 1 ? [phrase('aa1940.primer-peace', { round: home.declares_from })] : [];
  return [...peace, ...phrases(...paragraphs.filter(([applies]) => applies).map(([, code]) => code))];
}
