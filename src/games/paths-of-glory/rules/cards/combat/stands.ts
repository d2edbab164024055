/** The defenders stay, or go on their own terms. */

import { phrase } from '../../../../../kit/index.ts';
import { cardName } from '../../../world/phrases.ts';
import type { CombatCard } from './hooks.ts';
import { INTACT_FORT, need, ownOf, spaceIn, withUnitOf } from './needs.ts';

const [ROYAL_TANK_CORPS, YANKS_AND_TANKS] = ['ap48', 'ap35'];

const BRITISH_ARMY = need(phrase('paths-of-glory-combat.need-british-army'), (clash) =>
  ownOf(clash, ['br']).some(({ counter }) => clash.situation.world.isArmy(counter)),
);
const NO_TANKS = need(
  phrase('paths-of-glory-combat.need-no-tanks', { cards: [ROYAL_TANK_CORPS, YANKS_AND_TANKS].map(cardName) }),
  ({ situation, combat }) =>
    !combat.attack.cards.includes(ROYAL_TANK_CORPS) && situation.action.card !== YANKS_AND_TANKS,
);

const WITHDRAWAL = { roles: ['defend'], needs: [], effects: ['withdraw'] } as const;

const THEY_SHALL_NOT_PASS: CombatCard = {
  id: 'ap39',
  rule: 'P39',
  roles: ['defend'],
  needs: [withUnitOf('fr'), spaceIn('fr'), INTACT_FORT],
  effects: ['no retreat'],
  staysOnTie: true,
};

const BACKS_TO_THE_WALL: CombatCard = {
  id: 'ap63',
  rule: 'P63',
  roles: ['defend'],
  needs: [BRITISH_ARMY, spaceIn('fr', 'be')],
  effects: ['no retreat'],
};

const ALBERICH: CombatCard = {
  id: 'cp64',
  rule: 'Z64',
  roles: ['defend'],
  needs: [spaceIn('fr', 'be'), NO_TANKS],
  effects: ['no combat'],
};

export const STANDS: readonly CombatCard[] = [
  { id: 'ap06', rule: 'P6', ...WITHDRAWAL },
  { id: 'cp56', rule: 'Z56', ...WITHDRAWAL },
  THEY_SHALL_NOT_PASS,
  BACKS_TO_THE_WALL,
  ALBERICH,
];
