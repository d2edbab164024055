import { placeName, refuse } from '../../../../kit/index.ts';
import { mayRaze } from '../../rules/capacity.ts';
import { clearCity, liftOccupation, loseCapital } from '../../rules/turn/occupation.ts';
import type { Turn } from '../../rules/turn/turn.ts';
import { added } from '../../world/exact.ts';
import { aboutPlace } from '../forms.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';

/** Z4, Z5. */
export const raze: Verb<'raze'> = {
  words: conjugated(
    'raze, destroy, burn',
    'разрушить, разрушать, уничтожить, уничтожать, сжечь (сожгут), сжигать',
    '파괴',
  ),
  nouns: spelt('', 'разрушение', ''),
  lists: ['place'],
  ...aboutPlace('raze'),
  plan({ situation, nation, armies }, { place }) {
    if (situation.space(place).owner === nation) return;
    for (const army of armies.values()) {
      if (army.at === place) army.at = situation.world.provinceOf(place);
    }
  },
  check({ turn, nation }, { place }) {
    const space = turn.space(place);
    const state = turn.nation(nation);
    checkRazable(turn, nation, place);
    turn.use(nation, 'razed', 1);
    state.piety = Math.max(0, added(state.piety, -razingCost(turn, nation)));
    liftOccupation(space);
    clearCity(turn, place);
    loseCapital(turn, place);
    delete space.buildings;
    space.size = 0;
    space.razed = true;
    for (const key of turn.armiesAt(place)) turn.army(key).at = turn.world.provinceOf(place);
    turn.record({ type: 'razed', nation, other: space.owner ?? nation, place });
  },
};

function checkRazable(turn: Turn, nation: string, place: string): void {
  const { world } = turn;
  const { piety } = turn.nation(nation);
  const province = world.provinceOf(place);
  const isOccupied = world.isCity(place) && turn.space(place).occupier === nation;
  if (!isOccupied) refuse('melchior.raze-unoccupied', { place: placeName(place) }, 'Z4');
  if (turn.controller(province) !== nation) refuse('melchior.not-controlled', { place: placeName(province) }, 'Z4');
  if (turn.used(nation, 'razed') > 0) refuse('melchior.raze-once', {}, 'Z4');
  if (!mayRaze(turn, nation)) refuse('melchior.raze-piety', { piety, least: world.figures.razePiety }, 'Z4');
}

function razingCost(turn: Turn, nation: string): number {
  const { razeCost, terrorRazeCost } = turn.world.figures;
  if (turn.hasTrait(nation, 'horde')) return 0;
  return turn.hasTrait(nation, 'terror') ? terrorRazeCost : razeCost;
}
