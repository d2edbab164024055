/** The forms in which a Russian verb gives an order. They are for reading, so a form that nobody writes does no harm. */

import { wordList } from './everyday.ts';
import type { Word } from './words.ts';

/** Endings: I, we, it, they, and the imperative. No past tense, which tells and doesn't order. */
const AFTER_VOWEL = ['ю', 'ем', 'ет', 'ют', 'й', 'йте'];
const AFTER_CONSONANT = ['у', 'ем', 'ет', 'ут', 'и', 'ите', 'ь', 'ьте'];
const SECOND_CONJUGATION = ['им', 'ит', 'ят', 'ат', 'и', 'ите', 'ь', 'ьте'];
const OF_GIVING = ['м', 'дим', 'ст', 'дут', 'й', 'йте'];
const GIVING = /^(?:от|пере|про|вы|раз|соз|по|с)?дать$/;

/** How an infinitive's end becomes the present stem's. The first that fits is taken. */
const STEMS: readonly (readonly [RegExp, string])[] = [
  [/(?:ова|(?<=[цчшщ])ева)ть$/, 'у'],
  [/евать$/, 'ю'],
  [/(?<=да|ста)вать$/, ''],
  [/(?<=н)уть$/, ''],
  [/вести$/, 'вед'],
  [/(?<=й)ти$/, 'д'],
  [/брать$/, 'бер'],
  [/т[ьи]$/, ''],
];

/** The first person changes its last consonant: «куплю», «ввожу», «плачу». */
const FIRST_PERSON: readonly (readonly [RegExp, string])[] = [
  [/ст$/, 'щу'],
  [/[дз]$/, 'жу'],
  [/т$/, 'чу'],
  [/с$/, 'шу'],
  [/(?<=[бвмпф])$/, 'лю'],
  [/(?<=[жчшщ])$/, 'у'],
  [/$/, 'ю'],
];

/**
 * Every form of each verb in these lists, its infinitive first: `russianVerbs('купить, покупать, объявить войну')`.
 * An irregular verb gives its "they" form in brackets: «нанять (наймут)», «стоять (стоят)».
 */
export function russianVerbs(...lists: readonly string[]): string[] {
  return wordList(...lists).flatMap((entry) => {
    const [, infinitive = entry, they, rest = ''] = /^(\S+)(?: \((\S+)\))?(.*)$/.exec(entry) ?? [];
    const forms = conjugated(withoutReflexive(infinitive), they && withoutReflexive(they));
    const isReflexive = infinitive !== withoutReflexive(infinitive);
    return [infinitive, ...(isReflexive ? forms.map(reflexive) : forms)].map((form) => form + rest);
  });
}

function conjugated(infinitive: string, they: string | undefined): string[] {
  if (they !== undefined) return (/[ая]т$/.test(they) ? second : first)(they.slice(0, -2));
  if (GIVING.test(infinitive)) return ending(infinitive.slice(0, -2), OF_GIVING);
  if (infinitive.endsWith('ить')) return second(infinitive.slice(0, -3));
  const forms = first(changed(infinitive, STEMS));
  return /(?:да|ста)вать$/.test(infinitive) ? [...forms, ...ending(infinitive.slice(0, -2), ['й', 'йте'])] : forms;
}

function first(stem: string): string[] {
  return ending(stem, endsInVowel(stem) ? AFTER_VOWEL : AFTER_CONSONANT);
}

function second(stem: string): string[] {
  const imperatives = endsInVowel(stem) ? ending(stem, ['й', 'йте']) : [];
  return [changed(stem, FIRST_PERSON), ...ending(stem, SECOND_CONJUGATION), ...imperatives];
}

function ending(stem: string, endings: readonly string[]): string[] {
  return endings.map((each) => stem + each);
}

function changed(word: string, changes: readonly (readonly [RegExp, string])[]): string {
  const change = changes.find(([end]) => end.test(word));
  return change ? word.replace(...change) : word;
}

function endsInVowel(word: string): boolean {
  return /[аеиоуыюя]$/.test(word);
}

function reflexive(form: string): string {
  return form + (endsInVowel(form) ? 'сь' : 'ся');
}

function withoutReflexive(form: string): string {
  return form.replace(/(?<=т[ьи]?)с[яь]$/, '');
}

/** Past tenses and participles that, less their endings, are a form that orders: «пошла» and «пошлю». */
const PAST_LOOKALIKE = /^(?:(?:по|вы)шл[ао]|(?:при|за|на)нят[аоы]?|взят[аоы]?)$/;

export function isPastTense({ key }: Word): boolean {
  return PAST_LOOKALIKE.test(key);
}

/** Of a verb: it is an infinitive, or in the first person. */
export function isOwnVoice({ typed }: Pick<Word, 'typed'>): boolean {
  return /^[а-яё]+(?:ть|[дзйс]ти|[ую]|[аеёи]м)(?:с[яь])?(?: |$)/i.test(typed);
}

/** Of a verb: it says what "he" or "they" do. */
export function isThirdPerson({ typed }: Pick<Word, 'typed'>): boolean {
  return /^[а-яё]+(?:[еёиаяую]т|аст)(?:ся)?(?: |$)/i.test(typed);
}
