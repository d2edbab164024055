import { type Command, Option } from 'commander';
import { inHome, languageOption } from '../arguments.ts';

export function addResultsCommand(program: Command): void {
  program
    .command('results')
    .description('list the finished games, private ones too, with the standings of each rule set')
    .addOption(new Option('--format <format>', 'the form').choices(['text', 'json', 'csv']).default('text'))
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .addOption(new Option('--csv', 'the same as --format csv').implies({ format: 'csv' }))
    .option('--standings', 'only the standings')
    .option('--rules <id>', 'only this rule set')
    .option('--public', 'only the public games, as the page has them')
    .addOption(languageOption())
    .action(inHome(async () => (await import('../commands/results.ts')).printResults));
}
