/** An answer accounts for every line of its message. These are the lines that nothing else in it shows. */

import { type Line, numberLines } from '../../base/lines.ts';
import type { Block } from '../../report/letter.ts';
import { heading, paragraph } from '../notify/blocks.ts';
import { type Fault, quotedBlock } from '../notify/receipts.ts';
import type { ParsedText } from './reading/parse.ts';
import type { Answer } from './request.ts';

/** In characters. A mail may be refused for its very size, and is not sent back whole then. */
const LONGEST_REST = 20_000;

export function commandsRead({ commands, sections, ends }: ParsedText, answer: Answer): Block[] {
  const shown = new Set(answer.blocks.flatMap(textsIn));
  const unshown = (lines: readonly Line[]): Line[] => lines.filter(({ text }) => !shown.has(text));
  const lines = [
    ...commands.flatMap(({ line, text }) => [line, ...unshown(text)]),
    ...sections.flatMap(({ seat, salts }) => [...(seat?.line ? [seat.line] : []), ...unshown(salts)]),
    ...ends,
    ...answer.confirmations,
  ];
  return lines.length > 0 ? [heading('doubt.commands-read'), quotedBlock(lines)] : [];
}

function textsIn(block: Block): string[] {
  if (block.type === 'verbatim') return block.text.split('\n');
  return block.type === 'lines' ? block.lines.map(({ text }) => text) : [];
}

/** So that the whole can be mended and sent again from the refusal alone. */
export function restOfRefused({ source }: ParsedText, faults: readonly Fault[]): Block[] {
  const named = new Set(faults.map(({ line }) => line?.number));
  const rest = numberLines(source).filter(({ number }) => !named.has(number));
  let length = 0;
  const shown = rest.filter(({ text }) => {
    length += text.length;
    return length <= LONGEST_REST;
  });
  const more =
    rest.length > shown.length ? [paragraph('referee.more-lines', { count: rest.length - shown.length })] : [];
  return shown.length > 0 ? [heading('doubt.rest-of-mail'), quotedBlock(shown), ...more] : [];
}
