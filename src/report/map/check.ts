import { idsOf } from '../../base/collections.ts';
import { describeIssue, suggest } from '../../files/documents.ts';
import type { Rules, Scenario } from '../../kit/contract.ts';
import type { Board } from '../../kit/views.ts';
import { atlasOf } from './atlas.ts';
import { type Drawing, drawingSchema, isForAnotherBoard } from './drawing.ts';
import type { Geography } from './geography/geography.ts';
import { isFooted } from './geography/terrain.ts';
import { strandedSpaces } from './layout/frames.ts';

/** What is amiss in a scenario's drawing, one fault a line. None of them stops a map from being drawn. */
export function checkDrawing({ board }: Pick<Rules, 'board'>, scenario: Scenario): string[] {
  if (scenario.drawing === undefined || board.spaces.length === 0) return [];
  const parsed = drawingSchema.safeParse(scenario.drawing);
  if (!parsed.success) return parsed.error.issues.map((issue) => describeIssue(issue, ['drawing']));
  if (isForAnotherBoard(parsed.data, board)) {
    return [
      'drawing: it was made for another board, so only its colours are used. Give this scenario a drawing.json of its own; {} will do.',
    ];
  }
  const { geography } = atlasOf(board, scenario);
  return [...unknownIds(parsed.data, board), ...lostPoints(geography), ...gapsInViews(geography)];
}

function unknownIds(drawing: Drawing, board: Board): string[] {
  const unknown = (key: 'spaces' | 'holders', known: readonly string[]): string[] =>
    Object.keys(drawing[key])
      .filter((id) => !known.includes(id))
      .map((id) => `drawing.${key}.${id}: the board has nothing of this id; ${suggest(id, known)}`);
  return [...unknown('spaces', idsOf(board.spaces)), ...unknown('holders', board.holders)];
}

function lostPoints(geography: Geography): string[] {
  return geography.board.spaces.flatMap(({ id, kind }) => {
    const lost = geography.drawing.spaces[id]?.points.filter((point) => !isFooted(geography, point, kind)) ?? [];
    const fault = `is not ${kind === 'sea' ? 'at sea' : 'on land'} near the board, and is left out. Longitude comes first.`;
    return lost.map((point) => `drawing.spaces.${id}.points: [${point.join(', ')}] ${fault}`);
  });
}

function gapsInViews(geography: Geography): string[] {
  const stranded = strandedSpaces(geography).map((space) => geography.board.spaces[space]?.id);
  if (geography.drawing.views.length === 0 || stranded.length === 0) return [];
  return [
    `drawing.views: none shows ${stranded.join(', ')}, so views are cut to fit the board instead. Widen a view's bounds, or add a view.`,
  ];
}
