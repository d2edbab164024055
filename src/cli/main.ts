import { CommanderError } from 'commander';
import { codeOf, InputError, messageOf, RefusedError } from '../files/errors.ts';
import { isDamage, isPassingFault } from '../store/sqlite.ts';
import { EXIT, warn } from './output.ts';
import { buildProgram } from './program.ts';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

try {
  await buildProgram().parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}

function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  if (error instanceof InputError || error instanceof RefusedError) {
    warn(error.message);
    return error instanceof InputError ? EXIT.usage : EXIT.refused;
  }
  if (isPassingFault(error)) {
    warn(`${messageOf(error)}. Nothing is lost. Free some disk space, or let the other process finish, and try again.`);
    return EXIT.tryLater;
  }
  if (isDamage(error)) {
    warn(`The database is damaged (${messageOf(error)}). Go back to a backup with "referee restore".`);
    return EXIT.refused;
  }
  if (!(error instanceof Error && 'path' in error && codeOf(error))) throw error;
  warn(`${error.message}. Check that the path is right, and that this user may use it.`);
  return EXIT.usage;
}
