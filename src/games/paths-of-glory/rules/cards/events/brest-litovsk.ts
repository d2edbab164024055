import { phrase, placeName, refusal } from '../../../../../kit/index.ts';
import type { Plan } from '../../plan.ts';
import { after } from '../conditions.ts';
import { forTheGame } from '../durations.ts';
import type { EventCard } from '../hooks.ts';
import { isOf, nationsIn, takeAway } from '../troops.ts';

/** Where Russians may still be, by nation. */
const EASTERN_FRONT: readonly (string | null)[] = ['ru', 'ge', 'ah', 'tu', 'ro'];

function intern(plan: Plan): void {
  const { world } = plan;
  for (const [space, counters] of plan.unitsOnMap('ap')) {
    const isAlone = nationsIn(plan, space).every((nation) => nation === 'ru');
    if (isAlone && EASTERN_FRONT.includes(world.space(space).nation)) continue;
    for (const counter of counters.filter((each) => world.unit(each).nation === 'ru')) {
      takeAway(plan, 'cp45', { counter, space }, world.unit(counter).irreplaceable ? 'removed' : 'eliminated');
    }
  }
}

export const BREST_LITOVSK: EventCard = {
  id: 'cp45',
  rule: 'Z45',
  summary: phrase('paths-of-glory-events.brest-litovsk'),
  conditions: [after('cp53')],
  onPlay: intern,
  lasts: forTheGame,
  traits: ['lower-goal'],
  entryBan(unit, space, friends) {
    const values = { place: placeName(space.id) };
    const isRussian = unit.nation === 'ru';
    if (isRussian && !EASTERN_FRONT.includes(space.nation))
      return refusal('paths-of-glory-events.ban-russians-abroad', values, 'Z45');
    const wouldMix = friends.some(({ nation }) => (nation === 'ru') !== isRussian);
    return wouldMix ? refusal('paths-of-glory-events.ban-russians-apart', values, 'Z45') : undefined;
  },
  attackBan(situation, attacker, target) {
    if (isOf(situation, 'ru', attacker)) return refusal('paths-of-glory-events.ban-russians-attacking', {}, 'Z45');
    const isTurkishWar = isOf(situation, 'tu', attacker) && situation.world.space(target).near_east;
    if (situation.active === 'ap' || isTurkishWar || !nationsIn(situation, target).includes('ru')) return undefined;
    return refusal('paths-of-glory-events.ban-attacking-russians', { place: placeName(target) }, 'Z45');
  },
};
