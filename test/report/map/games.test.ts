import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/base/phrase.ts';
import { shipped } from '../../../src/files/package-root.ts';
import { BUILT_IN_RULE_SETS } from '../../../src/games/index.ts';
import { botGame } from '../../../src/harness/simulation.ts';
import { atlasOf } from '../../../src/report/map/atlas.ts';
import { checkDrawing, drawMaps, shelfOf } from '../../../src/report/map/draw.ts';
import { drawingSchema, usableDrawing } from '../../../src/report/map/drawing.ts';
import { placeLabels } from '../../../src/report/map/layout/labels.ts';
import { sceneOf } from '../../../src/report/map/scene.ts';
import { actionIn } from '../../../src/report/pictures.ts';
import { renderMail } from '../../../src/report/render.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { scenarioFor } from '../../../src/rule-sets/registry.ts';
import { shippedScenario } from '../../../src/rule-sets/scenarios.ts';
import { encodedSize, sampleChapter, sampleLog, sampleReader, sampleReport } from '../samples.ts';
import { requestFor } from './support.ts';
import { collisionsIn, falsehoodsIn } from './truth.ts';

const ROUNDS = 2;

/** The opening and the end of a few rounds between bots, as one who holds every seat sees them. */
function situationsOf(rules) {
  const steps = [...botGame(rules, 'maps', ROUNDS)];
  const stateOf = (position) => rules.mapState(rules.view(position, rules.seats));
  const { before, resolution } = steps.at(-1);
  const { moves, logs } = rules.account(before, resolution, rules.seats);
  const battles = logs.filter((log) => log.isBattle).map((log) => log.place);
  return [{ state: stateOf(steps[0].before) }, { state: stateOf(resolution.position), moves, battles }];
}

test.each(readdirSync(shipped('config', 'scenarios')))('%s ships a drawing', (id) => {
  expect(drawingSchema.parse(shippedScenario(id).drawing).views.length).toBeGreaterThan(1);
});

describe.each(BUILT_IN_RULE_SETS.map(({ id }) => id))('the map of %s', (id) => {
  const rules = loadRules(id);
  const scenario = scenarioFor(id);
  const atlas = () => atlasOf(rules.board, scenario);
  const situations = [];
  const requests = (language) => {
    if (situations.length === 0) situations.push(...situationsOf(rules));
    return situations.map((situation) => requestFor(rules, { scenario, language, ...situation }));
  };

  test('has a drawing with no fault', () => {
    expect(checkDrawing(rules, scenario)).toEqual([]);
  });

  test("gives today's drawing to a game that began with the released one, and leaves a host's own alone", () => {
    const frozen = readFileSync(shipped('test', 'fixtures', '0.1.0', 'games', `${id}.json.gz`));
    const { drawing } = JSON.parse(gunzipSync(frozen)).scenario;
    expect(usableDrawing(drawing, rules.board)).toEqual(drawingSchema.parse(scenario.drawing));
    const edited = { ...drawing, views: drawing.views.slice(1) };
    expect(usableDrawing(edited, rules.board)).toEqual(drawingSchema.parse(edited));
  });

  test('joins all neighbours, and parts all others', () => {
    expect(falsehoodsIn(atlas())).toEqual([]);
  });

  test.each(LANGUAGES)('has no label over another in %s', (language) => {
    expect(drawMaps({ ...requests(language).at(-1), all: true }).flatMap(collisionsIn)).toEqual([]);
  });

  // Russian has the longest names.
  test('labels every space at the opening, in type of 16 px or more', () => {
    const scene = sceneOf(atlas().geography, requests('ru')[0]);
    const legible = atlas().frames.map((frame) =>
      placeLabels(atlas().view(frame), scene)
        .filter(({ caption }) => caption.size >= 16)
        .map(({ space }) => space),
    );
    const missing = atlas().frames.flatMap((frame, index) =>
      frame.subjects.filter((space) => !legible[index].includes(space)),
    );
    expect(missing.map((space) => scene.places[space].name)).toEqual([]);
    expect(new Set(legible.flat()).size).toBe(rules.board.spaces.length);
  });

  test('has every space and every force on the whole board, in type of 18 px or more', () => {
    const scene = sceneOf(atlas().geography, requests('ru').at(-1));
    const labels = placeLabels(atlas().view(atlas().whole), scene).filter(({ caption }) => caption.size >= 18);
    const pieces = labels.flatMap(({ caption }) => caption.rows.flat().map(({ item }) => item));
    expect(new Set(labels.map(({ space }) => space)).size).toBe(rules.board.spaces.length);
    expect(pieces).toEqual(
      expect.arrayContaining(scene.places.flatMap(({ forces }) => forces.flatMap((force) => force.pieces))),
    );
  });

  test('goes in a mail of under 500 kB, to a reader of every seat with a long digest', async () => {
    const { state, moves } = requests('ru').at(-1);
    const account = { ...sampleChapter(1).account, moves, money: {}, logs: Array(8).fill(sampleLog()) };
    const chapters = Array.from({ length: 40 }, (_, index) => ({ ...sampleChapter(index + 1), account }));
    const report = sampleReport({ map: state, seats: rules.seats, chapters });
    const game = { id: 'alpha', rulesId: id, rules, scenario };
    const mail = await renderMail(report, sampleReader({ language: 'ru', game, strict: false }));
    expect(mail.attachments.filter(({ cid }) => cid).length).toBeGreaterThan(0);
    expect(await encodedSize(mail)).toBeLessThan(500_000);
  });
});

describe('after Germany’s first move', () => {
  test.each([
    ['aa1914', 'sz19'],
    ['aa1940', 'sz98'],
  ])('Britain’s maps of %s have its Mediterranean fleet', (id, zone) => {
    const [rules, scenario] = [loadRules(id), scenarioFor(id)];
    const steps = [];
    for (const step of botGame(rules, 'maps', 1)) {
      steps.push(step);
      if (step.before.turn === 'germany' && step.resolution.position.turn !== 'germany') break;
    }
    const accounts = steps.map(({ before, resolution }) => ({
      account: rules.account(before, resolution, ['britain']),
    }));
    const { position } = steps.at(-1).resolution;
    const state = rules.mapState(rules.view(position, ['britain']));
    const shelf = shelfOf(requestFor(rules, { scenario, state, seats: ['britain'], ...actionIn(accounts) }));
    const { frames, geography } = atlasOf(rules.board, scenario);
    const showing = frames
      .filter(({ subjects }) => subjects.includes(geography.indexes.get(zone)))
      .map((frame) => frame.id);
    expect(state.spaces[zone].forces.map(({ holder }) => holder)).toContain('britain');
    // Three pictures fit beside the words of any ordinary report.
    expect(
      shelf
        .needed()
        .slice(0, 3)
        .filter((view) => showing.includes(view.id)),
    ).not.toEqual([]);
  });
});
