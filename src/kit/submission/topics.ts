/** A heading or a label may name a topic, such as "Pacific", which bears on the orders below or after it. */

import { distinct } from '../../base/collections.ts';
import { splitComment } from '../../base/lines.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { type Ear, tagsIn } from './talk.ts';

/** The one topic that a heading names. */
export function topicIn(heading: string, ear: Ear): unknown {
  const { topics, priced = [] } = ear.vocabulary;
  if (!topics) return undefined;
  const tags = tagsIn(heading, ear);
  const namedBy = (lexicon?: Lexicon<unknown>): unknown[] =>
    distinct(tags.flatMap(({ words }) => lexicon?.match(words)?.meanings ?? []));
  const mayBePlace = tags.length === 1 || tags.some(({ meanings }) => meanings.some((each) => priced.includes(each)));
  const named = namedBy(topics.words);
  const [topic, ...others] = named.length === 0 && mayBePlace ? namedBy(topics.places) : named;
  return others.length === 0 ? topic : undefined;
}

/** That of a line's own label, as in "Pacific: buy 3 inf". */
export function topicOfLine(text: string, ear: Ear): unknown {
  const [label = '', rest] = splitComment(text).order.split(':');
  return rest === undefined ? undefined : topicIn(label, ear);
}
