import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { shipped } from '../../../src/files/package-root.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { scenarioFor } from '../../../src/rule-sets/registry.ts';
import { opening } from './support.ts';

const GLOBAL = { board: 'global' };

function copyOf(...path) {
  const folder = mkdtempSync(join(tmpdir(), 'boards-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(shipped('config', 'scenarios', 'aa1940', ...path), folder, { recursive: true });
  return folder;
}

test("a game gets the files of its own board, and none of the other's", () => {
  const [europe, global] = [scenarioFor('aa1940', { board: 'europe' }), scenarioFor('aa1940', GLOBAL)];
  expect(Object.keys(global)).toEqual(Object.keys(europe));
  expect([europe.map.spaces.length, global.map.spaces.length]).toEqual([185, 330]);
  expect(global.units).toEqual(europe.units);
});

test('G1: nine seats and ten treasuries', () => {
  const rules = loadRules('aa1940', GLOBAL);
  const position = rules.readPosition({ base: 'opening' });
  expect(rules.seats).toEqual(['germany', 'ussr', 'japan', 'usa', 'china', 'britain', 'italy', 'anzac', 'france']);
  expect(Object.values(position.treasury)).toEqual([30, 37, 26, 52, 12, 28, 17, 10, 10, 19]);
  expect(rules.readPosition({ base: 'empty' })).toMatchObject({ kamikaze: 6, mongolia: 'waiting', forfeited: [] });
  expect(opening).not.toHaveProperty('kamikaze');
});

test("a moderator's copy of the whole folder serves both boards, and a copy of Global's serves that alone", () => {
  const [whole, part] = [copyOf(), copyOf('global')];
  expect(loadRules('aa1940', {}, 'game', whole).seats).toHaveLength(6);
  expect(loadRules('aa1940', GLOBAL, 'game', whole).seats).toHaveLength(9);
  expect(loadRules('aa1940', GLOBAL, 'game', part).seats).toHaveLength(9);
  expect(() => loadRules('aa1940', {}, 'game', part)).toThrow('needs the option "board: global"');
});
