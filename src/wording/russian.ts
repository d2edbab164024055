/** Russian endings for names. A name that these rules get wrong carries its own `ruCases`. */

import type { Name, RussianCase } from '../base/names.ts';

type Endings = readonly [gen: string, dat: string, acc: string, ins: string, prep: string];
type Paradigm = readonly [ending: RegExp, endings: Endings];

const ADJECTIVES: readonly Paradigm[] = [
  [/ая$/, ['ой', 'ой', 'ую', 'ой', 'ой']],
  [/яя$/, ['ей', 'ей', 'юю', 'ей', 'ей']],
  [/(?<=[кгх])ий$/, ['ого', 'ому', 'ий', 'им', 'ом']],
  [/ий$/, ['его', 'ему', 'ий', 'им', 'ем']],
  [/ый$/, ['ого', 'ому', 'ый', 'ым', 'ом']],
  [/(?<=[кгх])ой$/, ['ого', 'ому', 'ой', 'им', 'ом']],
  [/ой$/, ['ого', 'ому', 'ой', 'ым', 'ом']],
  [/(?<=[кгх])ое$/, ['ого', 'ому', 'ое', 'им', 'ом']],
  [/ое$/, ['ого', 'ому', 'ое', 'ым', 'ом']],
  [/ее$/, ['его', 'ему', 'ее', 'им', 'ем']],
  [/ые$/, ['ых', 'ым', 'ые', 'ыми', 'ых']],
  [/ие$/, ['их', 'им', 'ие', 'ими', 'их']],
];

const NOUNS: readonly Paradigm[] = [
  [/(?<=остров)а$/i, ['ов', 'ам', 'а', 'ами', 'ах']],
  [/(?<=держав)ы$/i, ['', 'ам', 'ы', 'ами', 'ах']],
  [/(?<=мор)е$/i, ['я', 'ю', 'е', 'ем', 'е']],
  [/(?<=и)я$/, ['и', 'и', 'ю', 'ей', 'и']],
  [/я$/, ['и', 'е', 'ю', 'ей', 'е']],
  [/(?<=[жчшщ])а$/, ['и', 'е', 'у', 'ей', 'е']],
  [/(?<=[кгх])а$/, ['и', 'е', 'у', 'ой', 'е']],
  [/(?<=ц)а$/, ['ы', 'е', 'у', 'ей', 'е']],
  [/(?<=[бвдзлмнпрстф])а$/, ['ы', 'е', 'у', 'ой', 'е']],
  [/(?<=и)й$/, ['я', 'ю', 'й', 'ем', 'и']],
  [/й$/, ['я', 'ю', 'й', 'ем', 'е']],
  [/ь$/, ['я', 'ю', 'ь', 'ем', 'е']],
  [/(?<=[жчшщц])$/, ['а', 'у', '', 'ем', 'е']],
  [/(?<=[бвгдзклмнпрстфх])$/, ['а', 'у', '', 'ом', 'е']],
];

const FEMININE_SOFT: Paradigm = [/ь$/, ['и', 'и', 'ь', 'ью', 'и']];
const OBLIQUE: readonly RussianCase[] = ['gen', 'dat', 'acc', 'ins', 'prep'];

function inflect(word: string, paradigms: readonly Paradigm[], form: RussianCase): string | undefined {
  const paradigm = paradigms.find(([ending]) => ending.test(word));
  return paradigm && word.replace(paradigm[0], paradigm[1][OBLIQUE.indexOf(form)] as string);
}

/** Leading adjectives and the first noun decline; what follows stays: «в Морской зоне 9». */
export function declined(name: Name, form: RussianCase): string {
  const given = name.ruCases?.[form];
  if (given !== undefined || form === 'nom') return given ?? name.ru;
  const words = name.ru.split(' ');
  const nouns = name.ruGender === 'f' ? [FEMININE_SOFT, ...NOUNS] : NOUNS;
  for (const [index, word] of words.entries()) {
    const adjective = index < words.length - 1 ? inflect(word, ADJECTIVES, form) : undefined;
    words[index] = adjective ?? inflect(word, nouns, form) ?? word;
    if (adjective === undefined) break;
  }
  return words.join(' ');
}

export function genderOf(name: Name): NonNullable<Name['ruGender']> {
  if (name.ruGender) return name.ruGender;
  const [first = ''] = name.ru.split(' ');
  if (/(?:ые|ие|[ыи])$/.test(first)) return 'pl';
  if (/[ая]$/.test(first)) return 'f';
  return /[ое]$/.test(first) ? 'n' : 'm';
}

export type Direction = 'in' | 'to' | 'from';

/** «в Вене», «во Францию», «с Корсики». */
export function located(name: Name, direction: Direction): string {
  const form = declined(name, ({ in: 'prep', to: 'acc', from: 'gen' } as const)[direction]);
  const plain = direction === 'from' ? 'из' : 'в';
  const on = direction === 'from' ? 'с' : 'на';
  return withPreposition(name.ruOn ? on : plain, form);
}

/** «в» and «с» take an «о» before an awkward cluster: во Франции, со Швецией. */
export function withPreposition(preposition: string, text: string): string {
  const awkward = { в: /^[вф][^аеёиоуыэюяь]|^льв/i, с: /^[сзшж][^аеёиоуыэюяь]/ }[preposition.toLowerCase()];
  const isAbbreviation = /^[А-Я]{2}/.test(text);
  return `${preposition}${awkward?.test(text.toLowerCase()) && !isAbbreviation ? 'о' : ''} ${text}`;
}
