import { InputError } from '../../files/errors.ts';
import type { OddsQuestion } from '../../kit/views.ts';
import { loadRules } from '../../rule-sets/load.ts';
import { gameOptions, type OptionFlags } from '../game-options.ts';
import { print, printJson } from '../output.ts';
import { plainVoice } from '../own-rule-sets.ts';

interface OddsOptions extends OddsQuestion, OptionFlags {
  readonly rules: string;
  readonly json?: boolean;
}

export function showOdds(options: OddsOptions): void {
  const rules = loadRules(options.rules, gameOptions(options.rules, options), 'odds');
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
