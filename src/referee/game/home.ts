import { randomBytes } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DateTime } from 'luxon';
import { type Logger, pino } from 'pino';
import { millisecondsOf } from '../../files/durations.ts';
import { InputError, RefusedError } from '../../files/errors.ts';
import { loadHostRuleSets } from '../../rule-sets/host.ts';
import { loadingFaults } from '../../rule-sets/registry.ts';
import { Attempts } from '../../store/attempts.ts';
import { Store } from '../../store/store.ts';
import { fallBehind } from './behind.ts';
import { type Config, readConfig } from './config.ts';
import { KEY_FILE, Keyring } from './keyring.ts';
import { MARK_FILE, Mark } from './mark.ts';
import { trustedTime } from './trusted-time.ts';

export const DATABASE_FILE = 'referee.sqlite';

/** A home folder, opened: all that the referee works with. */
export interface Home {
  readonly folder: string;
  readonly config: Config;
  readonly store: Store;
  readonly keyring: Keyring;
  readonly attempts: Attempts;
  readonly log: Logger;
  /** Folders whose templates and messages win over the shipped ones. */
  readonly overrides: readonly string[];
  /** For tests: a message with no wording is a fault, and not a bare code in the mail. */
  readonly isStrict: boolean;
  /** Whether the database turned out, on this opening, to be a backup or an older copy. */
  readonly wasBehind: boolean;
  /** ISO 8601, in UTC. It is `machineTime`, unless that has jumped and is doubted. */
  now(): string;
  machineTime(): string;
  /** 32 random bytes, in hex. */
  newGameSecret(): string;
}

export interface HomeOptions {
  readonly now?: () => string;
  /** For tests, whose dice must fall the same each time. No command or setting reaches it. */
  readonly newGameSecret?: () => string;
  readonly isStrict?: boolean;
  /** Runs none of the host's own code, for work that opens no game. */
  readonly withoutRuleSets?: boolean;
  /** Default: warnings only, on standard error. */
  readonly log?: (config: Config) => Logger;
}

export class DatabaseMissing extends RefusedError {
  constructor(folder: string) {
    super(
      `${join(folder, DATABASE_FILE)} is missing or empty, though the home has its ${KEY_FILE}. Put the database back, or go back to a backup with "referee restore FILE". To start with no games, move the key away.`,
    );
  }
}

export async function openHome(path: string, options: HomeOptions = {}): Promise<Home> {
  const folder = resolve(path);
  const config = readConfig(folder);
  const { now: machineTime = clockFromEnvironment(), newGameSecret = randomSecret } = options;
  const overrides = await loadHostRuleSets(folder, options.withoutRuleSets ? [] : config.ruleSets);
  requireDatabase(folder);
  // Read before the database, which another process may be moving on.
  const mark = new Mark(join(folder, MARK_FILE));
  const store = await Store.open(join(folder, DATABASE_FILE));
  try {
    const keyring = openKeyring(folder, store);
    const log = options.log?.(config) ?? createLog(config.log === 'info' ? 'warn' : config.log);
    for (const fault of loadingFaults) log.error({ fault }, 'a rule set could not be loaded, and its games wait');
    const attempts = new Attempts(join(folder, 'attempts'), millisecondsOf(config.limits.longestWork));
    const sign = signOfBeingBehind(store, mark);
    const home = {
      folder,
      config,
      store,
      keyring,
      attempts,
      log,
      overrides,
      isStrict: options.isStrict ?? false,
      wasBehind: sign !== undefined,
      now: () => trustedTime(store.notes.get('clock'), machineTime()),
      machineTime,
      newGameSecret,
    };
    if (sign) fallBehind(home, { sign, serial: mark.serial });
    mark.follow(store, log);
    return home;
  } catch (error) {
    store.close();
    throw error;
  }
}

/** A key is made only after its database, so one without it is no new home. */
export function requireDatabase(folder: string): void {
  const hasKey = existsSync(join(folder, KEY_FILE));
  if (hasKey && !statSync(join(folder, DATABASE_FILE), { throwIfNoEntry: false })?.size)
    throw new DatabaseMissing(folder);
}

function signOfBeingBehind(store: Store, mark: Mark): string | undefined {
  if (store.notes.get('isBackup')) return 'it is a backup';
  return mark.serial > store.outbox.lastSerial() ? `it is older than ${MARK_FILE}` : undefined;
}

/** One JSON object a line. A log that can't be written, as on a full disk, must not stop the referee. */
export function createLog(level: Config['log']): Logger {
  process.stderr.on('error', () => {});
  const formatters = { level: (label: string) => ({ level: label }) };
  return pino({ level, base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters }, process.stderr);
}

function randomSecret(): string {
  return randomBytes(32).toString('hex');
}

function clockFromEnvironment(): () => string {
  const fixed = process.env.REFEREE_NOW;
  if (!fixed) return () => new Date().toISOString();
  const time = DateTime.fromISO(fixed, { zone: 'utc' });
  if (!time.isValid)
    throw new InputError(`REFEREE_NOW: "${fixed}" is not an ISO 8601 time, such as 2027-01-05T21:00:00Z`);
  const instant = time.toJSDate().toISOString();
  return () => instant;
}

function openKeyring(folder: string, store: Store): Keyring {
  const file = join(folder, KEY_FILE);
  const expected = store.notes.get('keyCheck') ?? store.transaction(() => firstKeyCheck(folder, store));
  const cure = 'Put back the key that belongs to it, or run "referee new-key" to mail everyone a new password.';
  if (!existsSync(file)) throw new RefusedError(`${file} is missing, and the database needs it. ${cure}`);
  const keyring = Keyring.read(file);
  if (expected !== keyring.check) throw new RefusedError(`${file} is not this database's key. ${cure}`);
  return keyring;
}

/** Under the write lock, since another process may be setting the home up too. */
function firstKeyCheck(folder: string, { notes }: Store): string {
  const settled = notes.get('keyCheck');
  if (settled) return settled;
  if (existsSync(join(folder, KEY_FILE))) throw new DatabaseMissing(folder);
  const { check } = Keyring.create(join(folder, KEY_FILE));
  notes.set('keyCheck', check);
  return check;
}
