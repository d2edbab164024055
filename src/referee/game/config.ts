import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { isRecord } from '../../base/collections.ts';
import { parseAs, readDocument } from '../../files/documents.ts';
import { durationSchema } from '../../files/durations.ts';
import { InputError } from '../../files/errors.ts';
import { switchSchema } from '../../files/fields.ts';
import { mailSettingsShape, refineMailSettings } from '../../mail/settings.ts';
import { hostRuleSetsSchema } from '../../rule-sets/host.ts';

export const CONFIG_FILE = 'referee.yaml';

const count = z.coerce.number().int().positive();
const webAddress = z.url({ protocol: /^https?$/ });

export const webSchema = z.strictObject({
  port: count.max(65_535).default(8420),
  host: z.string().min(1).default('127.0.0.1'),
  /** The address by which people reach the pages, where a proxy or a name stands in front. */
  url: webAddress.optional(),
});

export type WebConfig = z.output<typeof webSchema>;

const configSchema = z
  .strictObject({
    ...mailSettingsShape,
    maps: switchSchema.default(true),
    limits: z
      .strictObject({
        mailsAnHour: count.default(200),
        sentADay: count.optional(),
        /** One mail or deadline that takes longer has hung. */
        longestWork: durationSchema.default('30s'),
      })
      .prefault({}),
    /** The first wait after a failure. Each later one is twice as long. */
    retry: durationSchema.default('30s'),
    /** How often the daemon reads the mailbox unprompted. */
    poll: durationSchema.default('1m'),
    retention: durationSchema.default('90d'),
    beacon: z
      .strictObject({ urls: z.array(webAddress).min(1).optional(), lead: durationSchema.default('3m') })
      .prefault({}),
    /** How the host is told that the post is stuck. */
    alert: z.strictObject({ command: z.string().min(1).optional(), webhook: webAddress.optional() }).prefault({}),
    web: webSchema.optional(),
    ruleSets: hostRuleSetsSchema,
    log: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  })
  .superRefine(refineMailSettings);

export type Config = z.output<typeof configSchema>;

export function readConfig(home: string): Config {
  const file = join(home, CONFIG_FILE);
  const cure = 'Run "referee init" there, or name the right folder with --home.';
  if (!existsSync(file)) throw new InputError(`${file}: there is no such file. ${cure}`);
  return parseAs(configSchema, withEnvironment(readDocument(file), file, []), file);
}

/** Fills each `${NAME}` after the YAML is read, so that no value can change the file's shape. */
function withEnvironment(value: unknown, file: string, path: readonly string[]): unknown {
  if (Array.isArray(value)) return value.map((item, index) => withEnvironment(item, file, [...path, String(index)]));
  if (isRecord(value)) {
    const given = Object.entries(value).filter(([, item]) => item !== null);
    return Object.fromEntries(given.map(([key, item]) => [key, withEnvironment(item, file, [...path, key])]));
  }
  if (typeof value !== 'string') return value;
  return value.replace(/\$\{(\w+)\}/g, (_, name: string) => {
    const found = process.env[name];
    if (found === undefined)
      throw new InputError(`${file}: ${path.join('.')}: the environment variable ${name} is not set`);
    return found;
  });
}
