import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readDocuments } from '../../src/files/documents.ts';
import { shipped } from '../../src/files/package-root.ts';
import { adjudicate, caseSchema } from '../../src/harness/cases.ts';
import { botGame, simulate } from '../../src/harness/simulation.ts';
import { importRuleSet } from '../../src/rule-sets/host.ts';
import { FORD, ford, fordScenario } from '../support/ford.ts';
import { describeContract, wordEverything } from '../support/rule-sets.ts';

const rules = ford.load(fordScenario, {});

describeContract('ford', { rules, templates: [FORD.templates] });

test.each(readDocuments(shipped('examples', 'ford', 'cases.yaml')))('$name', (document) => {
  const { mismatches, refused, steps } = adjudicate(rules, caseSchema.parse(document));
  expect(mismatches).toEqual([]);
  const accounts = steps.map((step) => rules.account(step.before, step.resolution, []));
  wordEverything(rules, [refused, accounts], [FORD.templates]);
});

test('the example as it was released, written without defineGame, plays the very same games', async () => {
  const released = (await importRuleSet(shipped('test', 'fixtures', '0.1.0', 'ford.mjs'))).load(fordScenario, {});
  const played = (each, seed) =>
    [...botGame(each, seed)].map(({ resolution, rolls }) => [
      resolution,
      rolls,
      each.outcome(resolution.position)?.winners,
    ]);
  for (const seed of 'abcdefghij') expect(played(rules, seed)).toEqual(played(released, seed));
});

test('bots finish every game, and each army wins some', () => {
  const { finished, refused, wins } = simulate(rules, { games: 20, seed: '1', rounds: 50 });
  expect([finished, refused, Object.keys(wins).sort()]).toEqual([20, 0, ['north', 'south']]);
});

test.each([
  ['export const id = "a";', 'has no default export'],
  ['export default {', "can't be loaded"],
  ['export default ({ z }) => ({ id: "A b", revision: 1, options: z.object({}), load() {} });', 'id: use only a-z'],
  ['export default { id: "a", revision: 1, options: {}, load() {} };', 'options: give a zod object'],
])('a module that is no rule set is refused with the reason: %s', async (source, reason) => {
  const folder = mkdtempSync(join(tmpdir(), 'rule-set-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'game.mjs'), source);
  await expect(importRuleSet(join(folder, 'game.mjs'))).rejects.toThrow(reason);
});
