import { z } from 'zod';
import { describeIssue } from '../../files/documents.ts';
import { InputError, messageOf } from '../../files/errors.ts';
import { isDamage, isPassingFault } from '../../store/sqlite.ts';

/** What is stored of one game can't be read. The other games are none the worse. */
export class GameDamaged extends InputError {
  constructor(id: string, part: 'position' | 'data', error: unknown) {
    super(`The game ${id} can't be opened, since its stored ${part} can't be read: ${reasonOf(error)}`);
  }
}

/** A fault of the disk or of the whole database is not the game's. */
export function readStored<T>(id: string, part: 'position' | 'data', read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError || isPassingFault(error) || isDamage(error)) throw error;
    throw new GameDamaged(id, part, error);
  }
}

function reasonOf(error: unknown): string {
  // The parser's own message quotes the text, which holds the game's secrets.
  if (error instanceof SyntaxError) return 'it is not JSON';
  const [issue] = error instanceof z.core.$ZodError ? error.issues : [];
  return issue ? describeIssue(issue) : messageOf(error);
}
