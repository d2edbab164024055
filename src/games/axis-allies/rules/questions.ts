/** The wording of the questions that both games put. */

import { type Due, type Phrase, phrase, placeName, type Value } from '../../../kit/index.ts';

export type Wording = Pick<Due, 'task' | 'fallback'>;

/** A battle that waits for an answer. */
export interface Standstill {
  readonly place: string;
  /** The rounds that have been fought. */
  readonly rounds: number;
  readonly attackers: Value;
  readonly defenders: Value;
}

export interface RetreatChoices {
  /** The spaces that `retreat to` may name. */
  readonly ways: readonly string[];
  readonly hasSubmarines: boolean;
}

export function forcesLeft({ attackers, defenders }: Standstill): Phrase {
  return phrase('axis-allies-questions.forces', { attackers, defenders });
}

/** Q8, Q9 */
export function retreatQuestion(battle: Standstill, choices: RetreatChoices, retreatsByDefault: boolean): Wording {
  const values = { place: placeName(battle.place), round: battle.rounds, forces: forcesLeft(battle) };
  return {
    task: phrase('axis-allies-questions.retreat', { ...values, answers: retreatAnswers(choices) }),
    fallback: phrase(`axis-allies-questions.default-${retreatsByDefault ? 'retreat' : 'continue'}`),
  };
}

/** Q8. It also serves to refuse a line that is none of them. */
export function retreatAnswers({ ways, hasSubmarines }: RetreatChoices): Phrase {
  const retreats = ways.map((to) => phrase('axis-allies-questions.retreat-to', { to: placeName(to) }));
  return phrase('axis-allies-questions.retreat-answers', { retreats, hasSubmarines });
}

/** Q13 */
export function submergeQuestion(battle: Standstill, submergesByDefault: boolean): Wording {
  const values = { place: placeName(battle.place), round: battle.rounds + 1, forces: forcesLeft(battle) };
  return {
    task: phrase('axis-allies-questions.submerge', values),
    fallback: phrase(`axis-allies-questions.default-${submergesByDefault ? 'submerge' : 'stay'}`),
  };
}
