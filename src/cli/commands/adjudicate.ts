import { ScriptError } from '../../dice/scripted.ts';
import { InputError } from '../../files/errors.ts';
import { adjudicate, type Ruling } from '../../harness/cases.ts';
import type { Rules } from '../../kit/contract.ts';
import { type LoadedCase, readCases } from '../../rule-sets/load.ts';
import { validating } from '../../wording/faults.ts';
import type { Voice } from '../../wording/voice.ts';
import { EXIT, print, printJson } from '../output.ts';
import { plainVoice } from '../own-rule-sets.ts';

export function runCases(files: readonly string[], options: { readonly json?: boolean }): void {
  const cases = files.flatMap(readCases);
  let missed = 0;
  for (const loaded of cases) {
    const ruling = rule(loaded);
    const voice = plainVoice(loaded.rules);
    if (options.json) printJson(asJson(loaded.trial.name, ruling, voice));
    else print(asText(loaded, ruling, voice));
    if (ruling.mismatches.length > 0) missed += 1;
  }
  if (!options.json && cases.length > 1) print(`${cases.length} cases, ${missed} missed`);
  if (missed > 0) process.exitCode = EXIT.refused;
}

function rule({ trial, rules, source }: LoadedCase): Ruling {
  try {
    return validating(source, () => adjudicate(rules, trial), { ...plainVoice(rules).settings, under: ['position'] });
  } catch (error) {
    if (error instanceof ScriptError) throw new InputError(`${source}: dice: ${error.message}`);
    throw error;
  }
}

function asJson(name: string, { refused, rolls, position, mismatches }: Ruling, voice: Voice): object {
  const worded = refused.map(({ seat, line = null, reason, rules }) => ({
    seat,
    line,
    message: voice.say(reason),
    rules,
  }));
  return { name, refused: worded, rolls, position, mismatches };
}

/** A case that meets its `expect` takes one line. A what-if, or a miss, gets the whole story. */
function asText({ trial, rules }: LoadedCase, ruling: Ruling, voice: Voice): string {
  if (trial.expect && ruling.mismatches.length === 0) return `ok      ${trial.name}`;
  const refusals = ruling.refused.map(
    ({ seat, line, reason }) => `refused: ${seat}${line ? `, line ${line}` : ''}: ${voice.say(reason)}`,
  );
  const details = [...story(rules, ruling, voice), ...refusals, ...ruling.mismatches];
  return [`${trial.expect ? 'MISSED ' : 'played '} ${trial.name}`, ...details].join('\n        ');
}

function story(rules: Rules, ruling: Ruling, voice: Voice): string[] {
  const lines: string[] = [];
  for (const { before, resolution } of ruling.steps) {
    const { chronicle, notes, logs } = rules.account(before, resolution, rules.seats);
    lines.push(...chronicle.map((item) => voice.say(item.text)), ...notes.map((note) => voice.say(note)));
    for (const log of logs) {
      lines.push(voice.say(log.title));
      for (const { text, dice = [], rules: cited = [] } of log.lines) {
        const citation = cited.length > 0 ? [`[${cited.join(', ')}]`] : [];
        const faces = dice.map((die) => `${die.face}${die.hit ? '*' : ''}`);
        lines.push([' ', voice.say(text), ...faces, ...citation].join(' '));
      }
    }
  }
  return lines;
}
