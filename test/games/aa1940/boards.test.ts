import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkScenario } from '../../../src/cli/commands/scenario.ts';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { shipped } from '../../../src/files/package-root.ts';
import { aa1940 } from '../../../src/games/aa1940/index.ts';
import { asLines, judgeLines } from '../../../src/kit/submission/judge.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { scenarioFor } from '../../../src/rule-sets/registry.ts';
import { faultsOf } from '../../support/faults.ts';
import { opening } from './support.ts';

const GLOBAL = { board: 'global' };

/** A moderator's folder, with these of the shipped files. */
function copyOf(...files) {
  const folder = mkdtempSync(join(tmpdir(), 'boards-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const file of files) cpSync(shipped('config', 'scenarios', 'aa1940', file), join(folder, file));
  return folder;
}

test("a game gets the files of its own board, and none of the other's", () => {
  const [europe, global] = [scenarioFor('aa1940', { board: 'europe' }), scenarioFor('aa1940', GLOBAL)];
  expect(Object.keys(global)).toEqual([...Object.keys(europe), 'traits']);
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

test("a moderator's folder may serve both boards, or Global alone", () => {
  const both = copyOf('powers.json', 'global/powers.json');
  expect(loadRules('aa1940', {}, 'game', both).seats).toHaveLength(6);
  expect(loadRules('aa1940', GLOBAL, 'game', both).seats).toHaveLength(9);
  expect(loadRules('aa1940', GLOBAL, 'game', join(both, 'global')).seats).toHaveLength(9);
});

test("G6, G16: a moderator's own powers.json keeps the rules that it doesn't mention", () => {
  const rules = loadRules('aa1940', GLOBAL, 'game', join(copyOf('global/powers.json'), 'global'));
  const start = rules.readPosition({ base: 'opening', turn: 'japan' });
  const { turn } = judgeLines(rules, start, 'japan', asLines(['declare war on anzac', 'declare war on usa']));
  expect(rules.resolve(start, { japan: turn }, scriptedDice([])).position).toMatchObject({
    wars: { japan: ['china', 'britain', 'anzac', 'usa'] },
    spaces: { 'central-united-states': { facilities: ['major-factory'] } },
  });
});

test('G2: the files of one board are refused with the option of the other', () => {
  expect(faultsOf(() => aa1940.load(scenarioFor('aa1940', GLOBAL), {}))).toContain('needs the option "board: global"');
  expect(faultsOf(() => aa1940.load(scenarioFor('aa1940'), GLOBAL))).toContain(
    'needs a map with spaces on the "pacific"',
  );
});

test('scenario check finds the board that a folder is for, and checks both where it has both', async () => {
  const faultsIn = async (folder, option) => {
    const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
    await checkScenario(folder, { rules: 'aa1940', out: folder, json: true, option });
    const [[printed]] = write.mock.calls;
    write.mockRestore();
    process.exitCode = undefined;
    return JSON.parse(printed).faults;
  };
  const folder = copyOf('objectives.json', 'global/objectives.json');
  for (const file of ['objectives.json', 'global/objectives.json'].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, 'utf8').replace('"sweden"', '"atlantis"'));
  }
  const fault = expect.stringMatching(/^objectives.*"atlantis"/);
  expect(await faultsIn(join(folder, 'objectives.json'))).toEqual([fault]);
  expect(await faultsIn(join(folder, 'global'))).toEqual([fault]);
  expect(await faultsIn(folder)).toEqual([fault, expect.stringMatching(/^global: objectives/)]);
  expect(await faultsIn(folder, ['board=global'])).toEqual([fault]);
});
