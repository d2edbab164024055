/** The game's things as values of a phrase. */

import { counted, type Named, named, type Phrase, phrase, type Value } from '../../base/phrase.ts';
import type { Troops } from './forces.ts';
import type { Vote } from './order.ts';
import { flagOf, type Improvement, type Motion, numberOf, type StageName } from './position.ts';

export function placeName(id: string): Named {
  return named('place', id);
}

export function familyName(id: string): Named {
  return named('seat', id);
}

export function powerName(id: string): Named {
  return named('holder', id);
}

export function armyName(id: string): Phrase {
  return phrase('great-powers.army', { power: powerName(flagOf(id)), number: numberOf(id) });
}

/** Always in one order, however the counts were stored. */
export function unitList({ guard, militia, mercenary, native }: Troops): Value {
  return counted({ guard, militia, mercenary, native });
}

export const STAGE_NAMES: Readonly<Record<StageName, Phrase>> = {
  decisions: phrase('great-powers.stage-decisions'),
  council: phrase('great-powers.stage-council'),
  actions: phrase('great-powers.stage-actions'),
  over: phrase('great-powers.stage-over'),
};

export const WORK_NAMES: Readonly<Record<Improvement | 'games', Phrase>> = {
  road: phrase('great-powers.road'),
  temple: phrase('great-powers.temple'),
  port: phrase('great-powers.port'),
  post: phrase('great-powers.post'),
  games: phrase('great-powers.games'),
};

export const VOTE_NAMES: Readonly<Record<Vote, Phrase>> = {
  yes: phrase('great-powers.vote-yes'),
  no: phrase('great-powers.vote-no'),
  abstain: phrase('great-powers.vote-abstain'),
};

export function motionText(motion: Motion): Phrase {
  switch (motion.type) {
    case 'army':
      return phrase('great-powers.motion-army', { place: placeName(motion.place), family: familyName(motion.family) });
    case 'commander':
      return phrase('great-powers.motion-commander', {
        army: armyName(motion.army),
        family: familyName(motion.family),
      });
    case 'levy':
      return phrase('great-powers.motion-levy', { places: motion.places.map(placeName) });
    case 'governor':
      return phrase('great-powers.motion-governor', {
        place: placeName(motion.place),
        family: familyName(motion.family),
      });
    case 'ruler':
      return phrase('great-powers.motion-ruler', { family: familyName(motion.family) });
    case 'freedom':
      return phrase('great-powers.motion-freedom', { rises: motion.change > 0, step: Math.abs(motion.change) });
  }
}

export function agendaItem(motion: Motion, number: number): Phrase {
  return phrase('great-powers.agenda-item', { number, motion: motionText(motion), family: familyName(motion.by) });
}
