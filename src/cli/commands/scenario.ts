import { join, parse } from 'node:path';
import { z } from 'zod';
import { distinct, isRecord, rankedBy } from '../../base/collections.ts';
import type { Language } from '../../base/phrase.ts';
import { seededDice, sha256 } from '../../dice/protocol.ts';
import { readDocument } from '../../files/documents.ts';
import { InputError } from '../../files/errors.ts';
import type { Rules, Scenario } from '../../kit/contract.ts';
import { checkDrawing, drawMaps } from '../../report/map/draw.ts';
import { findRuleSet, ruleSetIds, scenarioFor } from '../../rule-sets/registry.ts';
import { isFolder, readScenario } from '../../rule-sets/scenarios.ts';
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

/** The scenario as one game would have it. */
interface Trial {
  /** Where it is not the rule set's default. */
  readonly variant?: string;
  readonly scenario: Scenario;
  readonly rules?: Rules;
  readonly faults: readonly string[];
}

export async function checkScenario(path: string, flags: Flags): Promise<void> {
  const rulesId = findRuleSet(flags.rules ?? likeliestRuleSet(filesAt(path), path), '--rules').id;
  const trials = trialsOf(path, rulesId, flags);
  const [faults, warnings, maps]: [string[], string[], string[]] = [[], [], []];
  for (const { variant, scenario, rules, faults: own } of trials) {
    const suffix = trials.length > 1 ? variant : undefined;
    const marked = (line: string): string => (suffix ? `${suffix}: ${line}` : line);
    faults.push(...own.map(marked));
    if (!rules) continue;
    warnings.push(...checkDrawing(rules, scenario).map(marked));
    const stem = join(flags.out, parse(path).name) + (suffix ? `-${suffix}` : '');
    maps.push(...(await drawOpening(rules, scenario, stem, flags.language)));
  }
  if (faults.length > 0) process.exitCode = EXIT.refused;
  if (flags.json) {
    printJson({ rules: rulesId, ok: faults.length === 0, faults, warnings, maps });
    return;
  }
  const games = trials.map(({ variant }) => (variant ? `${rulesId} (${variant})` : rulesId)).join(' and ');
  print(`${path}, as a scenario for ${games}: ${faults.length === 0 ? 'no faults' : `${faults.length} to mend`}.`);
  for (const line of faults) print(`  fault: ${line}`);
  for (const line of warnings) print(`  drawing: ${line}`);
  for (const file of maps) print(`  map: ${file}`);
}

function filesAt(path: string, variant?: string): Scenario {
  return isFolder(path) ? readScenario(path, {}, variant) : { [parse(path).name]: readDocument(path) };
}

/** Unless an option names the variant: the default and each that has a subfolder, or else the one that fits best. */
function trialsOf(path: string, rulesId: string, flags: Flags): Trial[] {
  const options = gameOptions(rulesId, flags);
  const { variantOption: key, options: schema } = findRuleSet(rulesId);
  if (!key) return [trial(path, rulesId, options, flags)];
  const usual = schema.parse({})[key];
  const trialOf = (variant: unknown): Trial =>
    trial(path, rulesId, { ...options, [key]: variant }, flags, variant === usual ? undefined : String(variant));
  if (flags.option?.some((given) => given.split('=')[0]?.trim() === key)) return [trialOf(options[key])];
  const others = (z.toJSONSchema(schema.shape[key]).enum ?? []).filter((variant) => variant !== usual);
  const present = others.filter((variant) => isFolder(path) && isFolder(join(path, String(variant))));
  if (present.length > 0) return [usual, ...present].map(trialOf);
  const files = filesAt(path);
  const likeness = (variant: unknown): number => -difference(files, scenarioFor(rulesId, { [key]: variant }));
  return [trialOf(rankedBy([usual, ...others], likeness)[0])];
}

/** How many keys and names stand in these files or in the scenario's own of the same names, but not in both. */
function difference(files: Scenario, own: Scenario): number {
  const stringsOf = (scenario: Scenario): Set<string> =>
    new Set(JSON.stringify(Object.keys(files).map((name) => scenario[name])).match(/"[^"]*"/g));
  const [given, shipped] = [stringsOf(files), stringsOf(own)];
  const shared = [...given].filter((text) => shipped.has(text)).length;
  return given.size + shipped.size - 2 * shared;
}

function trial(path: string, rulesId: string, options: Record<string, unknown>, flags: Flags, variant?: string): Trial {
  const [own, files] = [scenarioFor(rulesId, options), filesAt(path, variant)];
  const known = distinct([...Object.keys(own), 'drawing']);
  const strays = Object.keys(files).filter((name) => !known.includes(name));
  const scenario = { ...own, ...files };
  const { rules, faults } = load(rulesId, scenario, options, flags.language);
  faults.push(...strays.map((name) => `${name}: ${rulesId} reads no file of this name, only ${known.join(', ')}`));
  return { variant, scenario, rules, faults };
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
