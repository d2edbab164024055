/**
 * The three languages put an order's parts in different places, so a line is first read into terms,
 * each with the role that its preposition or particle gives it. A verb then takes the terms that it needs.
 */

import { isKorean, isOwnVoice } from '../../../../kit/index.ts';
import type { Author, Preposition, Term, Words } from '../vocabulary.ts';
import { withCompounds } from './compounds.ts';
import { followsDash, isArmy, isKeyword, isNumeral, isPlace } from './kinds.ts';
import { tokensOf } from './tokens.ts';

/** What the small words since the last term say of the next. */
interface Pending {
  /** It holds over the list that follows: "via Umbria, Samnium". */
  role: Preposition;
  lead?: string;
  gap: string;
}

export function termsOf(line: string, words: Words, { now, family }: Author): Term[] {
  const tokens = withCompounds(tokensOf(line, words).map(unlessTelling), now.world.powerOf(family));
  const terms: Term[] = [];
  let pending: Pending = { role: 'none', gap: '' };
  for (const token of tokens) {
    pending.gap += token.gap + (token.kind === 'joint' ? token.id : '');
    if (/[:;]/.test(token.gap)) pending = { role: 'none', gap: pending.gap };
    if (token.kind === 'before')
      pending = { ...pending, role: token.id as Preposition, lead: token.typed.toLowerCase() };
    if (token.kind === 'after') applyPostposition(terms, token.id as Preposition);
    if (['before', 'after', 'joint', 'filler', 'currency'].includes(token.kind)) continue;
    const term = placed(
      token.kind === 'self' ? { ...token, kind: 'family', id: family } : token,
      pending,
      terms.at(-1),
    );
    terms.push(term);
    pending = after(term);
  }
  // "Hold on" is no order to hold.
  const last = tokens.at(-1);
  return last?.kind === 'before' ? [...terms, { ...last, kind: 'unknown' }] : terms;
}

/** «Их армия идёт в Лаций» and "the temple is in Latium" are no orders, so there the filler counts as unknown. */
function unlessTelling(token: Term, at: number, tokens: readonly Term[]): Term {
  if (token.kind !== 'filler' || token.id !== 'telling') return token;
  const [before, next] = [tokens[at - 1], tokens[at + 1]];
  const isInside =
    tokens.slice(0, at).some(({ verbs }) => verbs.length > 0) || before?.kind === 'before' || /[,;(]/.test(token.gap);
  const isLabel = next === undefined || next.gap.includes(':');
  // «Прошу совет объявить призыв»
  const isObject = next !== undefined && isOwnVoice(next) && (next.verbs.length > 0 || next.typed.endsWith('ть'));
  const ownsArmy = /^(?:их|его|their)$/i.test(token.typed) && isArmy(next);
  return (isInside || isLabel || isObject) && !ownsArmy ? token : { ...token, kind: 'unknown' };
}

function placed(token: Term, { role, lead, gap }: Pending, before: Term | undefined): Term {
  const term = { ...token, lead: gap.includes('@') ? 'at' : (/[*×]/.test(gap) && 'x') || lead, gap };
  if (token.role !== 'none') return term;
  const isArrow = /[>→⇒➔➜⟶]/.test(gap) || (isPlace(before) && isPlace(term) && followsDash(term));
  // A bare number in brackets is a price: «храм (6)».
  const kind = isNumeral(term) && !term.use && gap.includes('(') ? 'money' : term.kind;
  return { ...term, kind, role: isArrow && !lead ? 'to' : role };
}

function after(term: Term): Pending {
  if (isKeyword(term, 'for')) return { role: 'for', lead: term.typed.toLowerCase(), gap: '' };
  const endsList = term.kind === 'verb' || (isPlace(term) && term.role === 'from') || isKorean(term);
  return { role: endsList ? 'none' : term.role, gap: '' };
}

function applyPostposition(terms: Term[], role: Preposition): void {
  for (const [index, term] of [...terms.entries()].reverse()) {
    if (term.role !== 'none' || (role === 'via' && !isPlace(term))) return;
    terms[index] = { ...term, role };
    if (role !== 'via') return;
  }
}
