/** Events that keep one nation from German trenches for a turn. */

import { phrase, placeName, refusal } from '../../../../../kit/index.ts';
import { only } from '../conditions.ts';
import { hasOffensiveOf1918, thisTurn } from '../durations.ts';
import type { EventCard } from '../hooks.ts';
import { isOf, nationsIn } from '../troops.ts';

const LLOYD_GEORGE: EventCard = {
  id: 'cp55',
  rule: 'Z55',
  summary: phrase('paths-of-glory-events.lloyd-george'),
  conditions: [only((situation) => !hasOffensiveOf1918(situation), 'paths-of-glory-events.needs-no-offensive')],
  lasts: (situation, id) => thisTurn(situation, id) && !hasOffensiveOf1918(situation),
  attackBan(situation, attacker, target) {
    const isDeepGermanLine = situation.trenchOf('cp', target) === 2 && nationsIn(situation, target).includes('ge');
    if (!isDeepGermanLine || !isOf(situation, 'br', attacker)) return undefined;
    return refusal('paths-of-glory-events.ban-lloyd-george', { place: placeName(target) }, 'Z55');
  },
};

const STAVKA_TIMIDITY: EventCard = {
  id: 'cp58',
  rule: 'Z58',
  summary: phrase('paths-of-glory-events.stavka-timidity'),
  lasts: thisTurn,
  attackBan(situation, attacker, target) {
    const nations = nationsIn(situation, target);
    const isGermanOnly = nations.length > 0 && nations.every((nation) => nation === 'ge');
    if (!isGermanOnly || situation.trenchOf('cp', target) === 0 || !isOf(situation, 'ru', attacker)) return undefined;
    return refusal('paths-of-glory-events.ban-stavka', { place: placeName(target) }, 'Z58');
  },
};

export const ATTACK_BANS: readonly EventCard[] = [LLOYD_GEORGE, STAVKA_TIMIDITY];
