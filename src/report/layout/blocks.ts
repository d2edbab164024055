/** The blocks of a notice or a preface. */

import { type Phrase, phrase } from '../../base/phrase.ts';
import type { Forecast } from '../../kit/views.ts';
import type { Block, QuotedLine } from '../letter.ts';
import { expectedLosses, outcomesOf, samplingOf } from './odds.ts';
import { type Piece, paragraph } from './page.ts';
import { stacksPiece } from './stacks.ts';
import { tablePiece } from './tables.ts';
import type { Wording } from './wording.ts';

export function blockPieces(blocks: readonly Block[], wording: Wording): Piece[] {
  return blocks.flatMap((block) => piecesOf(block, wording));
}

function piecesOf(block: Block, wording: Wording): Piece[] {
  switch (block.type) {
    case 'heading':
      return [{ type: 'heading', text: wording.line(block.text) }];
    case 'paragraph':
      return [paragraph(wording.text(block.text))];
    case 'verdict':
      return [{ type: 'verdict', tone: block.tone, text: wording.text(block.text), details: [], asides: [] }];
    case 'list':
      if (block.items.length === 0) return [];
      return [{ type: 'list', title: '', items: block.items.map((item) => wording.text(item)) }];
    case 'verbatim':
      return [{ type: 'verbatim', text: wording.text(block.text) }];
    case 'lines':
      return linePieces(undefined, block.lines, wording);
    case 'link':
      return [{ type: 'link', label: wording.line(block.text), address: block.address }];
    case 'table':
      return [tablePiece(block.table, wording)];
    case 'stacks':
      return [stacksPiece(block.stacks, wording)];
    case 'forecasts':
      return block.forecasts.map((forecast) => forecastPiece(forecast, wording));
    case 'maps':
      return [];
    case 'hashes':
      return [hashPiece(undefined, block.hashes, wording)];
  }
}

export function linePieces(title: Phrase | undefined, quoted: readonly QuotedLine[], wording: Wording): Piece[] {
  if (quoted.length === 0) return [];
  const lines = quoted.map(({ number, text, remarks }) => ({
    number: number === undefined ? '' : String(number),
    text: wording.line(text),
    remarks: remarks.map((remark) => wording.text(remark)),
  }));
  return [{ type: 'lines', title: wording.line(title), lines }];
}

export function hashPiece(
  title: Phrase | undefined,
  labelled: readonly { readonly label: Phrase; readonly hash: string }[],
  wording: Wording,
): Piece {
  const hashes = labelled.map(({ label, hash }) => ({ label: wording.line(label), hash: wording.line(hash) }));
  return { type: 'hashes', title: wording.line(title), hashes };
}

function forecastPiece({ title, odds, notes }: Forecast, wording: Wording): Piece {
  const chances = odds
    ? [phrase('report.odds-ahead', { outcomes: outcomesOf(odds) }), expectedLosses(odds), samplingOf(odds)]
    : [];
  const items = [...chances, ...notes].filter((item) => item !== undefined).map((item) => wording.text(item));
  return { type: 'list', title: wording.line(title), items };
}
