import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shipped } from '../src/files/package-root.ts';
import { sourceImports } from './support/imports.ts';

const read = (file) => JSON.parse(readFileSync(shipped(file), 'utf8'));

test('an install has at most 200 production packages, even with the builds for every platform', () => {
  const { '': _project, ...packages } = read('package-lock.json').packages;
  const production = Object.values(packages).filter(({ dev }) => !dev);
  expect(production.length).toBeGreaterThan(Object.keys(read('package.json').dependencies).length);
  expect(production.length).toBeLessThanOrEqual(200);
});

test("the source imports no package that only development installs, but for what the browser's bundle takes in", () => {
  const development = Object.keys(read('package.json').devDependencies);
  const libraries = sourceImports().flatMap(({ from, library }) =>
    from.startsWith('browser/') ? [] : (library ?? []),
  );
  expect(libraries).toContain('zod');
  expect(libraries.filter((library) => development.includes(library))).toEqual([]);
});
