/**
 * Work that hangs or kills the process is not tried for ever. An attempt is counted before it starts, by an empty file
 * that is removed when it ends. A file outlives a transaction that is undone, and costs no commit.
 */

import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createContext, Script } from 'node:vm';
import { HOUR, SECOND } from '../files/durations.ts';
import { codeOf, messageOf } from '../files/errors.ts';
import { isPassingFault } from './sqlite.ts';

/** Where something else has lately been killing the process, two deaths in a row prove little. */
const TRIES = { usually: 2, amidKills: 5 };
/** Touched when work that was cut short has gone through, which shows that it was not to blame. */
const KILLED_FROM_OUTSIDE = 'killed-from-outside';

/** The work is at fault, and not the disk or the database. */
export class WorkFailed extends Error {}

/** It never came to an end, so there is no use in trying it again unasked. */
export class WorkAbandoned extends WorkFailed {}

interface Attempt {
  readonly file: string;
  /** The files of earlier attempts that never ended. */
  readonly deaths: readonly string[];
}

export class Attempts {
  /** The file of the asynchronous attempt that is under way. */
  private inHand: string | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /** `longest` is in milliseconds. */
  constructor(
    private readonly folder: string,
    private readonly longest: number,
  ) {}

  /** Work that hangs is cut off, with none of its `catch` blocks run: undo the whole transaction after a throw. */
  run<T>(name: string, work: () => T): T {
    const { inHand } = this;
    const attempt = this.begin(name);
    // The other attempt stands still meanwhile, so a death now is not its doing.
    if (inHand) rmSync(inHand, { force: true });
    try {
      const result = within(this.longest, work);
      this.acquit(attempt);
      return result;
    } catch (error) {
      throw blamed(error);
    } finally {
      end(attempt);
      if (inHand) writeFileSync(inHand, '');
    }
  }

  /** One at a time, so that a death is counted against one piece of work. */
  runAsync<T>(name: string, work: () => Promise<T>): Promise<T> {
    const turn = this.queue.then(async () => {
      const attempt = this.begin(name);
      this.inHand = attempt.file;
      try {
        const result = await work();
        this.acquit(attempt);
        return result;
      } catch (error) {
        throw blamed(error);
      } finally {
        this.inHand = undefined;
        end(attempt);
      }
    });
    this.queue = turn.catch(() => {});
    return turn;
  }

  private begin(name: string): Attempt {
    if (!existsSync(this.folder)) mkdirSync(this.folder, { recursive: true });
    const file = join(this.folder, [name, process.pid, randomUUID()].join('.'));
    const attempt = { file, deaths: this.deathsOf(name) };
    const { length } = attempt.deaths;
    if (length >= TRIES.usually && length >= this.allowedTries()) {
      end(attempt);
      throw new WorkAbandoned(`it was tried ${length} times, and each time the referee hung or died`);
    }
    writeFileSync(file, '');
    return attempt;
  }

  private acquit({ deaths }: Attempt): void {
    if (deaths.length > 0) writeFileSync(join(this.folder, KILLED_FROM_OUTSIDE), '');
  }

  /** An attempt that another process is still making is no death. */
  private deathsOf(name: string): string[] {
    return readdirSync(this.folder).flatMap((entry) => {
      const [work, pid] = entry.split('.');
      if (work !== name) return [];
      const file = join(this.folder, entry);
      return isAnotherProcess(Number(pid)) && ageOf(file) < this.longest ? [] : file;
    });
  }

  private allowedTries(): number {
    const sign = join(this.folder, KILLED_FROM_OUTSIDE);
    return existsSync(sign) && ageOf(sign) < HOUR ? TRIES.amidKills : TRIES.usually;
  }
}

function end({ file, deaths }: Attempt): void {
  for (const each of [file, ...deaths]) rmSync(each, { force: true });
}

function blamed(error: unknown): unknown {
  if (isPassingFault(error) || error instanceof WorkFailed) return error;
  return new WorkFailed(messageOf(error), { cause: error });
}

function ageOf(file: string): number {
  return Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
}

function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

const CALL = new Script('work()');
const caller = createContext();

/** A script's timeout is Node's one way to stop synchronous code. */
function within<T>(milliseconds: number, work: () => T): T {
  caller.work = work;
  try {
    return CALL.runInContext(caller, { timeout: milliseconds, displayErrors: false });
  } catch (error) {
    // The error belongs to the script's context, so it is no `instanceof Error`.
    if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new WorkAbandoned(`it hung, and was cut off after ${milliseconds / SECOND} s`);
  } finally {
    caller.work = undefined;
  }
}
