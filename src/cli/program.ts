/** Every command's words and flags. Each action imports its own module, so that `--help` loads none of them. */

import { Command } from 'commander';
import { VERSION } from '../files/package-root.ts';
import { addGameCommands } from './usage/games.ts';
import { addHostCommands, addUpkeepCommands } from './usage/host.ts';
import { addResultsCommand } from './usage/results.ts';
import { addRulesCommands } from './usage/rules.ts';

export function buildProgram(): Command {
  const program = new Command('referee')
    .description('A play-by-email turn referee with dice that anyone can check.')
    .version(VERSION)
    .option('--home <dir>', 'the folder with referee.yaml and the database (default: $REFEREE_HOME, or here)')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('(add --help for the usage)')
    .exitOverride();
  addHostCommands(program);
  addGameCommands(program);
  addResultsCommand(program);
  addRulesCommands(program);
  addUpkeepCommands(program);
  return program;
}
