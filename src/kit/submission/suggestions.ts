/** "Did you mean" offers only what would then be accepted. */

import { isRecord, mapValues } from '../../base/collections.ts';
import type { Phrase, Value } from '../../base/phrase.ts';
import { splitWords } from '../words/words.ts';
import { hasReservation } from './reservations.ts';
import type { Sense, Understood } from './sentence.ts';

/** In one line. */
const MOST_SLIPS = 3;

interface Suggestion {
  readonly word: string;
  readonly suggestion: string;
}

/** A fault offers a word by having these two values, in itself or in a phrase that it holds. */
export function suggestionIn(value: Value | undefined): Suggestion | undefined {
  if (!isRecord(value) || !('values' in value)) return undefined;
  const { word, suggestion, ...others } = (value as Phrase).values ?? {};
  if (typeof word === 'string' && typeof suggestion === 'string') return { word, suggestion };
  return Object.values(others).map(suggestionIn).find(Boolean);
}

export function withoutSuggestion(fault: Phrase): Phrase {
  const values = mapValues(fault.values ?? {}, (value, key) => {
    if (key === 'suggestion') return null;
    return suggestionIn(value) ? withoutSuggestion(value as Phrase) : value;
  });
  return { ...fault, values };
}

/** What the line comes to once its writer has taken this suggestion, and any that follow. */
export function mended<Order>(
  text: string,
  fault: Phrase,
  read: (text: string) => Sense<Order>,
  slipsLeft = MOST_SLIPS,
): Understood<Order> | undefined {
  const offered = suggestionIn(fault);
  if (!offered || slipsLeft === 0) return undefined;
  // «Или» is no slip for «иди».
  const lines = replacements(text, offered).filter((line) => hasReservation(line) || !hasReservation(text));
  const attempts = lines.map((line) => ({ line, sense: read(line) }));
  for (const { sense } of attempts) {
    if (sense.is === 'orders') return sense;
  }
  const [{ line, sense } = { line: text }] = attempts;
  if (sense?.is !== 'fault' && sense?.is !== 'doubt') return undefined;
  return mended(line, sense.is === 'fault' ? sense.fault : sense.reason, read, slipsLeft - 1);
}

/** A suggestion of several words may stand for the slip's neighbours too: "Westren Germany", «Новую Кастлию». */
function replacements(text: string, { word, suggestion }: Suggestion): string[] {
  const words = splitWords(text);
  const at = words.findIndex(({ typed }) => typed === splitWords(word)[0]?.typed);
  if (at < 0) return [];
  const { length } = splitWords(suggestion);
  const spans = Array.from({ length }, (_, back) => words.slice(Math.max(0, at - back), at - back + length));
  return [...spans, ...(length > 1 ? [words.slice(at, at + 1)] : [])].flatMap(([first, ...rest]) => {
    const last = rest.at(-1) ?? first;
    return first && last ? text.slice(0, first.start) + suggestion + text.slice(last.start + last.typed.length) : [];
  });
}
