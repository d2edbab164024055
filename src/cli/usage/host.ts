import type { Command } from 'commander';
import { gameOption, homeOf, inHome, languageOption, wholeNumber } from '../arguments.ts';

/** Commands that set up a home and move its mail. */
export function addHostCommands(program: Command): void {
  const post = (): Promise<typeof import('../commands/post.ts')> => import('../commands/post.ts');
  program
    .command('init')
    .description('write a commented referee.yaml; in a terminal, ask for the mailbox and check it')
    .option('--yes', 'ask nothing, and use folders for the mail')
    .action(async (options, command) => (await import('../commands/init.ts')).init(homeOf(command), options));
  program
    .command('practice')
    .description('play against bots in a browser, with no mail account (the home defaults to ./practice)')
    .option('--rules <id>', 'start a new game of this rule set, in place of the sample game')
    .option('--seat <seat>', 'your seat in that game (default: the first)')
    .addOption(gameOption())
    .option('--once', 'play the sample turn, and exit')
    .action(async (options, command) => {
      const isHomeGiven = command.optsWithGlobals().home || process.env.REFEREE_HOME;
      await (await import('../commands/practice.ts')).practise(isHomeGiven ? homeOf(command) : 'practice', options);
    });
  program
    .command('serve')
    .description('run the daemon until it is stopped, with the pages if referee.yaml has a web section')
    .action(async (_, command) => (await import('../commands/serve.ts')).serve(homeOf(command)));
  program
    .command('desk')
    .description("print a secret link to the moderator's desk")
    .argument('[address]', "a moderator, whose link opens only their own games (default: the host's, which opens all)")
    .action(inHome(async () => (await import('../commands/desk-link.ts')).printDeskLink));
  program
    .command('site')
    .description("write the public games' pages as static files, for any web host")
    .requiredOption('--out <dir>', 'the folder to write them in')
    .addOption(languageOption())
    .action(inHome(async () => (await import('../commands/site.ts')).writeSite));
  program
    .command('deliver')
    .description('take raw mail from files or standard input, and send what is owed')
    .argument('[file...]', 'one mail a file')
    .action(async (files, _, command) => (await post()).deliver(homeOf(command), files));
  program
    .command('tick')
    .description('one pass of inbox, deadlines and outbox, for cron')
    .action(inHome(async () => (await post()).tickOnce));
}

/** Commands for when something is wrong, or might be. */
export function addUpkeepCommands(program: Command): void {
  const queues = (): Promise<typeof import('../commands/queues.ts')> => import('../commands/queues.ts');
  const upkeep = (): Promise<typeof import('../commands/upkeep.ts')> => import('../commands/upkeep.ts');
  const outbox = program.command('outbox').description('show and retry mail that has not gone out');
  outbox
    .command('list', { isDefault: true })
    .description('show it')
    .option('--json', 'print JSON')
    .action(inHome(async () => (await queues()).listOutbox));
  outbox
    .command('retry')
    .description('try it again now, and lift a pause')
    .argument('[number]', 'only this mail', wholeNumber(1))
    .action(inHome(async () => (await queues()).retryOutbox));
  outbox
    .command('drop')
    .description('give one mail up')
    .argument('<number>', 'the mail', wholeNumber(1))
    .action(inHome(async () => (await queues()).dropMail));

  const inbox = program.command('inbox').description('show mail that was ignored or set aside, and retry the latter');
  inbox
    .command('list', { isDefault: true })
    .description('show it')
    .option('--json', 'print JSON')
    .action(inHome(async () => (await queues()).listSetAside));
  inbox
    .command('retry')
    .description('handle one again, or start a stopped game')
    .argument('<id>', "the mail's number, or the game")
    .action(inHome(async () => (await queues()).retryInbox));
  inbox
    .command('drop')
    .description('give one up')
    .argument('<number>', 'the mail', wholeNumber(1))
    .action(inHome(async () => (await queues()).dropSetAside));

  program
    .command('doctor')
    .description('check the config, the database and the mailbox, and name the cure for each failure')
    .option('--json', 'print JSON')
    .action(async (options, command) => (await import('../commands/doctor.ts')).doctor(homeOf(command), options));
  program
    .command('oauth')
    .description('sign in to the mail provider, and store the first OAuth token')
    .option('--port <n>', 'the loopback port that the browser comes back to', wholeNumber(1))
    .action(async (options, command) => (await upkeep()).signIn(homeOf(command), options));
  program
    .command('backup')
    .description('copy the database, even while the daemon runs')
    .argument('[file]', 'where to write it (default: backups/ in the home)')
    .action(async (file, _, command) => (await upkeep()).backUp(homeOf(command), file));
  program
    .command('restore')
    .description('go back to a backup; each game is paused and its players are told')
    .argument('<file>', 'the backup')
    .action(async (file, _, command) => (await upkeep()).restoreFrom(homeOf(command), file));
  program
    .command('new-key')
    .description('replace a lost or leaked referee.key, and mail everyone a new password')
    .action(async (_, command) => (await upkeep()).newKey(homeOf(command)));
}
