/** Starts the board page, from the data that stands in it. */

import { render, type VNode } from 'preact';
import { OfflinePage } from './offline/page.tsx';
import { OnlinePage } from './online/page.tsx';
import { WordsContext } from './panel/words.ts';
import { offlineSchema, onlineSchema } from './protocol/board.ts';
import type { Words } from './protocol/words.ts';

function start(words: Words, page: VNode): void {
  const root = document.getElementById('board') ?? document.body;
  render(<WordsContext.Provider value={words}>{page}</WordsContext.Provider>, root);
}

const offline = document.getElementById('offline')?.textContent;
if (offline) {
  const file = offlineSchema.parse(JSON.parse(offline));
  start(file.words, <OfflinePage file={file} />);
} else {
  const setup = onlineSchema.parse(JSON.parse(document.getElementById('online')?.textContent ?? ''));
  start(setup.words, <OnlinePage setup={setup} />);
  // A newer link that is opened in the same tab differs only after its `#`.
  addEventListener('hashchange', () => location.reload());
}
