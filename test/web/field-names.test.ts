/** The editor and the audit show a field by its name. One that has none would be English in every language. */

import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/base/phrase.ts';
import { seededDice, sha256 } from '../../src/dice/protocol.ts';
import { BUILT_IN_RULE_SETS } from '../../src/games/index.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { fieldsOfPosition } from '../../src/web/desk/editor/shapes.ts';
import { FieldWords } from '../../src/wording/fields.ts';
import { Voice } from '../../src/wording/voice.ts';

/** The path to each key, and each fixed value, that a position may ever hold. */
function* pathsOfShape(shape, path) {
  for (const id of shape.ids ?? []) yield [...path, id];
  if (shape.item ?? shape.entry) yield* pathsOfShape(shape.item ?? shape.entry, path);
  for (const [key, field] of Object.entries(shape.fields ?? {}).filter(([each]) => each !== 'standing')) {
    yield [...path, key];
    yield* pathsOfShape(field, [...path, key]);
  }
}

/** The same for the ids that the schema leaves to the rules. */
function* pathsOfValue(value, path) {
  if (typeof value === 'string' && !path.includes('name')) yield [...path, value];
  if (typeof value !== 'object' || value === null) return;
  for (const [key, member] of Object.entries(value).filter(([each]) => each !== 'standing')) {
    if (!Array.isArray(value)) yield [...path, key];
    yield* pathsOfValue(member, [...path, key]);
  }
}

test.each(BUILT_IN_RULE_SETS.map(({ id }) => id))('every field of %s has a name', (id) => {
  const rules = loadRules(id, id === 'aa1940' ? { board: 'global' } : {});
  const { position } = rules.start(seededDice(sha256('opening')));
  const words = new FieldWords(rules.names);
  const paths = [...pathsOfShape({ fields: fieldsOfPosition(rules, position) }, []), ...pathsOfValue(position, [])];
  const unnamed = [
    ...paths.filter((path) => typeof words.path(path).at(-1) === 'string').map((path) => path.join('.')),
    ...Object.keys(rules.names).filter((kind) => typeof words.kind(kind) === 'string'),
  ];
  expect(paths.length).toBeGreaterThan(200);
  expect(unnamed).toEqual([]);
});

test('a word is named by the field that it stands in', () => {
  const changes = [
    { path: ['cp', 'deck'], from: [], to: [] },
    { path: ['combat', 'pieces'], from: null, to: [{ deck: 1 }] },
    { path: ['action', 'combat', 'attack', 'effects'], from: [], to: ['no trench'] },
  ];
  const said = LANGUAGES.map((language) =>
    new Voice({ language }).say(changes.map((each) => new FieldWords().change(each))),
  );
  expect(said).toEqual([
    expect.stringMatching(/deck: was.*number of its carrier \(1\).*the trench is ignored/),
    expect.stringMatching(/колода: было.*номер авианосца \(1\).*окоп не учитывается/),
    expect.stringMatching(/덱.*항공모함 번호/),
  ]);
});
