import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shipped } from '../../../src/files/package-root.ts';
import { adjudicate } from '../../../src/harness/cases.ts';
import { readCases } from '../../../src/rule-sets/load.ts';
import { describeCases, describeContract } from '../../support/rule-sets.ts';
import { ID } from './helpers.ts';

describeCases(ID);
describeContract(ID, { rounds: 2, options: { ask: true } });

test('a case that is refused is refused under a rule that it cites', () => {
  const files = readdirSync(shipped('test', 'games', ID, 'cases'), { recursive: true }).filter((file) =>
    file.endsWith('.yaml'),
  );
  const cases = files.flatMap((file) => readCases(shipped('test', 'games', ID, 'cases', file)));
  const astray = cases
    .filter(({ trial }) => trial.expect.refused)
    .flatMap(({ rules, trial }) => {
      const unexpected = adjudicate(rules, trial).refused.flatMap(({ rules: cited = [] }) => {
        const others = cited.filter((rule) => !trial.cites.includes(rule));
        // Where a card has changed an activation, its refusal cites A8 as well as the card's own rule.
        return cited.length > others.length ? others.filter((rule) => rule !== 'A8') : others;
      });
      return unexpected.length > 0 ? [`${trial.name}: ${unexpected}`] : [];
    });
  expect(astray).toEqual([]);
});
