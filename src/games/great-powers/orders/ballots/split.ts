/** Parts a ballot into its votes: «1 - за, 2 - против», «за 1, 2, против 3», «против 2, по остальным за». */

import { phrase, refuse } from '../../../../kit/index.ts';
import { cutWhere, endsRange, hasKeyword, isArmy, isKeyword, isNumeral, isParted, isPlace } from '../terms/kinds.ts';
import type { Clause, Term } from '../vocabulary.ts';

/** A vote with the motions beside it. Either may be missing until its neighbours are joined to it. */
interface Part {
  choice?: Term;
  motions: Term[];
  /** Its vote stands before its motions. */
  readonly isChoiceFirst: boolean;
  /** More than a comma stands before it. */
  readonly isApart: boolean;
}

export function isChoice(term: Term | undefined): boolean {
  return isKeyword(term, 'yes', 'for', 'no', 'abstain', 'veto');
}

export function splitBallot(line: readonly Term[]): Clause[] {
  const terms = withExcepted(withoutPrepositions(line)).filter((term) => !isKeyword(term, 'self'));
  const parts = joined(cutWhere(terms, opensPart).flatMap(alternating));
  if (parts.length === 0) refuse('great-powers.lacks', { wanted: phrase('great-powers.a-vote') });
  const clauses = parts.map(({ choice, motions }): Clause => {
    if (!choice || (motions.length === 0 && parts.length > 1)) {
      refuse('great-powers.lacks', { wanted: phrase(choice ? 'great-powers.a-motion-number' : 'great-powers.a-vote') });
    }
    return { verb: choice.id === 'veto' ? 'veto' : 'vote', terms: [choice, ...motions] };
  });
  // "All" and "the rest" leave out whatever the line names.
  const isSweeping = ({ terms }: Clause): number => Number(hasKeyword(terms, 'all', 'rest'));
  return clauses.toSorted((a, b) => isSweeping(a) - isSweeping(b));
}

/** In «кроме 3, по нему против» the pronoun is motion 3. */
function withExcepted(terms: readonly Term[]): Term[] {
  return terms.flatMap((term, at) => {
    const excepted = terms[at - 1];
    const pointsBack = isKeyword(term, 'those') && isKeyword(terms[at - 2], 'except') && isNumeral(excepted);
    return pointsBack && excepted ? { ...excepted, gap: ';' } : term;
  });
}

/** Less the "for" of "no for 2" and of "governor Fabii for Umbria". */
function withoutPrepositions(terms: readonly Term[]): Term[] {
  return terms.filter((term, at) => {
    const governs = isPlace(terms[at + 1]) || terms[at + 1]?.kind === 'army';
    const followsChoice = isChoice(terms[at - 1]) && !isParted(term);
    return !isKeyword(term, 'for') || !(governs || followsChoice);
  });
}

function opensPart(term: Term, before: Term): boolean {
  const isSameMotion = isPlace(term) && (isPlace(before) || isArmy(before));
  // The stop of "1. за 2. против" belongs to its number.
  const isLabelled = isNumeral(before) && !isNumeral(term) && /^[.)]\s*$/.test(term.gap);
  const goesOn = isSameMotion || isLabelled || endsRange(before, term) || isKeyword(term, 'except');
  return isParted(term) && !goesOn;
}

/** With no comma between them, votes and motions take turns. */
function alternating(terms: readonly Term[]): Part[] {
  const isChoiceFirst = isChoice(terms[0]);
  const opens = (term: Term, before: Term): boolean => (isChoiceFirst ? isChoice(term) : isChoice(before));
  return cutWhere(terms, opens).map((run, index) => {
    const part = { choice: run.find(isChoice), motions: run.filter((term) => !isChoice(term)), isChoiceFirst };
    return { ...part, isApart: index > 0 || /[;.!]/.test(run[0]?.gap ?? '') };
  });
}

/** Motions with no vote of their own belong to the list before them, or to the one after. */
function joined(parts: readonly Part[]): Part[] {
  const whole: Part[] = [];
  let loose: Part[] = [];
  const settle = (next: Part | undefined): void => {
    const last = whole.at(-1);
    const motions = loose.flatMap((part) => part.motions);
    const mayFollow = last?.isChoiceFirst && !loose[0]?.isApart;
    const mayLead = next && (!next.isChoiceFirst || next.motions.length === 0) && !(next.isApart && mayFollow);
    if (mayFollow && mayLead)
      refuse('great-powers.which-vote', { words: motions.map(({ typed }) => typed).join(', ') });
    if (mayLead) next.motions = [...motions, ...next.motions];
    else if (last && mayFollow) last.motions = [...last.motions, ...motions];
    else whole.push({ motions, isChoiceFirst: false, isApart: true });
    loose = [];
  };
  for (const part of parts) {
    if (!part.choice) {
      loose.push(part);
      continue;
    }
    if (loose.length > 0) settle(part);
    whole.push(part);
  }
  if (loose.length > 0) settle(undefined);
  return whole;
}
