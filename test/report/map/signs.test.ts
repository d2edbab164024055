import { describe, expect, test } from 'vitest';
import { PALETTE } from '../../../src/report/map/colours.ts';
import { drawMaps } from '../../../src/report/map/draw.ts';
import { drawWholeBoard } from '../../../src/report/map/whole-board.ts';
import { IBERIA, mapPartOf, requestFor, wordsIn } from './support.ts';
import { collisionsIn } from './truth.ts';

const name = (en) => ({ en, ru: en, ko: en });
const EXTRAS = {
  castile: { features: [{ sign: 'value', figure: 7, meaning: 'taxes' }] },
  aragon: { features: [{ sign: 'forest', meaning: 'woods' }] },
  ocean: { number: 8 },
};
const RULES = {
  names: { ...IBERIA.names, unit: { foot: name('foot'), hulk: name('hulk'), horse: name('horse') } },
  board: {
    ...IBERIA.board,
    spaces: IBERIA.board.spaces.map((space) => ({ ...space, ...EXTRAS[space.id] })),
    units: {
      foot: { silhouette: 'infantry' },
      horse: { silhouette: 'tank' },
      hulk: { silhouette: 'battleship', isDamaged: true },
      guard: { label: '(GD)', strength: '2-3-4', isReduced: true, colour: '#123456', nation: 'Leon' },
    },
    passages: [
      { between: ['castile', 'portugal'], kind: 'river', meaning: 'the Duero' },
      { between: ['valencia', 'majorca'], kind: 'restricted', tag: 'AR', meaning: 'only for Aragon' },
      { between: ['castile', 'atlantis'], kind: 'river', meaning: 'the Styx' },
    ],
  },
};
const SPACES = {
  castile: {
    owner: 'red',
    features: [{ sign: 'factory', figure: 10, damage: 4, meaning: 'works' }],
    forces: [{ holder: 'red', size: '13', units: { foot: 13 } }],
  },
  ocean: { forces: [{ holder: 'blue', size: '2', units: { hulk: 2 }, cargo: { foot: 5 } }] },
  aragon: { patron: 'blue', forces: [{ holder: 'red', size: '2', units: { guard: 2 } }] },
  andalusia: { owner: 'red', occupier: 'blue', forces: [{ holder: 'blue', size: '6', number: 3 }] },
  gascony: { forces: [{ holder: 'red', size: '99', units: { dragon: 99 } }] },
};
const request = requestFor(RULES, { spaces: SPACES });
const LEGEND = [
  ...['foot', 'hulk', 'aboard transports', 'Leon', 'reduced', "an army's number, then its units"],
  ...['taxes', 'woods', 'works', 'damage', 'the Duero', 'only for Aragon', 'occupied', 'sphere of influence'],
];

describe('a close view', () => {
  const [picture] = drawMaps(request);
  const onMap = wordsIn(mapPartOf(picture.svg));

  test('counts units by type, and writes values, levels, damage and numbers', () => {
    expect(onMap).toEqual(expect.arrayContaining(['13', '5', '7', '10', '−4', '#3', '8.\u00a0ocean', 'AR']));
    const silhouettes = mapPartOf(picture.svg).match(/href="#unit-[\w-]+/g);
    expect(silhouettes.map((use) => use.split('-')[1]).sort()).toEqual(['battleship', 'infantry', 'infantry']);
    expect(collisionsIn(picture)).toEqual([]);
  });

  test('draws each counter by itself, and the size of a force whose units the board lacks', () => {
    expect(onMap.filter((word) => word === '(GD)' || word === '2-3-4')).toHaveLength(4);
    expect(onMap).toContain('R 99');
  });

  test('tells a sphere from an occupation by its pattern', () => {
    for (const pattern of ['sphere', 'occupied'])
      expect(mapPartOf(picture.svg)).toContain(`fill="url(#${pattern}-${PALETTE[1].slice(1)})"`);
  });

  test('explains all that it shows, and nothing else', () => {
    const legend = wordsIn(picture.svg).slice(onMap.length);
    expect(legend).toEqual(expect.arrayContaining(LEGEND));
    for (const absent of ['horse', 'the Styx']) expect(legend).not.toContain(absent);
  });
});

describe('the whole board', () => {
  const board = drawWholeBoard(request);
  const ids = IBERIA.board.spaces.map(({ id }) => id).sort();
  const marked = (kind) =>
    [...board.svg.matchAll(new RegExp(`class="${kind}" data-space="(\\w+)"`, 'g'))].map(([, id]) => id);

  test('has a shape, a label and an anchor for each space', () => {
    for (const found of [marked('shape'), marked('label'), Object.keys(board.anchors)])
      expect(found.sort()).toEqual(ids);
    expect(board.anchors.portugal.x).toBeLessThan(board.anchors.majorca.x);
    expect(board.views).toEqual([
      { id: 'board', title: 'The whole map', box: expect.objectContaining({ right: board.width }) },
    ]);
  });

  test('and its legend need no style, no script and no definition from elsewhere', () => {
    expect(board.legend.map(({ words }) => words)).toEqual(expect.arrayContaining(LEGEND));
    const pictures = [board.svg, ...board.legend.map(({ svg }) => svg)];
    const definedIn = (svg) => [...svg.matchAll(/ id="(.+?)"/g)].map(([, id]) => id);
    for (const svg of pictures) {
      expect(svg).not.toMatch(/style|script/);
      expect(definedIn(svg)).toEqual(
        expect.arrayContaining([...svg.matchAll(/(?:href="|url\()#([\w-]+)/g)].map(([, id]) => id)),
      );
    }
    const defined = pictures.flatMap(definedIn);
    expect(new Set(defined).size).toBe(defined.length);
  });
});
