import { phrase, refusal } from '../../../../../kit/index.ts';
import type { Fighter } from '../../../position/action.ts';
import type { Situation } from '../../../position/situation.ts';
import { WESTERN_FRONT } from '../../../world/pieces.ts';
import { forTheGame } from '../durations.ts';
import type { EventCard } from '../hooks.ts';
import { isOf, nationsIn } from '../troops.ts';

function provokesMutiny(situation: Situation, force: readonly Fighter[], target: string): boolean {
  const { world, position } = situation;
  const isUnescorted = (fighter: Fighter): boolean =>
    isOf(situation, 'fr', fighter) && !nationsIn(situation, fighter.space).includes('us');
  return (
    position.ap.mo === 'fr' && WESTERN_FRONT.includes(world.space(target).nation ?? '') && force.some(isUnescorted)
  );
}

export const FRENCH_MUTINY: EventCard = {
  id: 'cp47',
  rule: 'Z47',
  summary: phrase('paths-of-glory-events.french-mutiny'),
  lasts: forTheGame,
  suspends: 'fr',
  onAttack(draft, force, target) {
    if (!provokesMutiny(draft, force, target)) return undefined;
    draft.position.ap.mo = 'none';
    draft.scoreFor('cp47', 1);
    return refusal('paths-of-glory-events.mutiny-warning', {}, 'Z47');
  },
};
