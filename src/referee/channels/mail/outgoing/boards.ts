/** Gives a letter its ways to the board page. Their ticket is made from the letter's own token, and dies with it. */

import { phrase } from '../../../../base/phrase.ts';
import { boardFile, isBoard } from '../../../../report/board/file.ts';
import type { Block, Letter } from '../../../../report/letter.ts';
import type { Reader } from '../../../../report/reader.ts';
import type { Home } from '../../../game/home.ts';
import { siteAddress } from '../../../game/links.ts';
import { tokensIn } from '../../../notify/letter-ids.ts';
import { writeTicket } from '../../../notify/tickets.ts';

export async function withBoard(home: Home, letter: Letter, letterId: string, reader: Reader): Promise<Letter> {
  const { web } = home.config;
  const hasFile = letter.enclosures?.some(isBoard) ?? false;
  const hasLink = web?.url !== undefined && (hasFile || isCall(letter));
  const [token] = hasFile || hasLink ? tokensIn(home, [letterId]) : [];
  if (!token) return letter;

  const ticket = writeTicket(home.keyring, { ...token, through: token.n });
  const files = (letter.enclosures ?? []).map((each) => (isBoard(each) ? boardFile(each, reader, ticket) : each));
  const enclosures = await Promise.all(files);
  const address = hasLink && `${siteAddress(web)}play/${reader.language}/#${ticket}`;
  const link: Block[] = address ? [{ type: 'link', text: phrase('web.board-link'), address }] : [];
  return letter.kind === 'report'
    ? { ...letter, enclosures, preface: [...link, ...letter.preface] }
    : { ...letter, enclosures, blocks: [...letter.blocks, ...link] };
}

function isCall(letter: Letter): boolean {
  return letter.kind === 'report' ? (letter.call?.yours.length ?? 0) > 0 : letter.isCall === true;
}
