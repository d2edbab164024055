import { type Command, InvalidArgumentError } from 'commander';
import { gameOption, homeOf, languageOption, type Work, wholeNumber } from '../arguments.ts';

/** Commands that need only the rules: no database and no mail. */
export function addRulesCommands(program: Command): void {
  program
    .command('verify')
    .description("check a game's public record, with no database: the chain, every die, and a replay of the orders")
    .argument('<file>', 'the audit, as JSON or as its HTML page')
    .option('--head <hash>', 'the ledger head from any report: history up to it must be unchanged', wholeHash)
    .option('--rule-set <module>', "a host's own rule set, to replay its game (this runs the module's code)")
    .option('--json', 'print JSON')
    .action(async (file, options) => (await import('../commands/verify.ts')).verifyFile(file, options));

  program
    .command('scenario')
    .description("work with a moderator's own scenario")
    .command('check')
    .description('name each fault in a scenario, and draw its map')
    .argument('<path>', "a folder of scenario files, or one file, in place of the rule set's own")
    .option('--rules <id>', 'the rule set (default: the one that the files fit best)')
    .addOption(gameOption())
    .option('--out <dir>', 'where to write the maps', '.')
    .addOption(languageOption())
    .option('--json', 'print JSON')
    .action(withOwnRules(async () => (await import('../commands/scenario.ts')).checkScenario));

  program
    .command('adjudicate')
    .description('run cases: a position, orders and scripted dice')
    .argument('<file...>', 'YAML case files')
    .option('--json', 'print one JSON object a case')
    .action(withOwnRules(async () => (await import('../commands/adjudicate.ts')).runCases));

  program
    .command('simulate')
    .description('let bots play whole games through the order parser')
    .requiredOption('--rules <id>', 'the rule set')
    .addOption(gameOption())
    .option('--games <n>', 'how many games', wholeNumber(1), 1)
    .option('--seed <text>', 'the same seed plays the same games', '1')
    .option('--rounds <n>', 'stop a game after this many rounds', wholeNumber(1), 50)
    .option('--scenario <dir>', "a folder whose files replace the rule set's own scenario files")
    .option('--json', 'print JSON')
    .action(withOwnRules(async () => (await import('../commands/simulate.ts')).runSimulation));

  program
    .command('odds')
    .description("work out a battle's chances")
    .requiredOption('--rules <id>', 'the rule set')
    .addOption(gameOption())
    .requiredOption('--attack <units>', 'such as "10 inf, 2 art"')
    .requiredOption('--defend <units>', 'such as "6 inf"')
    .option('--conditions <words>', "the setting, in the words of the game's order page", '')
    .option('--json', 'print JSON')
    .action(withOwnRules(async () => (await import('../commands/odds.ts')).showOdds));
}

function withOwnRules<Args extends unknown[]>(load: () => Promise<Work<Args>>): Work<Args> {
  return async function (this: Command, ...args: Args): Promise<void> {
    await (await import('../own-rule-sets.ts')).loadOwnRuleSets(homeOf(this));
    await (await load())(...args);
  };
}

function wholeHash(text: string): string {
  // A mail client may have broken the line.
  const hash = text.replace(/\s/g, '').toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(hash)) {
    throw new InvalidArgumentError("Give all 64 characters of the hash, as a report's text prints it.");
  }
  return hash;
}
