import { type Command, Option } from 'commander';
import { AUCTION_KINDS } from '../../kit/auction-terms.ts';
import { gameOption, homeOf, inHome, languageOption, wholeNumber } from '../arguments.ts';

const REPORT_FORMATS = ['text', 'html', 'bbcode', 'markdown'];
const MOD_HELP = `
Commands:
  who                       who has submitted, the deadline, open disputes
  show                      the position, less standing orders
  turns                     the latest turns, and the rollback that voids each
  dispute NUMBER [case]     a dispute's orders, dice and rules, or the case that replays it
  order SEAT "LINE"...      give a seat's orders
  force | hold | release    resolve the turn now; keep it from resolving; let it, or reviewed reports, go
  pause | resume            stop and start the clock
  extend 2d | extend to "2027-01-05 21:00"
  set SETTING VALUE         change a setting of the game file
  edit "PATH = VALUE"...    change the position: "treasury.france += 5"
  rollback [to N]           void the last turn, or every turn after N
  rule NUMBER "TEXT"        rule on a dispute
  chronicle | event "TEXT"  add to the report under review
  amend NUMBER "TEXT"       correct an added text, until the release
  retract NUMBER            take one out
  announce "TEXT"           write to everyone, on record
  replace SEAT ADDRESS|bot|open
  address SEAT ADDRESS | observer add|remove ADDRESS | handover ADDRESS
  drop NUMBER|ADDRESS       give up mail that is stuck
  end [WINNERS]             end the game, and reveal its secret`;

export function addGameCommands(program: Command): void {
  const game = program.command('game').description('create games and look at them');
  game
    .command('new')
    .description('write a commented game file to fill in')
    .argument('[file]', 'where to write it (default: standard output)')
    .requiredOption('--rules <id>', 'the rule set')
    .addOption(gameOption())
    .option('--players <n>', 'how many people play', wholeNumber(1), 2)
    .option('--id <id>', "the game's name", 'alpha')
    .addOption(new Option('--auction <kind>', 'let the two players bid for the sides').choices(AUCTION_KINDS))
    .action(async (file, options, command) =>
      (await import('../commands/game-new.ts')).writeGameFile(homeOf(command), file, options),
    );
  game
    .command('create')
    .description('start a game from a game file, and mail each player')
    .argument('<file>', 'the game file')
    .option('--json', 'print the game as JSON')
    .action(inHome(async () => (await import('../commands/game-create.ts')).create));
  game
    .command('list')
    .description('list the games')
    .option('--json', 'print JSON')
    .action(inHome(async () => (await import('../commands/game-show.ts')).list));
  game
    .command('show')
    .description('show how a game stands; the JSON holds the whole position, secrets and all')
    .argument('<id>', 'the game')
    .option('--json', 'print JSON')
    .action(inHome(async () => (await import('../commands/game-show.ts')).show));

  program
    .command('mod')
    .description('do what a moderator can also say by mail')
    .argument('<id>', 'the game')
    .argument('<command...>', 'see below')
    .option('--reason <text>', 'why; every act needs one, and everyone is told it')
    .option('--yes', 'go ahead with an act that is asked about, such as a very long extension')
    .option('--preview', 'show what would happen, and change nothing')
    .option('--json', 'print JSON')
    .addHelpText('after', MOD_HELP)
    .action(inHome(async () => (await import('../commands/mod.ts')).runMod));

  addRecordCommands(program);
}

function addRecordCommands(program: Command): void {
  const archive = (): Promise<typeof import('../commands/archive.ts')> => import('../commands/archive.ts');
  program
    .command('report')
    .description("print a turn's report")
    .argument('<id>', 'the game')
    .option('--turn <n>', 'the turn (default: the latest)', wholeNumber(0))
    .option('--seat <seat>', "that seat's private report (default: the public one)")
    .addOption(new Option('--format <format>', 'the form').choices(REPORT_FORMATS).default('text'))
    .addOption(languageOption())
    .option('--out <file>', 'write it to this file, with its maps beside it')
    .action(inHome(async () => (await archive()).printReport));
  program
    .command('map')
    .description("draw a game's maps, and print the files' names")
    .argument('<id>', 'the game')
    .option('--turn <n>', 'as it stood after this turn (default: now)', wholeNumber(0))
    .option('--seat <seat>', 'as this seat sees it (default: as the public does)')
    .option('--view <id>', 'only this view')
    .addOption(new Option('--format <format>', "default: by --out's ending, or png").choices(['png', 'svg']))
    .addOption(languageOption())
    .option('--out <path>', 'a .png or .svg file for one view, "-" for standard output, or a folder for all', '.')
    .action(inHome(async () => (await archive()).writeMaps));
  program
    .command('audit')
    .description("print a game's public record")
    .argument('<id>', 'the game')
    .addOption(new Option('--format <format>', 'the form').choices(['json', 'csv', 'html']).default('json'))
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .option('--turn <n>', 'only this turn', wholeNumber(0))
    .option('--nation <id>', "only this nation's dice")
    .option('--kind <kind>', 'only dice of this kind')
    .addOption(languageOption())
    .action(inHome(async () => (await import('../commands/audit.ts')).printAudit));
}
