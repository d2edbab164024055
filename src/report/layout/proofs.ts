/** The dice footer: all that a doubter needs to check the turns in this report, and the ones to come. */

import { phrase } from '../../base/phrase.ts';
import type { Chapter, Report } from '../letter.ts';
import { hashPiece } from './blocks.ts';
import { aside, type Piece } from './page.ts';
import type { Wording } from './wording.ts';

export function proofPieces(report: Report, wording: Wording): Piece[] {
  const luck = report.dice.luck.map((line) => wording.text(line));
  return [
    ...(luck.length > 0 ? [{ type: 'list', title: wording.line(phrase('report.luck')), items: luck } as const] : []),
    aside(wording.text(phrase('report.dice-how'))),
    ...report.chapters.map((chapter) => turnProof(chapter, wording)),
    pledges(report, wording),
  ];
}

function turnProof({ n, proof }: Chapter, wording: Wording): Piece {
  return wording.shared(['proof', n, proof], () => {
    const hashes = [
      { label: phrase('report.commitment'), hash: proof.commitment },
      { label: phrase('report.secret'), hash: proof.secret },
      { label: phrase('report.seed'), hash: proof.seed },
    ];
    return { ...hashPiece(phrase('report.turn', { n }), hashes, wording), n };
  });
}

function pledges({ call, dice }: Report, wording: Wording): Piece {
  const hashes = [
    ...(call ? [{ label: phrase('report.next-commitment', { n: call.n }), hash: call.commitment }] : []),
    { label: phrase('report.ledger-head'), hash: dice.head },
    { label: phrase('report.game-secret-hash'), hash: dice.gameSecretHash },
    ...(dice.gameSecret ? [{ label: phrase('report.game-secret'), hash: dice.gameSecret }] : []),
    { label: phrase('report.roll-commitment'), hash: dice.rollCommitment },
  ].filter(({ hash }) => hash !== '');
  return wording.shared(['pledges', hashes], () => hashPiece(phrase('report.pledges'), hashes, wording));
}
