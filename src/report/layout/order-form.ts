/** The foot of a report: sample orders, and a `mailto:` link that opens a mail with the game and turn filled in. */

import { phrase } from '../../base/phrase.ts';
import type { Call, Report } from '../letter.ts';
import { aside, type Piece, paragraph } from './page.ts';
import type { Wording } from './wording.ts';

/** Outlook and the Windows shell drop a link much longer than this. */
const LONGEST_LINK = 2000;

export function formPieces(report: Report, wording: Wording): Piece[] {
  const { call, game, seats } = report;
  if (!call || seats.length === 0) return [];
  const link: Piece = {
    type: 'link',
    label: wording.line(phrase(call.yours.length > 0 ? 'report.form-link' : 'report.form-link-idle')),
    address: mailto(wording.reader.refereeAddress, game, call),
  };
  const hint = aside(wording.text(phrase('report.form-hint')));
  if (call.sample.length === 0) return [link, hint];
  const sample: Piece = { type: 'verbatim', text: wording.text(call.sample.join('\n')) };
  return [paragraph(wording.text(phrase('report.form-sample'))), sample, link, hint];
}

function mailto(refereeAddress: string, game: string, call: Call): string {
  const recipient = encoded(refereeAddress).replace('%40', '@');
  const opening = [`game ${game}`, `turn ${call.n}`, 'password ', '', ''].join('\r\n');
  let link = `mailto:${recipient}?subject=${encoded(`[${game}]`)}&body=${encoded(opening)}`;
  for (const line of call.sample) {
    const comment = encoded(`# ${line}\r\n`);
    if (link.length + comment.length > LONGEST_LINK) break;
    link += comment;
  }
  return link;
}

/** Brackets and stars too, which would end or garble the link in a forum post. */
function encoded(text: string): string {
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
