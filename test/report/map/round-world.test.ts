import { describe, expect, test } from 'vitest';
import { once } from '../../../src/base/collections.ts';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { asLines, judgeLines } from '../../../src/kit/submission/judge.ts';
import { atlasOf } from '../../../src/report/map/atlas.ts';
import { boundsOf, widthOf } from '../../../src/report/map/boxes.ts';
import { checkDrawing, drawMaps, shelfOf } from '../../../src/report/map/draw.ts';
import { distance } from '../../../src/report/map/geometry.ts';
import { arrows } from '../../../src/report/map/paint/arrows.ts';
import { sceneOf } from '../../../src/report/map/scene.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { scenarioFor } from '../../../src/rule-sets/registry.ts';
import { boardOf, requestFor, wordsIn } from './support.ts';
import { collisionsIn, falsehoodsIn } from './truth.ts';

test('a ring of sites with no drawing has each road and arrow the short way, in at one side and out at the other', () => {
  const longitudes = [-150, -100, -50, 0, 50, 100, 140];
  const rules = boardOf(longitudes.map((east, index) => [`s${index}`, 'site', east, 20, `s${(index + 1) % 7}`]));
  const { geography, frames, view } = atlasOf(rules.board, {});
  const world = view(frames.at(-1));
  const roads = world.links.map(({ line }) => distance(...line));
  expect(roads).toHaveLength(8);
  expect(Math.max(...roads)).toBeLessThan(world.box.right / 4);

  const request = requestFor(rules, { moves: [{ by: 'red', path: ['s6', 's0'] }] });
  const starts = arrows(world, sceneOf(geography, request), []).map((arrow) => Number(/M(-?\d+)/.exec(arrow)[1]));
  expect(starts).toHaveLength(2);
  expect(starts[0]).toBeGreaterThan(900);
  expect(starts[1]).toBeLessThan(0);
});

describe('the map of Global 1940', () => {
  const options = { board: 'global' };
  const [rules, scenario] = [loadRules('aa1940', options), scenarioFor('aa1940', options)];
  const atlas = once(() => atlasOf(rules.board, scenario));
  const state = rules.mapState(rules.readPosition({ base: 'opening' }));
  const request = (rest) => requestFor(rules, { scenario, state, ...rest });
  const framesNamed = (...ids) => atlas().frames.filter(({ id }) => ids.includes(id));

  test('has a drawing with no fault', () => {
    expect(checkDrawing(rules, scenario)).toEqual([]);
  });

  test('joins all neighbours and parts all others, across the date line and the seam', () => {
    const frames = framesNamed('japan', 'central-pacific', 'america', 'south-pacific');
    expect(falsehoodsIn({ ...atlas(), frames })).toEqual([]);
    const { links } = atlas().view(framesNamed('america')[0]);
    expect(links.map(({ spaces }) => spaces.map((space) => rules.board.spaces[space].id).sort())).toEqual([
      ['sz64', 'sz89'],
    ]);
  });

  test('has every island at least 25 px across in some close view', () => {
    const { geography, frames } = atlas();
    const isIsland = ({ kind, neighbours }) => kind === 'land' && neighbours.every((id) => id.startsWith('sz'));
    const pacific = scenario.map.spaces.filter(({ board }) => board === 'pacific').map(({ id }) => id);
    const islands = rules.board.spaces.filter((space) => isIsland(space) && pacific.includes(space.id));
    const acrossOf = ({ id }) => {
      const space = geography.indexes.get(id);
      const scales = frames.filter(({ subjects }) => subjects.includes(space)).map(({ box }) => 1080 / widthOf(box));
      return Math.max(...scales) * Math.max(...geography.rims.get(space).map((ring) => widthOf(boundsOf(ring))));
    };
    expect(islands).toHaveLength(29);
    expect(islands.filter((island) => acrossOf(island) < 25).map(({ id }) => id)).toEqual([]);
  });

  test.each([
    ['japan', ['china', 'japan']],
    ['china', ['china', 'pacific']],
    ['usa', ['america', 'central-pacific']],
    ['anzac', ['australia']],
    ['britain', ['west', 'india']],
  ])('gives %s its own theatres, whatever is fought elsewhere', (seat, views) => {
    const battles = ['novgorod', 'belarus', 'ukraine', 'smolensk', 'bryansk', 'vologda'];
    const needed = shelfOf(request({ seats: [seat], battles })).needed();
    expect(needed.slice(0, 3).map(({ id }) => id)).toEqual(expect.arrayContaining(views));
  });

  test('shows one who holds a whole side its battles before its quiet homelands', () => {
    const needed = shelfOf(request({ seats: rules.sides.allies, battles: ['philippines', 'sz35'] })).needed();
    expect(needed.map(({ id }) => id)).toContainEqual(expect.stringMatching(/^(japan|indies)$/));
  });

  test('asked for every view, begins with those of the reader', () => {
    const views = shelfOf(request({ seats: ['anzac'] })).asked({ name: 'all' });
    expect([views[0].id, views.length]).toEqual(['australia', shelfOf(request({})).all.length]);
  });

  test('shows first the zone that a question is about', () => {
    const before = rules.readPosition({
      base: 'opening',
      turn: 'usa',
      wars: { japan: ['china', 'usa'] },
      spaces: { sz32: { units: { usa: { destroyer: 1 } } }, 'caroline-islands': { units: { japan: { fighter: 1 } } } },
    });
    const { turn } = judgeLines(rules, before, 'usa', asLines(['move 1 destroyer from sz32 to sz33']));
    const { position } = rules.resolve(before, { usa: turn }, scriptedDice([]));
    expect(rules.mapState(rules.view(position, ['japan'])).focus).toEqual(['sz33']);
  });

  test('marks the kamikaze and convoy zones, with no label over another', () => {
    const [picture] = drawMaps(request({ view: 'japan', language: 'ru' }));
    expect(wordsIn(picture.svg)).toEqual(expect.arrayContaining(['зона камикадзе', 'зона конвоев', 'Гуам']));
    expect(collisionsIn(picture)).toEqual([]);
    const marked = (spaces) =>
      Object.keys(spaces).filter((id) => spaces[id].features.some(({ sign }) => sign === 'kamikaze'));
    expect(marked(state.spaces).sort()).toEqual(['sz17', 'sz19', 'sz20', 'sz22', 'sz35', 'sz6']);
    expect(marked(rules.mapState(rules.readPosition({ base: 'opening', kamikaze: 0 })).spaces)).toEqual([]);
  });
});
