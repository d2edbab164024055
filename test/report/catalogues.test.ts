import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import Handlebars from 'handlebars';
import { describe, expect, test } from 'vitest';
import { shipped } from '../../src/files/package-root.ts';
import { catalogue } from '../../src/wording/catalogue.ts';

const names = readdirSync(shipped('templates', 'messages', 'en')).map((file) => parse(file).name);

describe.each(names)('the catalogue %s', (name) => {
  test.each(['ru', 'ko'])('has the English keys in %s, and every message compiles', (language) => {
    expect([...catalogue(language, name).keys()].sort()).toEqual([...catalogue('en', name).keys()].sort());
    for (const message of [...catalogue(language, name).values(), ...catalogue('en', name).values()].flat()) {
      expect(() => Handlebars.parse(message), message).not.toThrow();
    }
  });
});

test('every code that the source spells out has a message', () => {
  const files = readdirSync(shipped('src'), { recursive: true }).filter((file) => file.endsWith('.ts'));
  const source = files.map((file) => readFileSync(join(shipped('src'), file), 'utf8')).join('\n');
  const codes = [...source.matchAll(/'([a-z0-9-]+)\.([a-z0-9.-]+)'/g)].filter(([, name]) => names.includes(name));
  const isFileName = (key) => /^(yaml|json|sqlite|key|lock|mark|eml|html|csv|txt|png|svg|xlsx|hbs|js)$/.test(key);
  const missing = codes.filter(([, name, key]) => !isFileName(key) && !catalogue('en', name).has(key));
  expect(codes.length).toBeGreaterThan(10);
  expect(missing.map(([code]) => code)).toEqual([]);
});
