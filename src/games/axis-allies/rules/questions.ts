/** The wording of the questions that both games put. */

import {
  type Due,
  type Forecast,
  groupBy,
  holderName,
  type Phrase,
  phrase,
  placeName,
  type Value,
} from '../../../kit/index.ts';
import type { Thrown } from '../world/questions.ts';
import { hitsOf, type Volley } from './volley.ts';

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

export function thrownIn(round: number, volleys: readonly Volley[]): Thrown {
  return [...groupBy(volleys, ({ by }) => by)].map(([by, own]) => {
    return { round, by, faces: own.flatMap(({ faces }) => faces), hits: hitsOf(own) };
  });
}

/** Q1: it stands with the odds of the answers. */
export function diceSoFar(thrown: Thrown): Forecast[] {
  const diceOf = ({ by, faces, hits }: Thrown[number]): Phrase =>
    phrase('axis-allies-questions.dice-of', { power: holderName(by), faces: faces.join(' '), hits });
  const notes = [...groupBy(thrown, ({ round }) => round)].map(([round, volleys]) =>
    phrase('axis-allies-questions.dice-of-round', { round, volleys: volleys.map(diceOf) }),
  );
  return notes.length > 0 ? [{ title: phrase('axis-allies-questions.dice-so-far'), notes }] : [];
}
