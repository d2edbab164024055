import type { CombatCard } from './hooks.ts';

export const THEY_SHALL_NOT_PASS: CombatCard = {
  id: 'ap39',
  rule: 'P39',
  fits(situation, { space, defend }, role) {
    const { world } = situation;
    const hasFrench = defend.fighters.some(({ counter }) => world.unit(counter).nation === 'fr');
    return role === 'defend' && hasFrench && world.space(space).nation === 'fr' && situation.fortOf('ap', space) > 0;
  },
  effects: ['no retreat'],
  staysOnTie: true,
};
