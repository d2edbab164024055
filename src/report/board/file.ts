/** The board page as one HTML file. The outbox holds its data, and the sender adds the map, the script and the ticket. */

import { createHash } from 'node:crypto';
import type { Offline } from '../../browser/protocol/board.ts';
import { WORDS } from '../../browser/protocol/words.ts';
import { Wording } from '../layout/wording.ts';
import type { Enclosure } from '../letter.ts';
import { escaped } from '../map/paint/svg.ts';
import type { Reader } from '../reader.ts';
import { assetOf } from './assets.ts';
import { type BoardCut, embedded, finishBoard, wordsOf } from './page.ts';

const UNFINISHED = 'application/x-pbem-board';
const STYLE_SHEETS = ['site.css', 'map-view.css', 'board.css'];

interface Contents {
  readonly cut: BoardCut;
  readonly books: Offline['books'];
  readonly needsPassword: boolean;
}

export function boardEnclosure(filename: string, contents: Contents): Enclosure {
  return { filename, contentType: UNFINISHED, text: JSON.stringify(contents) };
}

export function isBoard({ contentType }: Enclosure): boolean {
  return contentType === UNFINISHED;
}

/** `ticket` is that of the letter that encloses it. */
export async function boardFile({ filename, text }: Enclosure, reader: Reader, ticket: string): Promise<Enclosure> {
  // The outbox's seal proves that we wrote it.
  const { cut, books, needsPassword }: Contents = JSON.parse(text);
  const data: Offline = {
    words: wordsOf(WORDS, new Wording(reader).voice),
    board: await finishBoard(cut, reader),
    books,
    mail: { to: reader.refereeAddress, ticket, needsPassword },
  };
  return { filename, contentType: 'text/html', text: pageOf(data, reader) };
}

function pageOf(data: Offline, { language, overrides }: Reader): string {
  const script = assetOf('board.js', overrides);
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; base-uri 'none'`;
  return `<!DOCTYPE html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<title>${escaped(data.board.game)}</title>
<style>${STYLE_SHEETS.map((name) => assetOf(name, overrides)).join('\n')}</style>
</head>
<body>
<div id="board"></div>
<noscript><p class="lead">${escaped(data.words['needs-script'])}</p></noscript>
<script type="application/json" id="offline">${embedded(data)}</script>
<script>${script}</script>
</body>
</html>
`;
}
