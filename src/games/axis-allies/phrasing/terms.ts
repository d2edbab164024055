/** Cuts a line into terms. */

import {
  EVERYDAY,
  isNumber,
  isParticle,
  type Lexicon,
  type Match,
  NUMBER_WORDS,
  particleSplits,
  splitWords,
  type Word,
} from '../../../kit/index.ts';
import { SHIP_STATES } from '../orders/units.ts';
import { FIRM, MILD } from './deeds.ts';
import type { Dialect } from './dialect.ts';
import { shortPlaceAt } from './short-places.ts';
import { COUNT_WORDS, has, isPlace, KEYS, type Key, keyOf, type Term, ZONE_WORDS } from './words.ts';

const MARKS: readonly (readonly [Term['mark'], RegExp])[] = [
  ['back', /[<←]/],
  ['colon', /:/],
  ['equals', /[=@$]/],
  ['and', /[+&/]/],
  ['dash', /[-–—>]/],
];

export function termsOf(typed: string, dialect: Dialect): Term[] {
  // "5xinf", "infx5"
  const text = typed.replace(/(?<=\d)[xх](?=\p{L}{2})|(?<=\p{L}{2})[xх](?=\d)/giu, ' x ');
  const line = splitWords(text).filter(({ key }) => key !== ')');
  const terms: Term[] = [];
  for (let at = 0; at < line.length; at += terms.at(-1)?.words.length ?? 1) {
    const before = line[at - 1];
    const gap = text.slice(before ? before.start + before.typed.length : 0, line[at]?.start);
    const mark = MARKS.find(([, sign]) => sign.test(gap))?.[0];
    terms.push({ ...(zoneAt(line, at, terms.at(-1), dialect) ?? termAt(line, at, dialect)), mark });
  }
  return terms.map((term, at) => inContext(term, at, terms));
}

export function isUnknown({ keys, places, deed, verb, number, unit, state, facility, power }: Term): boolean {
  return (
    keys.length + places.length === 0 &&
    [deed, verb, number, unit, state, facility, power].every((each) => each === undefined)
  );
}

function plainTerm(line: readonly Word[], at: number, length: number, role: Term['particle'] = 'none'): Term {
  const words = line.slice(at, at + length);
  return { words, typed: words.map((word) => word.typed).join(' '), particle: role, keys: [], places: [] };
}

/** The longest spelling wins, and may have several meanings. */
function termAt(line: readonly Word[], at: number, dialect: Dialect): Term {
  const first = line[at] as Word;
  const { units, places, powers, verbs, targets } = dialect.words;
  const lexicons: (Lexicon<unknown> | undefined)[] = [
    units,
    places,
    powers,
    verbs,
    targets,
    FIRM,
    MILD,
    KEYS,
    SHIP_STATES,
    NUMBER_WORDS,
    COUNT_WORDS,
  ];
  const matches = lexicons.map((lexicon) => lexicon?.match(line, at));
  const length = matches.reduce((longest, match) => Math.max(longest, match?.length ?? 0), 0);
  if (isNumber(first) && length === 0) return numberAt(line, at);
  const short = length === 0 || /^[ws]$/.test(first.key) ? shortAt(line, at, dialect) : undefined;
  if (short && short.words.length > length) return short;
  if (length === 0)
    return { ...plainTerm(line, at, 1), keys: first.key === '(' ? [bracketKey(line, at, dialect)] : [] };

  const matchIn = <T>(lexicon: Lexicon<T> | undefined) => matches[lexicons.indexOf(lexicon)] as Match<T> | undefined;
  const found = <T>(lexicon: Lexicon<T> | undefined): readonly T[] => {
    const match = matchIn(lexicon);
    return match?.length === length ? match.meanings : [];
  };
  const only = <T>(lexicon: Lexicon<T> | undefined): T | undefined =>
    found(lexicon).length === 1 ? found(lexicon)[0] : undefined;
  const name = matchIn(places) ?? matchIn(units);
  const { words, typed } = plainTerm(line, at, length);
  return {
    words,
    typed,
    particle: particleOf(words, name, [places, units]),
    // 전함 is a battleship, and not 전 with an ending.
    keys: name?.length === length && /[가-힣]/.test(first.key) ? [] : found(KEYS),
    deed: only(FIRM) ?? only(MILD),
    isFirm: only(FIRM) !== undefined,
    verb: only(verbs),
    number: only(NUMBER_WORDS) ?? only(COUNT_WORDS),
    unit: only(units),
    state: only(SHIP_STATES),
    facility: only(targets),
    power: only(powers),
    places: found(places),
  };
}

/** "4 inf (Holland)"; but a number alone in brackets is a price, as it is after "for". */
function bracketKey(line: readonly Word[], at: number, { words }: Dialect): Key {
  return isNumber(line[at + 1]) && !words.units.match(line, at + 2) ? 'for' : 'blank';
}

/** A name may itself end like a particle: 모스크바, 우크라이나. */
function particleOf(
  words: readonly Word[],
  name: Match<unknown> | undefined,
  names: readonly Lexicon<unknown>[],
): Term['particle'] {
  if (name?.role !== 'none') return name?.role ?? 'none';
  const typed = words.map(({ key }) => key).join(' ');
  return names.some((lexicon) => lexicon.find(typed.slice(0, -1)) !== undefined) ? caseOf(typed) : 'none';
}

function caseOf(key: string): Term['particle'] {
  if (key.endsWith('의')) return 'of';
  if (/[을를]$/.test(key)) return 'object';
  return /[와과]$/.test(key) ? 'and' : 'none';
}

/** After digits, a Korean particle is a word of its own. */
function numberAt(line: readonly Word[], at: number): Term {
  const number = Number(line[at]?.key);
  const particle = isParticle(line[at + 1]) ? line[at + 1]?.key : undefined;
  if (particle === undefined) return { ...plainTerm(line, at, 1), number };
  const role = particleSplits(particle).find(({ bare }) => bare === '')?.role ?? 'none';
  return { ...plainTerm(line, at, 2, role === 'none' ? caseOf(particle) : role), number };
}

/** "Z118", «зона 5», "124 Sea Zone", 5번 해역. */
function zoneAt(line: readonly Word[], at: number, before: Term | undefined, { situation }: Dialect): Term | undefined {
  const asZone = (term: Term, number: unknown): Term | undefined =>
    situation.world.has(`sz${number}`) ? { ...term, places: [`sz${number}`], isShort: true } : undefined;
  const lead = ZONE_WORDS.match(line, at)?.length;
  if (lead && isNumber(line[at + lead])) {
    const { words, particle, number } = numberAt(line, at + lead);
    return asZone(plainTerm(line, at, lead + words.length, particle), number);
  }
  const tail = isNumber(line[at]) ? ZONE_WORDS.match(line, at + 1) : undefined;
  if (!tail) return undefined;
  const term = plainTerm(
    line,
    at,
    1 + tail.length,
    tail.role === 'none' ? caseOf(line[at + tail.length]?.key ?? '') : tail.role,
  );
  // In "subs 2 sz 5" the word belongs to the next number.
  const isCount = before?.unit !== undefined && term.particle === 'none' && isNumber(line[at + 1 + tail.length]);
  return isCount ? undefined : asZone(term, line[at]?.key);
}

function shortAt(line: readonly Word[], at: number, { situation: { world } }: Dialect): Term | undefined {
  const first = line[at] as Word;
  const short = shortPlaceAt(world, line, at);
  if (short && (short.length > 1 || !EVERYDAY.match([first])))
    return { ...plainTerm(line, at, short.length), places: short.places, isShort: true };
  for (const { bare, role } of particleSplits(first.key)) {
    const places = shortPlaceAt(world, splitWords(bare), 0)?.places;
    if (places) return { ...plainTerm(line, at, 1, role === 'none' ? caseOf(first.key) : role), places, isShort: true };
  }
  return undefined;
}

/** Settles the words that have two meanings. */
function inContext(term: Term, at: number, terms: readonly Term[]): Term {
  if (isCarrying(term, terms[at + 1], terms)) return { ...term, deed: 'move' };
  return { ...term, ...(otherSense(term, terms[at - 1], terms[at + 1], terms[0]) ?? asUnitOrNot(term, at, terms)) };
}

/** "Take 3 inf to Poland" and "put 1 inf from Algeria on the transport" are moves. */
function isCarrying(term: Term, next: Term | undefined, terms: readonly Term[]): boolean {
  if (term.deed === 'place') return !term.isFirm && terms.some((each) => has(each, 'from'));
  const hasTroops = next?.number !== undefined || has(next, 'all', 'rest', 'the');
  return /^takes?$/.test(keyOf(term)) && hasTroops && terms.some(leadsGoal);
}

/** «В Албанию транспортом», "all land from…", "fly everything from…", "buy 3 troops". */
function otherSense(term: Term, before?: Term, next?: Term, first?: Term): Partial<Term> | undefined {
  const key = keyOf(term);
  if (/^транспорт(?:ом|ами)$/.test(key) && isPlace(before)) return { unit: undefined, keys: ['afloat'] };
  if (key === 'land' && has(before, 'all') && has(next, 'from', 'and')) return { deed: undefined, keys: ['land'] };
  const isWhole = has(term, 'all') && (isPlace(next) || has(next, 'from', 'in', 'to', 'but'));
  if (isWhole && /^fl(?:y|ies|ying)$/.test(keyOf(before))) return { keys: ['air'] };
  // Troops that move may be of any kind.
  if (key === 'troops' && before?.number !== undefined && first?.deed === 'buy') return { unit: 'infantry', keys: [] };
  return undefined;
}

function leadsGoal(term: Term, at: number, terms: readonly Term[]): boolean {
  return has(term, 'to') && !terms[at + 1]?.deed;
}

/** For the words that are a unit and something else: "a", "I", "transport", "ships". */
function asUnitOrNot(term: Term, at: number, terms: readonly Term[]): Term {
  const [before, next, second] = [terms[at - 1], terms[at + 1], terms[at + 2]];
  const isCounted = before?.number !== undefined || has(before, 'times');
  if (term.deed && (term.unit || has(term, 'sea'))) {
    const hasObject = (next?.number !== undefined && second?.unit !== undefined && !next.mark) || has(next, 'all');
    const isVerb = hasObject && !isCounted && !terms.slice(0, at).some(({ deed }) => deed);
    return isVerb ? { ...term, unit: undefined, keys: [] } : { ...term, deed: undefined };
  }
  if (!term.unit || (term.number === undefined && !has(term, 'blank'))) return term;
  return isCounted ? { ...term, number: undefined, keys: [] } : { ...term, unit: undefined };
}
