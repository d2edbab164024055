/** Reads a line's terms as orders of one verb. */

import { attempt, phrase, type Result, refuse, type TermFaults, Terms } from '../../../kit/index.ts';
import type { Order } from '../rules/order.ts';
import { checkIsPriced } from './bids.ts';
import { isFamily, isFigure, isKeyword, isParted } from './terms/kinds.ts';
import { VERBS } from './verbs/index.ts';
import type { Author, Clause, Term, VerbName } from './vocabulary.ts';
import { checkVoice } from './voice.ts';

const FAULTS: TermFaults = {
  lacks: (wanted) => phrase('great-powers.lacks', { wanted }),
  leftOver: (word) => phrase('great-powers.stray', { word }),
};

/** In these a second verb after an "and" goes on with the same order: «идёт в Самний и атакует Апулию». */
const CHAINED: readonly VerbName[] = ['move', 'vote', 'abstain', 'veto', 'bid', 'propose'];

/** In these it matters which of the verb's words is used, or where it stands. */
const READ_THEIR_VERBS: readonly VerbName[] = ['propose', 'pay', 'annex', 'sphere'];

/** In any other, «до 3 талантов» would be taken for three. */
const READ_LIMITS: readonly VerbName[] = ['propose', 'vote', 'abstain', 'veto', 'bid'];

export function readAs(verb: VerbName, line: readonly Term[], author: Author): Result<Order[]> {
  return attempt(() => {
    checkVoice(verb, line, author);
    if (verb === 'bid') checkIsPriced(line);
    const terms = withoutOwnWords(verb, line, author);
    const orders: Order[] = [];
    for (const clause of VERBS.get(verb).split?.(terms) ?? [{ verb, terms }]) {
      const writer = { ...author, above: [...author.above, ...orders] };
      orders.push(readClause(clause, writer));
      author.usesPosition ||= writer.usesPosition;
    }
    return orders;
  });
}

function readClause({ verb, terms }: Clause, author: Author): Order {
  const limit = READ_LIMITS.includes(verb) ? undefined : terms.find(isLimit);
  if (limit) refuse('great-powers.stray', { word: limit.lead ?? '' });
  const line = new Terms(terms, author, FAULTS);
  const order = VERBS.get(verb).read(line);
  const isPreposition = (term: Term): boolean => isKeyword(term, 'for') && /for/i.test(term.typed);
  line.takeAll((term) => term.verbs.includes(verb) || isKeyword(term, 'own', 'self') || isPreposition(term));
  line.expectEnd();
  return order;
}

/** Less the verb, and less the writer's own name where it is the subject: «Фабии строят храм». */
function withoutOwnWords(verb: VerbName, line: readonly Term[], { family }: Author): Term[] {
  const again = line
    .filter(({ verbs }) => verbs.includes(verb))
    .slice(1)
    .find(isParted);
  if (again && !CHAINED.includes(verb)) refuse('great-powers.stray', { word: again.typed });
  const terms = line.slice(opensOnWriter(verb, line, family) ? 1 : 0);
  if (READ_THEIR_VERBS.includes(verb)) return terms;
  const isSpent = (term: Term | undefined): boolean => term?.kind === 'verb' && term.verbs.includes(verb);
  return terms.flatMap((term, at) => {
    if (isSpent(term) || (isKeyword(term, 'own') && isSpent(terms[at + 1]))) return [];
    return isSpent(terms[at - 1]) ? { ...term, gap: terms[at - 1]?.gap + term.gap } : term;
  });
}

/** «Фабии предлагают…», but not «Фабиев предлагаю…». */
function opensOnWriter(verb: VerbName, [first, second]: readonly Term[], family: string): boolean {
  if (!first || !second || !isFamily(first) || first.id !== family || first.role !== 'none') return false;
  const isObject = /^(?:себя|меня|нас)$|[ео]в$/i.test(first.typed);
  const isBeforeVerb = verb === 'propose' ? second.plainVerbs.includes(verb) : second.verbs.length > 0;
  return !isObject && (isBeforeVerb || second.gap.includes(':'));
}

function isLimit(term: Term): boolean {
  return isFigure(term) && /^(?:до|от)$/.test(term.lead ?? '');
}
