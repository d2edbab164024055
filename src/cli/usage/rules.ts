import type { Command } from 'commander';
import { homeOf, languageOption, wholeNumber } from '../arguments.ts';

/** Commands that need only the rules: no database and no mail. */
export function addRulesCommands(program: Command): void {
  program
    .command('scenario')
    .description("work with a moderator's own scenario")
    .command('check')
    .description('name each fault in a scenario, and draw its map')
    .argument('<path>', "a folder of scenario files, or one file, in place of the rule set's own")
    .option('--rules <id>', 'the rule set (default: the one that the files fit best)')
    .option('--out <dir>', 'where to write the maps', '.')
    .addOption(languageOption())
    .option('--json', 'print JSON')
    .action(async (path, options, command) => {
      await loadOwnRuleSets(command);
      await (await import('../commands/scenario.ts')).checkScenario(path, options);
    });

  program
    .command('adjudicate')
    .description('run cases: a position, orders and scripted dice')
    .argument('<file...>', 'YAML case files')
    .option('--json', 'print one JSON object a case')
    .action(async (files, options, command) => {
      await loadOwnRuleSets(command);
      (await import('../commands/adjudicate.ts')).runCases(files, options);
    });

  program
    .command('simulate')
    .description('let bots play whole games through the order parser')
    .requiredOption('--rules <id>', 'the rule set')
    .option('--games <n>', 'how many games', wholeNumber(1), 1)
    .option('--seed <text>', 'the same seed plays the same games', '1')
    .option('--rounds <n>', 'stop a game after this many rounds', wholeNumber(1), 50)
    .option('--scenario <dir>', "a folder whose files replace the rule set's own scenario files")
    .option('--json', 'print JSON')
    .action(async (options, command) => {
      await loadOwnRuleSets(command);
      (await import('../commands/simulate.ts')).runSimulation(options);
    });

  program
    .command('odds')
    .description("work out a battle's chances")
    .requiredOption('--rules <id>', 'the rule set')
    .requiredOption('--attack <units>', 'such as "10 inf, 2 art"')
    .requiredOption('--defend <units>', 'such as "6 inf"')
    .option('--conditions <words>', "the setting, in the words of the game's order page", '')
    .option('--json', 'print JSON')
    .action(async (options, command) => {
      await loadOwnRuleSets(command);
      (await import('../commands/odds.ts')).showOdds(options);
    });
}

async function loadOwnRuleSets(command: Command): Promise<void> {
  await (await import('../own-rule-sets.ts')).loadOwnRuleSets(homeOf(command));
}
