import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DateTime } from 'luxon';
import { type Logger, pino } from 'pino';
import { millisecondsOf } from '../../files/durations.ts';
import { InputError, RefusedError } from '../../files/errors.ts';
import { loadHostRuleSets } from '../../rule-sets/host.ts';
import { loadingFaults } from '../../rule-sets/registry.ts';
import { Attempts } from '../../store/attempts.ts';
import { Store } from '../../store/store.ts';
import { type Config, readConfig } from './config.ts';
import { KEY_FILE, Keyring } from './keyring.ts';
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

export async function openHome(path: string, options: HomeOptions = {}): Promise<Home> {
  const folder = resolve(path);
  const config = readConfig(folder);
  const { now: machineTime = clockFromEnvironment(), newGameSecret = randomSecret } = options;
  const overrides = await loadHostRuleSets(folder, options.withoutRuleSets ? [] : config.ruleSets);
  const store = await Store.open(join(folder, DATABASE_FILE));
  try {
    const keyring = openKeyring(folder, store);
    const log = options.log?.(config) ?? createLog(config.log === 'info' ? 'warn' : config.log);
    for (const fault of loadingFaults) log.error({ fault }, 'a rule set could not be loaded, and its games wait');
    const attempts = new Attempts(join(folder, 'attempts'), millisecondsOf(config.limits.longestWork));
    return {
      folder,
      config,
      store,
      keyring,
      attempts,
      log,
      overrides,
      isStrict: options.isStrict ?? false,
      now: () => trustedTime(store.notes.get('clock'), machineTime()),
      machineTime,
      newGameSecret,
    };
  } catch (error) {
    store.close();
    throw error;
  }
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
  const expected = store.notes.get('keyCheck');
  const cure = 'Put back the key that belongs to it, or run "referee new-key" to mail everyone a new password.';
  if (expected && !existsSync(file)) throw new RefusedError(`${file} is missing, and the database needs it. ${cure}`);
  const keyring = existsSync(file) ? Keyring.read(file) : Keyring.create(file);
  if (expected && expected !== keyring.check) throw new RefusedError(`${file} is not this database's key. ${cure}`);
  if (!expected) store.notes.set('keyCheck', keyring.check);
  return keyring;
}
