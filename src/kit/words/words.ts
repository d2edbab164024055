export interface Word {
  /** Folded for matching: lower case, no accents, е for ё, `->` for every arrow. */
  readonly key: string;
  /** The key less its Russian case ending. */
  readonly stem: string;
  readonly typed: string;
  /** Offset in the line. */
  readonly start: number;
}

export const ARROW = '->';

// Digits part from letters (`3inf`, `sz9`). A sign belongs to its number unless it joins two words (`rome-1`).
const WORD = /[-–—=]{1,3}>|[→⇒➔➜⟶]|(?<![\p{L}\d])[-+−]\d+(?:\.\d+)?|\d+(?:\.\d+)?|[\p{L}\p{M}]+|[,;*()?]/gu;

function fold(typed: string): string {
  if (/^[\wА-я가-힣]+$/.test(typed)) return typed.toLowerCase();
  if (/[>→⇒➔➜⟶]/.test(typed)) return ARROW;
  if (typed === ';') return ',';
  const lower = typed.toLowerCase().replaceAll('ё', 'е').replace('−', '-');
  if (!/[\u00c0-\u024f]|\p{M}/u.test(lower)) return lower;
  return lower
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .normalize('NFC');
}

/** Splits a line into words, numbers, arrows and `, * ( ) ?`. Other marks only part words. */
export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const key = fold(match[0]);
    words.push({ key, stem: russianStem(key), typed: match[0], start: match.index });
  }
  return words;
}

export function isNumber(word: Word | undefined): word is Word {
  return word !== undefined && /^[-+]?\d/.test(word.key);
}

export function endOfWord({ start, typed }: Word): number {
  return start + typed.length;
}

export function isKorean(word: Pick<Word, 'typed'> | undefined): boolean {
  return /[가-힣]/.test(word?.typed ?? '');
}

const RUSSIAN_ENDING =
  /(?:ами|ями|ого|его|ому|ему|ыми|ими|ах|ях|ам|ям|ов|ев|ой|ей|ом|ем|ую|юю|ая|яя|ое|ее|ые|ие|ых|их|ым|им|ый|ий|ью|[аяуюеыиоьй])$/;

/** A Russian word less its case ending, so that «из Берлина» finds Берлин. Other words come back whole. */
function russianStem(key: string): string {
  if (key.length < 4 || !/^[а-я]+$/.test(key)) return key;
  const stem = key.replace(RUSSIAN_ENDING, '');
  const kept = stem.length >= 3 ? stem : key.slice(0, -1);
  // Галиция and Галиции lose different endings, and must meet.
  return kept.length > 3 ? kept.replace(/[иь]$/, '') : kept;
}

/** What a Korean particle says of the name that it follows. */
export type Particle = 'from' | 'to' | 'in' | 'none';

/** What makes a Korean noun a verb: 공격합니다. None of them denies it. */
const VERB_ENDINGS = [
  ...'하다 한다 합니다 함 해요 하기 하고 하여 하며 하라 하세요 해주세요 하겠습니다 하겠다 하겠음 할게요'.split(' '),
  ...'시키다 시킨다 시킵니다 시킴 시키고 시키겠습니다'.split(' '),
];

const PARTICLES: readonly (readonly [string, Particle])[] = [
  ['으로부터', 'from'],
  ['에서부터', 'from'],
  ['로부터', 'from'],
  ['에서', 'from'],
  ['부터', 'from'],
  ['으로', 'to'],
  ['까지', 'to'],
  ['에게', 'to'],
  ['로', 'to'],
  ['에', 'in'],
  ['에는', 'in'],
  ...VERB_ENDINGS.map((ending) => [ending, 'none'] as const),
  ...[...'을를이가은는과와의도'].map((particle) => [particle, 'none'] as const),
];

const BARE_PARTICLES = new Set(PARTICLES.map(([particle]) => particle));
const ENDS_IN_PARTICLE = new RegExp(`(?:${[...BARE_PARTICLES].join('|')})$`);

export function isParticle(word: Word | undefined): boolean {
  return BARE_PARTICLES.has(word?.key ?? '');
}

/** Each way to read a word as a name and a Korean particle. */
export function particleSplits(key: string): { bare: string; role: Particle }[] {
  if (!ENDS_IN_PARTICLE.test(key)) return [];
  return PARTICLES.filter(([particle]) => key.endsWith(particle)).map(([particle, role]) => ({
    bare: key.slice(0, -particle.length),
    role,
  }));
}
