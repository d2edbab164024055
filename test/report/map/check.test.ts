import { expect, test } from 'vitest';
import { checkDrawing, drawMaps } from '../../../src/report/map/draw.ts';
import { IBERIA, requestFor, wordsIn } from './support.ts';

const ids = IBERIA.board.spaces.map(({ id }) => id);
const everySpace = Object.fromEntries(ids.map((id) => [id, {}]));
const narrow = { id: 'west', title: { en: 'West', ru: 'Запад', ko: '서부' }, bounds: [-12, 35, 2, 46] };

test('no drawing, and an empty one, have no fault', () => {
  expect(checkDrawing(IBERIA, {})).toEqual([]);
  expect(checkDrawing(IBERIA, { drawing: {} })).toEqual([]);
});

test.each([
  [
    'a bad colour',
    { holders: { red: { colour: '"><script>' } } },
    'drawing.holders.red.colour: a colour looks like #3a7bd5',
  ],
  ['bounds out of order', { views: [{ ...narrow, bounds: [0, 46, 5, 35] }] }, 'give west, south, east and north'],
  ['twin views', { views: [narrow, narrow] }, 'two views have the same id'],
  [
    'a misspelt holder',
    { holders: { rad: {} } },
    'drawing.holders.rad: the board has nothing of this id; did you mean "red"?',
  ],
  ['a misspelt space', { spaces: { ...everySpace, castille: {} } }, 'did you mean "castile"?'],
  ['a point in the wrong element', { spaces: { castile: { points: [[-11, 40]] } } }, '[-11, 40] is not on land'],
  ['a point far from the board', { spaces: { castile: { points: [[41, 4]] } } }, '[41, 4] is not on land'],
  ['a space that no view shows', { views: [narrow] }, 'drawing.views: none shows majorca'],
  ['another board’s spaces', { views: [narrow], spaces: { mordor: {} } }, 'made for another board'],
])('a drawing with %s is named, and the map is still drawn', (_, drawing, fault) => {
  expect(checkDrawing(IBERIA, { drawing })).toEqual([expect.stringContaining(fault)]);
  const [picture] = drawMaps(requestFor(IBERIA, { scenario: { drawing } }));
  expect(wordsIn(picture.svg)).toEqual(expect.arrayContaining(ids));
});

test('a drawing gives short names, echoes, colours, letters and its own terms', () => {
  const drawing = {
    spaces: { mediterranean: { short: { en: 'Med' }, echoes: [[-2, 36.2]] } },
    terms: { barrier: { en: 'Pyrenees', ru: 'Пиренеи', ko: '피레네' } },
    holders: { red: { colour: '#123456', tag: { en: 'Rx' } } },
  };
  const spaces = { ocean: { forces: [{ holder: 'red', size: '2' }] } };
  const [{ svg }] = drawMaps(requestFor(IBERIA, { scenario: { drawing }, spaces }));
  expect(wordsIn(svg)).toEqual(expect.arrayContaining(['Rx 2', 'Pyrenees']));
  expect(wordsIn(svg).filter((words) => words === 'Med')).toHaveLength(2);
  expect(svg).toContain('fill="#123456"');
});

test('minor states share a line of the legend, until one marches abroad', () => {
  const scenario = { drawing: { holders: { blue: { minor: true } } } };
  const legendWith = (spaces) => wordsIn(drawMaps(requestFor(IBERIA, { scenario, spaces }))[0].svg);
  const atHome = legendWith({ aragon: { owner: 'blue' } });
  expect(atHome).toContain('minor states');
  expect(atHome).not.toContain('blue');
  expect(legendWith({ castile: { forces: [{ holder: 'blue', size: '1' }] } })).toContain('blue');
});
