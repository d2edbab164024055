/** The cards that only add to the fire die (C11). */

import { named, phrase } from '../../../../../kit/index.ts';
import { nationName } from '../../../world/phrases.ts';
import type { Drm } from '../../../world/scenario.ts';
import type { CombatCard, Need } from './hooks.ts';
import { againstUnitOf, INTACT_FORT, need, ownOf, spaceIn, terrainOf, withUnitOf } from './needs.ts';

const MANNED_TRENCH = need(
  phrase('paths-of-glory-combat.need-trench'),
  ({ situation, combat }) => !combat.empty_fort && situation.trenchOf(situation.enemy, combat.space) > 0,
);

function weatherOf(weather: NonNullable<Drm['weather']>): Need {
  const cases = Object.entries(weather).map(([terrain, seasons]) =>
    phrase('paths-of-glory-combat.weather', {
      terrain: named('terrain', terrain),
      seasons: seasons.map((season) => phrase(`paths-of-glory-combat.in-${season}`)),
    }),
  );
  return need(phrase('paths-of-glory-combat.need-weather', { cases }), ({ situation: { world, position }, combat }) => {
    const season = world.season(position.turn);
    return season !== null && weather[world.space(combat.space).terrain]?.includes(season) === true;
  });
}

function untilTurn(turn: number): Need {
  return need(phrase('paths-of-glory-combat.need-turn', { turn }), ({ situation }) => situation.position.turn <= turn);
}

/** Under the defender, or under an attacker of the card's own nations. */
function mountainFor(nations?: readonly string[]): Need {
  return need(phrase('paths-of-glory-combat.need-mountain'), (clash) => {
    const { situation, combat, role } = clash;
    const own = nations ? ownOf(clash, nations) : combat[role].fighters;
    return [combat, ...own].some(({ space }) => situation.world.space(space).terrain === 'mountain');
  });
}

/** The conditions that a card's figures give. */
export function needsOf({ own, enemy, trench, fort_in, weather, last_turn, mountain }: Drm): Need[] {
  return [
    own ? [withUnitOf(...own)] : [],
    enemy ? [againstUnitOf(...enemy)] : [],
    trench ? [MANNED_TRENCH] : [],
    fort_in ? [spaceIn(fort_in), INTACT_FORT] : [],
    weather ? [weatherOf(weather)] : [],
    last_turn === undefined ? [] : [untilTurn(last_turn)],
    mountain ? [mountainFor(own)] : [],
  ].flat();
}

const ALL_ITALIAN = need(
  phrase('paths-of-glory-combat.need-own-only', { nation: nationName('it') }),
  (clash) => ownOf(clash, ['it']).length === clash.combat.attack.fighters.length,
);

/** Alpine Troops and Achtung: Panzer, whose figures can't give all their conditions. */
export const DIE_CARDS: readonly CombatCard[] = [
  { id: 'ap59', rule: 'P59', roles: ['attack'], needs: [ALL_ITALIAN] },
  { id: 'cp62', rule: 'Z62', roles: ['attack'], needs: [terrainOf('clear')] },
];
