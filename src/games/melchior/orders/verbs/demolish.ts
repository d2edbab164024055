import { named, placeName, refuse } from '../../../../kit/index.ts';
import { aboutBuilding } from '../forms.ts';
import { offerBuildings } from '../offering.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';

/** Z6. */
export const demolish: Verb<'demolish'> = {
  words: conjugated(
    'demolish, dismantle, tear down, pull down, remove',
    'снести, сносить, разобрать (разберут), разбирать, демонтировать, срыть (сроют), убрать, убирать, сломать',
    '철거',
  ),
  nouns: spelt('demolition', 'снос, снос построек, снос зданий, снести постройки, демонтаж', ''),
  cues: ['raze'],
  lists: ['place', 'building'],
  fits: (line) => line.says('demolish') || (line.says('raze') && line.has('building')),
  ...aboutBuilding('demolish'),
  check({ turn, nation }, { building, place }) {
    const space = turn.space(place);
    turn.checkHome(nation, place, 'Z6');
    if (!space.buildings?.includes(building)) {
      refuse('melchior.not-built', { building: named('building', building), place: placeName(place) }, 'Z6');
    }
    space.buildings = space.buildings.filter((each) => each !== building);
    if (space.buildings.length === 0) delete space.buildings;
    turn.record({ type: 'demolished', nation, place, building });
  },
  offerAt: (place, turn) => offerBuildings(turn, 'demolish', place, turn.situation.space(place).buildings ?? []),
};
