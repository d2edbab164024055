/** The shape that docs/architecture.md describes. A new game needs no change here. */

import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { shipped } from '../src/files/package-root.ts';
import { loadRules } from '../src/rule-sets/load.ts';
import { cyclesIn, sourceImports } from './support/imports.ts';

/** In each of these folders, an entry imports only those after it. */
const LAYERS = {
  '': 'cli daemon web referee store mail report ledger rule-sets wording files harness browser games kit dice base',
  'referee/': 'channels commands play notify game',
};
const GAME_LAYERS = ['index.ts', 'bot', 'reports', 'odds', 'orders', 'rules', 'position', 'world'];
/** Where a reader who knows one game looks in another. */
const GAME_FILES = {
  world: 'scenario options faults world',
  position: 'position faults read situation',
  rules: 'order events due resolve',
  orders: 'vocabulary verbs/index read check',
  odds: 'question forecast',
  reports: 'account chronicle logs sheets primer',
  bot: 'bot',
};

const imports = sourceImports();
const games = readdirSync(shipped('config', 'scenarios'));
const shown = ({ from, to, library }) => `${from} → ${to ?? library}`;

function upwardImports(folder, layers) {
  const layerOf = (path) => (path?.startsWith(folder) ? layers.indexOf(path.slice(folder.length).split('/')[0]) : -1);
  return imports.filter(({ from, to }) => layerOf(to) >= 0 && layerOf(to) < layerOf(from)).map(shown);
}

test('a cycle is found between files, and between folders whose files have none', () => {
  const links = (...pairs) => pairs.map(([from, to]) => ({ from, to }));
  expect(cyclesIn(links(['a/x.ts', 'a/y.ts'], ['a/y.ts', 'a/x.ts']))).toHaveLength(1);
  expect(cyclesIn(links(['a/x.ts', 'b/x.ts'], ['b/y.ts', 'a/y.ts']))).toEqual([['a/x.ts → b/x.ts', 'b/y.ts → a/y.ts']]);
  expect(cyclesIn(links(['a/x.ts', 'b/x.ts'], ['a/y.ts', 'b/x.ts']))).toEqual([]);
  expect(imports.length).toBeGreaterThan(1000);
});

test.each(LAYERS[''].split(' '))('%s/ is in no cycle of files or folders', (folder) => {
  expect(cyclesIn(imports).filter((cycle) => cycle.some((link) => link.startsWith(`${folder}/`)))).toEqual([]);
});

test.each(Object.entries(LAYERS))('src/%s holds its layers, and they import one way', (folder, layers) => {
  const entries = readdirSync(shipped('src', folder)).filter((entry) => `${folder}${entry}` !== 'index.ts');
  expect(entries.sort()).toEqual(layers.split(' ').sort());
  expect(upwardImports(folder, layers.split(' '))).toEqual([]);
});

test("a command sees nothing of mail's own types", () => {
  const inner = imports.filter(({ from }) => /^referee\/(commands|play|notify)\//.test(from));
  expect(inner.filter(({ to }) => to?.startsWith('mail/')).map(shown)).toEqual([]);
});

describe.each(games)('the game %s', (game) => {
  const folder = `games/${game}/`;

  test('has the same entries as the others, and they import one way', () => {
    expect(readdirSync(shipped('src', folder)).sort()).toEqual(GAME_LAYERS.toSorted());
    expect(upwardImports(folder, GAME_LAYERS)).toEqual([]);
  });

  test('has the files that every game has, and one for each verb', () => {
    const verbs = loadRules(game).verbs.map((verb) => `orders/verbs/${verb}`);
    const usual = Object.entries(GAME_FILES).flatMap(([entry, files]) =>
      files.split(' ').map((file) => `${entry}/${file}`),
    );
    expect([...usual, ...verbs].filter((file) => !existsSync(shipped('src', folder, `${file}.ts`)))).toEqual([]);
  });

  test('imports only the kit, and what its family of games shares', () => {
    const isFamily = (path) => /^games\/[^/]+\/index\.ts$/.test(path) && !games.includes(path.split('/')[1]);
    const isAllowed = (to = '') => to.startsWith(folder) || to === 'kit/index.ts' || isFamily(to);
    expect(imports.filter(({ from, to }) => from.startsWith(folder) && !isAllowed(to)).map(shown)).toEqual([]);
  });

  test('is named by the list of games alone', () => {
    const outside = imports.filter(({ from, to }) => to?.startsWith(folder) && !from.startsWith(folder));
    expect(outside.map(shown)).toEqual([`games/index.ts → ${folder}index.ts`]);
  });
});
