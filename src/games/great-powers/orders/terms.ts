/**
 * The three languages put an order's parts in different places, so a line is first read into terms,
 * each with the role that its preposition or particle gives it. A verb then takes the terms that it needs.
 */

import {
  type Term as AnyTerm,
  ARROW,
  isNumber,
  phrase,
  type Reader,
  refuse,
  refuseWith,
  type TermFaults,
  Terms,
} from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { armyId } from '../world/pieces.ts';
import type { WordKind, Words } from './vocabulary.ts';

type Role = 'none' | 'to' | 'from' | 'via' | 'for';

export interface Term extends AnyTerm {
  readonly kind: 'place' | 'family' | 'army' | 'unit' | 'keyword' | 'number';
  /** For a number, its digits. */
  readonly id: string;
  role: Role;
}

/** Who wrote a line, and when: an army may be named by where it stands. */
export interface Author {
  readonly now: Situation;
  readonly family: string;
}

export type Cursor = Terms<Term, Author>;

const PARTICLE_ROLES = { none: 'none', to: 'to', in: 'to', from: 'from' } as const;

const FAULTS: TermFaults = {
  lacks: (wanted) => phrase('great-powers.lacks', { wanted }),
  leftOver: (word) => phrase('great-powers.stray', { word }),
};

/** Cuts the rest of a line into terms. */
export function termsOf(reader: Reader<Words>, author: Author): Cursor {
  const terms: Term[] = [];
  // A preposition holds over the list that follows it: "via Umbria, Samnium".
  let role: Role = 'none';
  while (!reader.done) {
    if (reader.acceptWord(',')) continue;
    if (reader.acceptWord(ARROW)) role = 'to';
    else if (isNumber(reader.next)) terms.push(readNumber(reader, role));
    else role = readWord(reader, terms, role);
  }
  return new Terms(terms, author, FAULTS);
}

function readNumber(reader: Reader<Words>, role: Role): Term {
  const id = String(reader.expectCount());
  return { kind: 'number', id, typed: id, role };
}

/** Adds the word to the terms, and gives the role that holds after it. */
function readWord(reader: Reader<Words>, terms: Term[], role: Role): Role {
  const start = reader.at;
  const meaning = reader.accept(reader.vocabulary.terms) ?? refuseUnknown(reader);
  const [kind, id] = meaning.split(':') as [WordKind, string];
  if (kind === 'before') return id as Role;
  if (kind === 'after') applyPostposition(terms, id as Role);
  if (kind === 'after' || kind === 'filler') return role;

  const term = kind === 'power' ? { kind: 'army' as const, id: armyId(id, readArmyNumber(reader)) } : { kind, id };
  const typed = reader.words.slice(start, reader.at).map((word) => word.typed);
  terms.push({ ...term, typed: typed.join(' '), role: reader.role === 'none' ? role : PARTICLE_ROLES[reader.role] });
  return role;
}

function readArmyNumber(reader: Reader<Words>): number {
  // In "Rome -1" the dash has become a sign.
  const number = Math.abs(reader.acceptNumber() ?? 0);
  if (Number.isInteger(number) && number > 0) return number;
  return refuseWith(FAULTS.lacks(phrase('great-powers.an-army-number')));
}

function applyPostposition(terms: readonly Term[], role: Role): void {
  for (const term of terms.toReversed()) {
    if (term.role !== 'none' || (role === 'via' && term.kind !== 'place')) return;
    term.role = role;
    if (role !== 'via') return;
  }
}

function refuseUnknown({ vocabulary, words, at, next }: Reader<Words>): never {
  const suggestion = vocabulary.terms.nearest(words, at)?.spelling;
  return refuse('great-powers.unknown-word', { word: next?.typed ?? '', suggestion });
}
