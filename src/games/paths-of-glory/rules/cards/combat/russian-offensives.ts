/** What one attack of these events may have, by `use`. */

import { phrase } from '../../../../../kit/index.ts';
import type { CombatCard } from './hooks.ts';
import { againstUnitOf, enemyNations, need, withUnitOf } from './needs.ts';

const RUSSIANS = withUnitOf('ru');
const NO_GERMANS = need(
  phrase('paths-of-glory-combat.need-no-germans'),
  (clash) => !enemyNations(clash).includes('ge'),
);
const OFFENSIVE = { roles: ['attack'], isEvent: true, isEarly: true } as const;

/** Kerensky's and Brusilov's. */
export const RUSSIAN_OFFENSIVES: readonly CombatCard[] = [
  { id: 'ap45', rule: 'P45', ...OFFENSIVE, needs: [RUSSIANS, againstUnitOf('ah', 'bu', 'tu')], add: 2 },
  { id: 'ap46', rule: 'P46', ...OFFENSIVE, needs: [RUSSIANS, NO_GERMANS], effects: ['no trench'] },
];
