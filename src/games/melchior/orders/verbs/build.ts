import { named, phrase, placeName, refuse } from '../../../../kit/index.ts';
import { buildingAt } from '../../world/names.ts';
import type { Building } from '../../world/scenario.ts';
import type { World } from '../../world/world.ts';
import { aboutBuilding } from '../forms.ts';
import { offerBuildings } from '../offering.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';

/** Z6. */
export const build: Verb<'build'> = {
  words: conjugated(
    'build, construct, erect',
    'построить, строить, выстроить, возвести, возводить, соорудить, сооружать, воздвигнуть, воздвигать, заложить',
    'закладывать, спустить на воду, спускать на воду, обустроить',
    '건설, 건조, 건축, 짓습니다, 짓는다',
  ),
  nouns: spelt('construction, buildings', 'строительство, постройка, построек, стройка, возведение', ''),
  everyday: conjugated(
    'produce',
    'разбить (разобьют), разбивать, устроить, обнести, обносить, укрепить, укреплять',
    'заказать (закажут), заказывать, произвести, производить, подготовить, выставить, выставлять',
    '생산',
  ),
  cues: ['put', 'raise', 'buy', 'rebuild'],
  lists: ['place', 'building'],
  isPriced: true,
  fits: (line) => (line.says('build') && !line.has('unit')) || line.has('building'),
  ...aboutBuilding('build'),
  check({ turn, nation }, { building, place }) {
    const { world } = turn;
    const { abroad, where, needsTrait, price, wall } = world.building(building);
    const space = turn.space(place);
    const values = { building: named('building', building), place: placeName(place) };
    const isOutpost = abroad && turn.controller(place) === nation && !space.razed;
    if (!isOutpost) turn.checkHome(nation, place, 'Z6');
    if (!suits(world, where, place)) refuse('melchior.wrong-site', { ...values, where }, 'Z6');
    if (needsTrait && !turn.hasTrait(nation, needsTrait)) {
      refuse('melchior.needs-trait', { ...values, trait: phrase(`melchior.trait-${needsTrait}`) }, 'Z6');
    }
    if (space.buildings?.includes(building)) refuse('melchior.already-built', values, 'Z6');
    turn.spend(nation, buildingAt({ building, place }), price);
    const kept = (space.buildings ?? []).filter((old) => !(wall && world.building(old).wall));
    space.buildings = [...kept, building];
    turn.record({ type: 'built', nation, place, building });
  },
  offerAt: (place, turn) => offerBuildings(turn, 'build', place, Object.keys(turn.situation.world.tables.buildings)),
};

function suits(world: World, where: Building['where'], place: string): boolean {
  if (where === 'any') return true;
  if (where === 'province') return world.isProvince(place);
  return world.isCity(place) && (where === 'city' || world.seasBy(place).length > 0);
}
