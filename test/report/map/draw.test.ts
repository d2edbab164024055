import { Resvg } from '@resvg/resvg-js';
import { describe, expect, test } from 'vitest';
import { shipped } from '../../../src/files/package-root.ts';
import { atlasOf } from '../../../src/report/map/atlas.ts';
import { NEUTRAL_LAND, PALETTE, SEA, tinted } from '../../../src/report/map/colours.ts';
import { drawMaps } from '../../../src/report/map/draw.ts';
import { textWidth } from '../../../src/report/map/layout/font.ts';
import { boardOf, IBERIA, mapPartOf, readPng, requestFor, wordsIn } from './support.ts';
import { collisionsIn, falsehoodsIn } from './truth.ts';

const TITLE_BAND = 52;
const draw = (settings, rules = IBERIA) => drawMaps(requestFor(rules, settings));
const title = (words) => ({ en: words, ru: words, ko: words });

/** The colours that a picture has over an area, well inside its edge. */
async function coloursOver(picture, id) {
  const atlas = atlasOf(IBERIA.board, {});
  const samples = atlas.view(atlas.frames[0]).samples.get(IBERIA.board.spaces.findIndex((space) => space.id === id));
  const { colourAt } = readPng(await picture.png());
  const colours = samples
    .filter(({ depth }) => depth > 20)
    .map(({ x, y }, index) => colourAt(x + (index % 5), y + TITLE_BAND));
  return (colour) => colours.filter((other) => other === colour).length / colours.length;
}

describe('a board with no drawing', () => {
  test('has its areas in their owners’ colours, on the real coast', async () => {
    const [picture, ...others] = draw({ spaces: { castile: { owner: 'red' }, andalusia: { owner: 'blue' } } });
    expect(others).toEqual([]);
    expect(readPng(await picture.png())).toMatchObject({ width: picture.width, height: picture.height });
    expect((await coloursOver(picture, 'castile'))(tinted(PALETTE[0]))).toBeGreaterThan(0.8);
    expect((await coloursOver(picture, 'andalusia'))(tinted(PALETTE[1]))).toBeGreaterThan(0.8);
    expect((await coloursOver(picture, 'portugal'))(NEUTRAL_LAND)).toBeGreaterThan(0.8);
    expect((await coloursOver(picture, 'mediterranean'))(SEA)).toBeGreaterThan(0.8);
  });

  test('links neighbours across water, and bars a border that the rules don’t have', () => {
    const atlas = atlasOf(IBERIA.board, {});
    const { links, barriers } = atlas.view(atlas.frames[0]);
    const namesOf = (lines) =>
      lines.map(({ spaces }) =>
        spaces
          .map((space) => IBERIA.board.spaces[space].id)
          .sort()
          .join(' '),
      );
    expect(namesOf(links)).toContain('majorca valencia');
    expect(namesOf(links)).not.toContain('burgos castile');
    expect(namesOf(barriers)).toContain('aragon gascony');
    expect(falsehoodsIn(atlas)).toEqual([]);
    expect(wordsIn(draw()[0].svg)).toEqual(expect.arrayContaining(['neighbours', 'impassable']));
  });

  test('marks occupied and contested ground with a pattern over the owner’s colour', async () => {
    const [picture] = draw({
      spaces: { castile: { owner: 'red', occupier: 'blue' }, andalusia: { owner: 'red', contested: true } },
    });
    const castile = await coloursOver(picture, 'castile');
    expect(castile(tinted(PALETTE[0]))).toBeGreaterThan(0.15);
    expect(castile(tinted(PALETTE[1]))).toBeGreaterThan(0.15);
    const unhatched = (await coloursOver(picture, 'andalusia'))(tinted(PALETTE[0]));
    expect(unhatched).toBeGreaterThan(0.3);
    expect(unhatched).toBeLessThan(0.9);
  });

  test('is cut into closer views when it is crowded', () => {
    const rows = Array.from({ length: 120 }, (_, index) => [
      `town${index}`,
      'site',
      20 + (index % 12) * 2,
      48 + Math.floor(index / 12),
      index % 12 ? `town${index - 1}` : '',
    ]);
    const rules = boardOf([...rows, ['outpost', 'site', 100, 30, 'town0']]);
    const pictures = draw({ all: true }, rules);
    expect(pictures.length).toBeGreaterThan(1);
    expect(pictures[0].title).toMatch(/^Around town\d+$/);
    expect(pictures.flatMap(collisionsIn)).toEqual([]);
    expect(pictures.flatMap(({ svg }) => wordsIn(svg))).toEqual(expect.arrayContaining(rows.map(([id]) => id)));
  });

  test.each([
    [
      'lies across the date line',
      [
        ['fiji', 'land', 178, -17.8, 'strait'],
        ['samoa', 'land', -172.4, -13.6, 'strait'],
        ['strait', 'sea', -178, -15, ''],
      ],
    ],
    [
      'is not of this world',
      [
        ['avalon', 'land', -30, 30, 'lyonesse mere'],
        ['lyonesse', 'land', -34, 31, 'mere'],
        ['mere', 'sea', -32, 26, ''],
      ],
    ],
    [
      'has two spaces on one point',
      [
        ['buda', 'land', 19, 47.5, 'pest'],
        ['pest', 'land', 19, 47.5, ''],
      ],
    ],
    ['is one site at the pole', [['camp', 'site', 0, 90, '']]],
  ])('is drawn truly when it %s', (_, rows) => {
    const rules = boardOf(rows);
    const [picture] = draw({}, rules);
    expect(picture.svg).not.toMatch(/NaN|Infinity/);
    expect(wordsIn(picture.svg)).toEqual(expect.arrayContaining(rows.map(([id]) => id)));
    expect(collisionsIn(picture)).toEqual([]);
    expect(falsehoodsIn(atlasOf(rules.board, {}))).toEqual([]);
  });

  test('that is empty has no map', () => {
    expect(draw({}, boardOf([]))).toEqual([]);
  });
});

describe('what is written on a map', () => {
  test('a counter bears its holder’s letter unless it stands alone on its own ground', () => {
    const spaces = {
      castile: { owner: 'red', forces: [{ holder: 'red', size: '12+2' }] },
      aragon: { owner: 'red', forces: [{ holder: 'blue', size: '3' }] },
      ocean: { forces: [{ holder: 'red', size: '?' }] },
    };
    expect(wordsIn(mapPartOf(draw({ spaces })[0].svg))).toEqual(expect.arrayContaining(['12+2', 'B 3', 'R ?']));
  });

  test('the legend lists what is shown and nothing else', () => {
    const settings = {
      spaces: { castile: { owner: 'red', marks: ['capital', 'fort'] } },
      battles: ['aragon'],
      moves: [{ by: 'red', path: ['castile', 'aragon'] }],
    };
    const words = wordsIn(draw(settings)[0].svg);
    expect(words).toEqual(expect.arrayContaining(['red', 'capital', 'fortress', 'battle', 'last move']));
    for (const absent of ['blue', 'minefield', 'contested', 'occupied']) expect(words).not.toContain(absent);
  });

  test('each step of a move has one arrow, and a place that the board lacks is passed over', () => {
    const path = ['portugal', 'castile', 'atlantis', 'aragon'];
    const { svg } = draw({
      moves: [
        { by: 'blue', path },
        { by: 'blue', path },
      ],
      battles: ['atlantis'],
    })[0];
    expect(mapPartOf(svg).split(`fill="${PALETTE[1]}"`)).toHaveLength(3);
  });

  test('markup and control characters in a name stay text', async () => {
    const hostile = '</text><script>&"\u0000\ud800';
    const names = {
      place: { ...IBERIA.names.place, castile: title(hostile) },
      holder: { red: title(hostile), blue: title('') },
    };
    const [picture] = draw(
      { spaces: { castile: { owner: 'red', forces: [{ holder: 'red', size: '<b>' }] } } },
      { ...IBERIA, names },
    );
    expect(picture.svg).not.toMatch(/<script|<b>/);
    expect(picture.svg).toContain('&lt;b&gt;');
    expect(() => new Resvg(picture.svg, { font: { loadSystemFonts: false } })).not.toThrow();
    expect(readPng(await picture.png()).width).toBe(1080);
  });

  test.each(['Constantinople', 'Лотарингия', '트리에스테'])('%s is measured as a typesetter sets it', (word) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="200"><text y="150" font-size="100" font-family="Pretendard">${word}</text></svg>`;
    const font = { loadSystemFonts: false, fontFiles: [shipped('assets', 'fonts', 'Pretendard-Regular.otf')] };
    expect(new Resvg(svg, { font }).getBBox().width / textWidth(word, 100)).toBeCloseTo(0.98, 1);
  });
});

describe('the choice of views', () => {
  const view = (id, bounds, overview) => ({ id, title: title(id), bounds, overview });
  const views = [
    view('west', [-13, 36, -5, 45]),
    view('south', [-6, 36, 2, 39]),
    view('north', [-2, 41, 4, 45]),
    view('whole', [-12, 35, 5, 46], true),
  ];
  const scenario = { drawing: { views } };
  const idsOf = (settings) => draw({ scenario, ...settings }).map(({ id }) => id);

  const army = (holder) => ({ forces: [{ holder, size: '1' }] });

  test('is the overview alone when nothing happened', () => {
    expect(idsOf({})).toEqual(['whole']);
  });

  test('puts battles before moves, and adds the overview only to a few', () => {
    const moves = [{ by: 'red', path: ['castile', 'andalusia'] }];
    expect(idsOf({ battles: ['gascony'], moves })).toEqual(['north', 'south', 'whole']);
    expect(idsOf({ battles: ['portugal', 'andalusia', 'gascony'] })).toEqual(['west', 'south', 'north']);
  });

  test("has the reader's own forces and not a stranger's, with a front first", () => {
    const spaces = { portugal: army('red'), gascony: army('blue') };
    expect(idsOf({ spaces, seats: ['red'] })).toEqual(['west', 'whole']);
    expect(idsOf({ spaces, seats: ['blue'] })).toEqual(['north', 'whole']);
    const front = { portugal: army('red'), aragon: army('red'), valencia: army('blue') };
    expect(idsOf({ spaces: front, seats: ['red'] }).slice(0, 2)).toEqual(['north', 'west']);
  });

  test('knows the holder that a seat plays for', () => {
    const rules = { ...IBERIA, board: { ...IBERIA.board, flags: { duke: 'blue' } } };
    expect(draw({ scenario, spaces: { gascony: army('blue') }, seats: ['duke'] }, rules)[0].id).toBe('north');
  });

  test('starts with what a question is about', () => {
    const state = { spaces: {}, legend: { code: 'orders.nothing' }, focus: ['andalusia'] };
    expect(idsOf({ state, battles: ['gascony', 'aragon'] })[0]).toBe('south');
  });

  test('can be all of them, or one by its id', () => {
    expect(idsOf({ all: true })).toEqual(['west', 'south', 'north', 'whole']);
    expect(idsOf({ view: 'north' })).toEqual(['north']);
    expect(() => idsOf({ view: 'nort' })).toThrow('This map has no view "nort"; did you mean "north"?');
  });
});

test('readers who see the same share a picture, and one who sees more does not', async () => {
  const spaces = { castile: { owner: 'red' } };
  const [first] = draw({ spaces });
  expect(draw({ spaces: structuredClone(spaces) }, structuredClone(IBERIA))[0]).toBe(first);
  expect(await first.png()).toBe(await first.png());
  expect(draw({ spaces, language: 'ru' })[0].title).toBe('Вся карта');
  const [privy] = draw({ spaces: { castile: { owner: 'red', forces: [{ holder: 'red', size: '77' }] } } });
  expect(wordsIn(privy.svg)).toContain('77');
  expect(wordsIn(draw({ spaces })[0].svg)).not.toContain('77');
});
