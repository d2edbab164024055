import { phrase } from '../../../../../kit/index.ts';
import type { CombatCard } from './hooks.ts';
import { need, ownOf, withUnitOf } from './needs.ts';

const FIGHTING_TURKS = need(phrase('paths-of-glory-combat.need-fighting-turks'), (clash) =>
  ownOf(clash, ['tu']).some(({ counter }) => clash.situation.world.factors(counter).combat > 0),
);

const NO_TRENCH = need(
  phrase('paths-of-glory-combat.need-no-trench'),
  ({ situation, combat }) => situation.trenchOf(situation.enemy, combat.space) === 0,
);

const BASED_ON_BASRA = need(phrase('paths-of-glory-combat.need-basra'), (clash) => {
  const { situation } = clash;
  const overland = { sources: ['basra'], ports: [] };
  const british = situation.world.has('space', 'basra') ? ownOf(clash, ['br']) : [];
  return british.some(({ counter, space }) => situation.tracesWith(counter, space, overland));
});

/** Kemal, Turk Determination and Maude. */
export const TURKISH_FRONT: readonly CombatCard[] = [
  { id: 'cp31', rule: 'Z31', roles: ['defend'], needs: [FIGHTING_TURKS], effects: ['army table'] },
  { id: 'cp60', rule: 'Z60', roles: ['defend'], needs: [withUnitOf('tu'), NO_TRENCH], effects: ['own trench'] },
  { id: 'ap61', rule: 'P61', roles: ['attack'], needs: [BASED_ON_BASRA], effects: ['army table'] },
];
