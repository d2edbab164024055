import { InputError } from '../../files/errors.ts';
import type { OddsQuestion } from '../../kit/views.ts';
import { loadRules } from '../../rule-sets/load.ts';
import { print, printJson } from '../output.ts';
import { plainVoice } from '../own-rule-sets.ts';

export function showOdds(options: OddsQuestion & { readonly rules: string; readonly json?: boolean }): void {
  const rules = loadRules(options.rules, {}, 'odds');
  const result = rules.odds(options);
  if (!result.ok) throw new InputError(plainVoice(rules).say(result.error));
  const odds = result.value;
  if (options.json) {
    printJson(odds);
    return;
  }
  print(`The attacker wins     ${percent(odds.win)}`);
  print(`The defender holds    ${percent(odds.hold)}`);
  print(`Both are destroyed    ${percent(odds.mutual)}`);
  print(`Both remain           ${percent(odds.undecided)}`);
  print(`Expected losses: attacker ${odds.attackerLosses.toFixed(2)}, defender ${odds.defenderLosses.toFixed(2)}`);
  print(
    odds.sampled ? `Sampled over ${odds.sampled.trials} battles: ±${percent(odds.sampled.margin).trim()}.` : 'Exact.',
  );
}

function percent(chance: number): string {
  return `${(chance * 100).toFixed(2)}%`.padStart(7);
}
