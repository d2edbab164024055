import { referee } from '../../test/support/command.ts';

/** The wall time of the built command, from its start to its exit, in milliseconds. */
export async function timeCommand(home: string, args: readonly string[]): Promise<number> {
  const start = performance.now();
  const { status, stdout, stderr } = await referee(home, args);
  if (status !== 0) throw new Error(`referee ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return performance.now() - start;
}
