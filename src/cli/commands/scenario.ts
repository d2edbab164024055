import { statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { distinct, isRecord } from '../../base/collections.ts';
import type { Language } from '../../base/phrase.ts';
import { seededDice, sha256 } from '../../dice/protocol.ts';
import { readDocument } from '../../files/documents.ts';
import { InputError } from '../../files/errors.ts';
import type { Rules, Scenario } from '../../kit/contract.ts';
import { checkDrawing, drawMaps } from '../../report/map/draw.ts';
import { findRuleSet, ruleSetIds, scenarioFor } from '../../rule-sets/registry.ts';
import { readScenario } from '../../rule-sets/scenarios.ts';
import { tryReading } from '../../wording/faults.ts';
import { gameOptions, type OptionFlags } from '../game-options.ts';
import { EXIT, print, printJson } from '../output.ts';
import { ownOverrides, plainVoice } from '../own-rule-sets.ts';
import { writePicture } from './archive.ts';

interface Flags extends OptionFlags {
  readonly rules?: string;
  readonly out: string;
  readonly language?: Language;
  readonly json?: boolean;
}

export async function checkScenario(path: string, flags: Flags): Promise<void> {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const files = isFolder ? readScenario(path, {}) : { [parse(path).name]: readDocument(path) };
  const rulesId = findRuleSet(flags.rules ?? likeliestRuleSet(files, path), '--rules').id;
  const own = scenarioFor(rulesId);
  const known = distinct([...Object.keys(own), 'drawing']);
  const strays = Object.keys(files).filter((name) => !known.includes(name));
  const scenario = { ...own, ...files };
  const { rules, faults } = load(rulesId, scenario, gameOptions(rulesId, flags), flags.language);
  faults.push(...strays.map((name) => `${name}: ${rulesId} reads no file of this name, only ${known.join(', ')}`));

  const warnings = rules ? checkDrawing(rules, scenario) : [];
  const stem = join(flags.out, parse(path).name);
  const maps = rules ? await drawOpening(rules, scenario, stem, flags.language) : [];
  if (faults.length > 0) process.exitCode = EXIT.refused;
  if (flags.json) {
    printJson({ rules: rulesId, ok: faults.length === 0, faults, warnings, maps });
    return;
  }
  print(`${path}, as a scenario for ${rulesId}: ${faults.length === 0 ? 'no faults' : `${faults.length} to mend`}.`);
  for (const line of faults) print(`  fault: ${line}`);
  for (const line of warnings) print(`  drawing: ${line}`);
  for (const file of maps) print(`  map: ${file}`);
}

function load(
  rulesId: string,
  scenario: Scenario,
  options: unknown,
  language: Language = 'en',
): { rules?: Rules; faults: string[] } {
  const read = (): Rules => {
    const rules = findRuleSet(rulesId).load(scenario, options);
    rules.start(seededDice(sha256('check')));
    return rules;
  };
  const result = tryReading(read, { language, overrides: ownOverrides() });
  return result.ok ? { rules: result.value, faults: [] } : { faults: result.error };
}

/** The rule set whose own files share the most keys, two levels deep, with these. */
function likeliestRuleSet(files: Scenario, path: string): string {
  const keysOf = (value: unknown, prefix: string, depth: number): string[] => {
    const fields = Array.isArray(value) ? value[0] : value;
    if (depth === 0 || !isRecord(fields)) return [];
    const under = (key: string): string[] => keysOf(fields[key], `${prefix}.${key}`, depth - 1);
    return Object.keys(fields).flatMap((key) => [`${prefix}.${key}`, ...under(key)]);
  };
  const given = new Set(keysOf(files, '', 3));
  const sharedWith = (id: string): number => keysOf(scenarioFor(id), '', 3).filter((key) => given.has(key)).length;
  const scores = ruleSetIds().map((id) => ({ id, shared: sharedWith(id) }));
  const [best, second] = scores.sort((a, b) => b.shared - a.shared);
  if (!best || best.shared === (second?.shared ?? 0))
    throw new InputError(`${path}: say which rule set this is for, with --rules`);
  return best.id;
}

async function drawOpening(rules: Rules, scenario: Scenario, stem: string, language?: Language): Promise<string[]> {
  const { position } = rules.start(seededDice(sha256('check')));
  const state = rules.mapState(rules.view(position, rules.seats));
  const voice = plainVoice(rules, language);
  const pictures = drawMaps({ rules, scenario, state, moves: [], battles: [], voice, all: true });
  return Promise.all(pictures.map((picture) => writePicture(`${stem}-${picture.id}.png`, picture, 'png')));
}
