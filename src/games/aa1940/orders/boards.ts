/** G24: "for pacific" and "for europe". */

import { Lexicon, phrase, type Written } from '../../../kit/index.ts';
import type { Out } from '../../axis-allies/index.ts';
import type { BoardId } from '../world/pieces.ts';
import type { Cursor } from './vocabulary.ts';

const FOR = Lexicon.ofKeywords({ for: ['для', '소속'] });

const WRITTEN = {
  europe: { en: 'for europe', ru: 'для Европы', ko: '소속 유럽' },
  pacific: { en: 'for pacific', ru: 'для Тихого океана', ko: '소속 태평양' },
};

/** Any other "for" is left where it is, since it may give a price. */
export function readBoard(line: Cursor): BoardId | undefined {
  const start = line.at;
  if (line.acceptKeyword(FOR, 'for')) {
    line.acceptWord('the');
    const { economies } = line.vocabulary;
    if (line.peek(economies)) return line.accept(economies);
    const slip = economies.nearest(line.words, line.at);
    if (slip) line.refuseNext(phrase('aa1940-global.an-economy'), slip.spelling);
  }
  line.at = start;
  return undefined;
}

export function writeBoard(out: Out, board: BoardId | undefined): Written {
  return board && out.pick(WRITTEN[board]);
}
