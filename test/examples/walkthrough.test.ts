import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shipped } from '../../src/files/package-root.ts';
import { Voice } from '../../src/wording/voice.ts';
import { FORD, ford, fordScenario } from '../support/ford.ts';

const page = readFileSync(shipped('docs', 'rule-sets.md'), 'utf8');
const blocks = (language) =>
  [...page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, code]) => code);

test('docs/rule-sets.md quotes the example as it is', () => {
  const flat = (code) => code.replace(/\s+/g, ' ').trim();
  const source = flat(readFileSync(FORD.module, 'utf8'));
  expect(blocks('js').length).toBeGreaterThan(5);
  expect(blocks('js').filter((code) => !source.includes(flat(code)))).toEqual([]);
  expect(readFileSync(join(FORD.templates, 'messages', 'en', 'ford.yaml'), 'utf8')).toContain(blocks('yaml').at(-1));
});

test('its order lines are read as it says', () => {
  const rules = ford.load(fordScenario, {});
  const voice = new Voice({ language: 'en', names: rules.names, overrides: [FORD.templates] });
  const table = page.split('\n\n').find((part) => part.startsWith('| The line'));
  const rows = [...table.matchAll(/^\| `(.+)` +\| (.+?) +\|$/gm)];
  expect(rows).toHaveLength(5);
  for (const [, line, meaning] of rows) {
    const { order, fault } = rules.readLine(line);
    expect(voice.say(fault ?? rules.restate(order))).toBe(meaning);
  }
});
