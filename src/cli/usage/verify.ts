import { type Command, InvalidArgumentError } from 'commander';

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description("check a game's public record, with no database: the chain, every die, and a replay of the orders")
    .argument('<file>', 'the audit, as JSON or as its HTML page')
    .option('--head <hash>', 'the ledger head from any report: history up to it must be unchanged', wholeHash)
    .option('--rule-set <module>', "a host's own rule set, to replay its game (this runs the module's code)")
    .option('--json', 'print JSON')
    .action(async (file, options) => (await import('../commands/verify.ts')).verifyFile(file, options));
}

function wholeHash(text: string): string {
  // A mail client may have broken the line.
  const hash = text.replace(/\s/g, '').toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(hash)) {
    throw new InvalidArgumentError("Give all 64 characters of the hash, as a report's text prints it.");
  }
  return hash;
}
