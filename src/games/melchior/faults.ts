import type { Fault } from '../../kit/faults.ts';

export type Path = Fault['path'];

/** Gathers all that is wrong with a scenario or a position, so that a moderator can mend it in one go. */
export class Faults {
  readonly found: Fault[] = [];

  require(holds: boolean, path: Path, message: string): boolean {
    if (!holds) this.found.push({ path, message });
    return holds;
  }

  /** Requires each id that is given to be one of `known`, which are things of the sort `what`. */
  known(ids: readonly (string | undefined)[], known: readonly string[], what: string, path: Path): boolean {
    const unknown = ids.filter((id) => id !== undefined && !known.includes(id));
    for (const id of unknown) this.found.push({ path, message: `unknown ${what} "${id}"` });
    return unknown.length === 0;
  }
}
