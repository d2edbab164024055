/** Lines under a heading for another part of the turn are in doubt, until the next heading that names a part. */

import type { Phrase } from '../../base/phrase.ts';
import { isA } from '../words/tags.ts';
import { labelOf, type PlainLine } from './headings.ts';
import { type Ear, tagsIn } from './talk.ts';

export function withTurnParts(lines: readonly PlainLine[], ear: Ear): readonly PlainLine[] {
  const { turnPart } = ear.vocabulary;
  if (!turnPart) return lines;
  let notNow: Phrase | undefined;
  return lines.map((line) => {
    const heading = turnPart(labelOf(line.text));
    if (heading) {
      notNow = heading.notNow;
      return line.doubt ? line : { ...line, begins: heading.begunBy };
    }
    // "NCM: 2 inf to Rome" speaks for itself alone.
    const [label = '', rest] = line.text.split(/:(.*)/);
    const own = rest === undefined ? undefined : turnPart(labelOf(label));
    const doubt = own ? own.notNow : notNow;
    const saysNothing = (): boolean => tagsIn(rest ?? label, ear).every((tag) => isA(tag, 'nothing'));
    return doubt && !line.doubt && !saysNothing() ? { ...line, doubt, begins: own?.begunBy } : line;
  });
}
