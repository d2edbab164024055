/** The defenders stay, or go on their own terms. */

import { phrase } from '../../../../../kit/index.ts';
import { cardName } from '../../../world/phrases.ts';
import type { CombatCard, Need } from './hooks.ts';
import { INTACT_FORT, need, ownOf, spaceIn, withUnitOf } from './needs.ts';

const BRITISH_ARMY = need(phrase('paths-of-glory-combat.need-british-army'), (clash) =>
  ownOf(clash, ['br']).some(({ counter }) => clash.situation.world.isArmy(counter)),
);
/** An event of the enemy's, or a card that it has used in this combat. */
function unlessAgainst(card: string): Need {
  const wording = phrase('paths-of-glory-combat.need-no-tanks', { card: cardName(card) });
  return need(
    wording,
    ({ situation, combat }) => !combat.attack.cards.includes(card) && situation.action.card !== card,
  );
}

/** Royal Tank Corps, and Yanks and Tanks, which the Valiant deck leaves out (O2). */
const NO_TANKS: readonly Need[] = [unlessAgainst('ap48'), { ...unlessAgainst('ap35'), waivedIn: 'valiant' }];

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
  needs: [spaceIn('fr', 'be'), ...NO_TANKS],
  effects: ['no combat'],
};

export const STANDS: readonly CombatCard[] = [
  { id: 'ap06', rule: 'P6', ...WITHDRAWAL },
  { id: 'cp56', rule: 'Z56', ...WITHDRAWAL },
  THEY_SHALL_NOT_PASS,
  BACKS_TO_THE_WALL,
  ALBERICH,
];
