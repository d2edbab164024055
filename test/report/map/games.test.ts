import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/base/phrase.ts';
import { shipped } from '../../../src/files/package-root.ts';
import { BUILT_IN_RULE_SETS } from '../../../src/games/index.ts';
import { botGame } from '../../../src/harness/simulation.ts';
import { atlasOf } from '../../../src/report/map/atlas.ts';
import { checkDrawing, drawMaps } from '../../../src/report/map/draw.ts';
import { drawingSchema } from '../../../src/report/map/drawing.ts';
import { placeLabels } from '../../../src/report/map/layout/labels.ts';
import { sceneOf } from '../../../src/report/map/scene.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { scenarioFor } from '../../../src/rule-sets/registry.ts';
import { shippedScenario } from '../../../src/rule-sets/scenarios.ts';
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

  test('sends at most three pictures, each small enough to mail', async () => {
    const pictures = drawMaps(requests('ko').at(-1));
    expect(pictures.length).toBeLessThanOrEqual(3);
    for (const picture of pictures) {
      expect(Buffer.byteLength(picture.svg)).toBeLessThan(250_000);
      expect((await picture.png()).length).toBeLessThan(250_000);
    }
  });
});
