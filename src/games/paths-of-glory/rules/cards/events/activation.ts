/** Events that change what a space costs to activate (A8). */

import { phrase } from '../../../../../kit/index.ts';
import type { Situation } from '../../../position/situation.ts';
import { unitId } from '../../../world/pieces.ts';
import { byTurn, only } from '../conditions.ts';
import { forTheGame, hasOffensiveOf1918, thisTurn, until } from '../durations.ts';
import type { EventCard } from '../hooks.ts';

function isHeldIn(situation: Situation, space: string, side: string, countries: readonly (string | null)[]): boolean {
  return situation.occupant(space) === side && countries.includes(situation.world.space(space).nation);
}

const untilFalkenhayn = until('cp13');

function isUnderMoltke(situation: Situation, space: string): boolean {
  return untilFalkenhayn(situation, 'ap09') && isHeldIn(situation, space, 'cp', ['fr', 'be']);
}

function isSudArmy(situation: Situation, space: string): boolean {
  const units = situation.unitsIn(space).map((counter) => situation.world.unit(counter));
  const others = units.filter(({ nation }) => nation !== 'ah');
  const hasGermanCorps = others.some(({ nation }) => nation === 'ge');
  const fits = units.length - others.length === 1 && hasGermanCorps && others.every(({ type }) => type === 'corps');
  return fits && !isUnderMoltke(situation, space);
}

const SUD_ARMY: EventCard = {
  id: 'cp10',
  rule: 'Z10',
  summary: phrase('paths-of-glory-events.sud-army'),
  lasts: forTheGame,
  activationCost(situation, { space, earlier }, cost) {
    const isFirst = isSudArmy(situation, space) && !earlier.some((other) => isSudArmy(situation, other));
    return isFirst ? Math.max(1, cost - 1) : cost;
  },
};

const ELEVENTH_ARMY: EventCard = {
  id: 'cp29',
  rule: 'Z29',
  summary: phrase('paths-of-glory-events.eleventh-army'),
  lasts: forTheGame,
  activationCost(situation, { space }, cost) {
    const armies = situation.unitsIn(space).filter((counter) => situation.world.isArmy(counter));
    const applies = armies.map(unitId).includes('ge11') && !isUnderMoltke(situation, space);
    return applies ? Math.min(cost, armies.length) : cost;
  },
};

const MOLTKE: EventCard = {
  id: 'ap09',
  rule: 'P9',
  summary: phrase('paths-of-glory-events.moltke'),
  conditions: [byTurn(2)],
  lasts: untilFalkenhayn,
  activationCost: (situation, { space }, cost) =>
    isUnderMoltke(situation, space) ? situation.unitsIn(space).length : cost,
};

const EVERYONE_INTO_BATTLE: EventCard = {
  id: 'ap51',
  rule: 'P51',
  summary: phrase('paths-of-glory-events.everyone-into-battle'),
  conditions: [only(hasOffensiveOf1918, 'paths-of-glory-events.needs-offensive')],
  lasts: thisTurn,
  activationCost: (situation, { space }, cost) => (isHeldIn(situation, space, 'ap', ['it', 'fr', 'be']) ? 1 : cost),
};

export const ACTIVATION: readonly EventCard[] = [SUD_ARMY, ELEVENTH_ARMY, MOLTKE, EVERYONE_INTO_BATTLE];
