/**
 * The three languages put an order's parts in different places, so a line is first read into terms,
 * each with the role that its preposition or particle gives it. A verb then takes the terms that it needs.
 */

import { ARROW, isNumber, phrase, type Reader, refuse, type TermFaults, Terms } from '../../../kit/index.ts';
import { armyId } from '../world/pieces.ts';
import type { Author, Cursor, Preposition, Term, WordKind, Words } from './vocabulary.ts';

const PARTICLE_ROLES = { none: 'none', to: 'to', in: 'to', from: 'from' } as const;

const FAULTS: TermFaults = {
  lacks: (wanted) => phrase('great-powers.lacks', { wanted }),
  leftOver: (word) => phrase('great-powers.stray', { word }),
};

/** Cuts the rest of a line into terms. */
export function termsOf(reader: Reader<Words>, author: Author): Cursor {
  const terms: Term[] = [];
  // A preposition holds over the list that follows it: "via Umbria, Samnium".
  let role: Preposition = 'none';
  while (!reader.done) {
    if (reader.acceptWord(',')) continue;
    if (reader.acceptWord(ARROW)) role = 'to';
    else if (isNumber(reader.next)) terms.push(readNumber(reader, role));
    else role = readWord(reader, terms, role);
  }
  return new Terms(terms, author, FAULTS);
}

function readNumber(reader: Reader<Words>, role: Preposition): Term {
  const id = String(reader.expectCount());
  return { kind: 'number', id, typed: id, role };
}

/** Adds the word to the terms, and gives the role that holds after it. */
function readWord(reader: Reader<Words>, terms: Term[], role: Preposition): Preposition {
  const start = reader.at;
  const meaning = reader.accept(reader.vocabulary.terms) ?? refuseUnknown(reader);
  const [kind, id] = meaning.split(':') as [WordKind, string];
  if (kind === 'before') return id as Preposition;
  if (kind === 'after') applyPostposition(terms, id as Preposition);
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
  return refuse('great-powers.lacks', { wanted: phrase('great-powers.an-army-number') });
}

function applyPostposition(terms: readonly Term[], role: Preposition): void {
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
