import { CommanderError } from 'commander';
import { codeOf, InputError, RefusedError } from '../files/errors.ts';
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
  if (!(error instanceof InputError || error instanceof RefusedError)) throw error;
  warn(error.message);
  return error instanceof InputError ? EXIT.usage : EXIT.refused;
}
