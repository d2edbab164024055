/** The attackers get round the defenders, or through their trench. */

import { phrase } from '../../../../../kit/index.ts';
import { WESTERN_FRONT } from '../../../world/pieces.ts';
import type { CombatCard, Need } from './hooks.ts';
import { afterEvent, againstOnly, againstUnitOf, need, spaceIn, terrainOf, withUnitOf } from './needs.ts';

const GERMANS = withUnitOf('ge');
const FLANK_ATTEMPT = need(phrase('paths-of-glory-combat.need-flank'), ({ combat }) => combat.flanking);

/** The Valiant deck has no Landships (O4). */
const LANDSHIPS: Need = { ...afterEvent('ap28'), waivedIn: 'valiant' };

const ROYAL_TANK_CORPS: CombatCard = {
  id: 'ap48',
  rule: 'P48',
  roles: ['attack'],
  needs: [withUnitOf('br'), terrainOf('clear'), spaceIn(...WESTERN_FRONT), LANDSHIPS],
  effects: ['no shift'],
};

const WIRELESS_INTERCEPTS: CombatCard = {
  id: 'cp02',
  rule: 'Z2',
  roles: ['attack'],
  needs: [GERMANS, againstOnly('ru'), FLANK_ATTEMPT],
  effects: ['first'],
  isEarly: true,
};

const INFILTRATION = { roles: ['attack'], effects: ['no trench'], isEarly: true } as const;
const OFFENSIVE_OF_1918 = { ...INFILTRATION, needs: [GERMANS, afterEvent('cp54')] };

export const BREAKTHROUGHS: readonly CombatCard[] = [
  ROYAL_TANK_CORPS,
  WIRELESS_INTERCEPTS,
  // Von Below and Von Hutier.
  { id: 'cp43', rule: 'Z43', ...INFILTRATION, needs: [GERMANS, againstOnly('it')] },
  { id: 'cp44', rule: 'Z44', ...INFILTRATION, needs: [GERMANS, againstUnitOf('ru')], frontalEffects: ['first'] },
  // Michael, Blucher and the Peace Offensive.
  { id: 'cp49', rule: 'Z49', ...OFFENSIVE_OF_1918, add: 1 },
  { id: 'cp50', rule: 'Z50', ...OFFENSIVE_OF_1918 },
  { id: 'cp51', rule: 'Z51', ...OFFENSIVE_OF_1918, effects: ['no trench', 'must advance'] },
];
