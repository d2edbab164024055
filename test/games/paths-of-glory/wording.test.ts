import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { shipped } from '../../../src/files/package-root.ts';
import { adjudicate } from '../../../src/harness/cases.ts';
import { readCases } from '../../../src/rule-sets/load.ts';
import { shippedScenario } from '../../../src/rule-sets/scenarios.ts';
import { ID, worded } from './helpers.ts';

describe('the log explains a rule when it bites', () => {
  const cases = ['advance', 'loss-priority', 'retreat'].flatMap((file) =>
    readCases(shipped('test', 'games', ID, 'cases', `${file}.yaml`)),
  );
  test.each([
    ['Priority holds even when', 'L2', 'AUS Corps must take the first step'],
    ['The defending BEF Army', 'L3', 'binds only an attacker'],
    ['Units that already retreated add nothing', 'L7', 'no corps replaces it'],
    ['A win by 1', 'R1', 'retreat one space'],
    ['A win by 2', 'R1', 'retreat two spaces'],
    ['No retreat when no attacker', 'R1', 'No attacker is left at full strength'],
    ['A surrounded army', 'R6', 'out of the game for good'],
    ['A replacement corps that', 'R6', 'That corps had just replaced FR 5 Army'],
    ['A retreat through enemy ground', 'R5', 'Vinnitsa is only crossed'],
    ['No advance into an empty fort', 'V2', 'even after a win'],
    ['With the defenders wiped out', 'V3', 'The advance ends in Cambrai'],
    ['Only full-strength units advance', 'V1', 'so not (GE 3 Army)'],
  ])('%s…', (name, rule, words) => {
    const { rules, trial } = cases.find((each) => each.trial.name.startsWith(name));
    const [{ before, resolution }] = adjudicate(rules, trial).steps;
    const lines = rules.account(before, resolution, []).logs.flatMap((log) => log.lines);
    expect(worded(lines.filter((line) => line.rules?.includes(rule)).map((line) => line.text))).toContain(words);
  });
});

test('the card page has a row for each card, under the heading that its data calls for', () => {
  const sections = readFileSync(shipped('docs', 'games', ID, 'cards.md'), 'utf8').split('\n## ');
  const hasRow = (text, id) => new RegExp(`^\\|([^|\\n]*\\|)? (\`\\w+\`, )?\`${id}\`,? .`, 'm').test(text);
  const scenario = shippedScenario(ID);
  for (const { id, side, combat, reinforces, enters } of [...scenario.cards, ...scenario['optional-cards']]) {
    const event = reinforces || enters ? 'Reinforcements' : { ap: 'P.', cp: 'Z.' }[side];
    const section = sections.find((text) => text.startsWith(combat ? 'B.' : event));
    expect(hasRow(section, id), id).toBe(true);
  }
});
