import { simulate } from '../../harness/simulation.ts';
import { loadRules } from '../../rule-sets/load.ts';
import { gameOptions, type OptionFlags } from '../game-options.ts';
import { EXIT, print, printJson, showProgress } from '../output.ts';

interface SimulateOptions extends OptionFlags {
  readonly rules: string;
  readonly games: number;
  readonly seed: string;
  readonly rounds: number;
  readonly scenario?: string;
  readonly json?: boolean;
}

export function runSimulation(options: SimulateOptions): void {
  const rules = loadRules(options.rules, gameOptions(options.rules, options), 'simulate', options.scenario);
  const tally = simulate(rules, options, ({ games }) => showProgress(`${games} of ${options.games} games`));
  showProgress('');
  if (tally.refused > 0) process.exitCode = EXIT.refused;
  if (options.json) {
    printJson(tally);
    return;
  }
  print(`${tally.finished} of ${tally.games} games ended within ${options.rounds} rounds.`);
  print(`${tally.resolutions} resolutions, ${tally.refused} orders refused.`);
  for (const [winner, wins] of Object.entries(tally.wins)) print(`${winner}: ${wins}`);
}
