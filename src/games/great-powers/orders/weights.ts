/** How strongly each word of a line shows that it is an order. */

import type { Weight } from '../../../kit/index.ts';
import { isChoice } from './ballots/split.ts';
import { isFamily, isFigure, isKeyword, isPlace, isUnknown } from './terms/kinds.ts';
import type { Author, Term } from './vocabulary.ts';

export function weightsOf(terms: readonly Term[], { now, family }: Author): Weight[] {
  const mayVote = now.power(now.world.powerOf(family)).motions.length > 0;
  const [first, second, third] = terms;
  // «Я за»
  if (mayVote && isKeyword(first, 'self') && isChoice(second) && !third) return ['name', 'deed'];
  // «За» is a term of its own as well as the next one's preposition.
  const prepositions = terms.filter(({ lead }) => lead && lead !== 'за').map((): Weight => 'slight');
  return [...prepositions, ...terms.map((term) => weightOf(term, mayVote))];
}

/** «Против» and "no" are deeds only while there is something to vote on. */
function weightOf(term: Term, mayVote: boolean): Weight {
  if (isUnknown(term)) return 'unknown';
  if (isChoice(term)) return mayVote ? 'deed' : 'slight';
  if (term.plainVerbs.length > 0) return 'deed';
  const signs = isFamily(term) || term.kind === 'power' || isKeyword(term, 'ruler', 'realm');
  if (signs || isKeyword(term, 'self', 'own', 'not', 'idle')) return 'slight';
  return isPlace(term) || isFigure(term) ? 'name' : 'grammar';
}
