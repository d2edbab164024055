/** What it takes to be let in to a mail server. */

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import type { Logger } from 'pino';
import { messageOf } from '../../files/errors.ts';
import { oauthClientOf } from '../oauth/endpoint.ts';
import { Refresher } from '../oauth/refresher.ts';
import { MailboxFault } from '../post.ts';
import { type MailSettings, type Server, serverFor } from '../settings.ts';

export interface Access {
  readonly server: Server;
  readonly home: string;
  /** Set where the login is by OAuth. */
  readonly tokens?: Refresher;
  /** How long the server may stay silent before it counts as dead. */
  readonly patienceMs: number;
}

/** The file that the `ca` key names can't be used. */
export class CaFault extends MailboxFault {}

const PATIENCE_MS = 30_000;

/** Each is undefined where a folder stands in for the server. */
export function accessFor(settings: MailSettings, home: string, log: Logger): { imap?: Access; smtp?: Access } {
  const client = oauthClientOf(settings);
  const refresher = client && new Refresher(client, home, log);
  const to = (server: Server | undefined): Access | undefined =>
    server && { server, home, tokens: server.password === undefined ? refresher : undefined, patienceMs: PATIENCE_MS };
  return { imap: to(serverFor(settings, 'imap')), smtp: to(serverFor(settings, 'smtp')) };
}

export function tlsOptions({ server, home }: Access): ConnectionOptions {
  if (server.ca === undefined) return {};
  let ca: string;
  try {
    ca = readFileSync(resolve(home, server.ca), 'utf8');
  } catch (error) {
    throw new CaFault(`the ca file can't be read: ${messageOf(error)}`, true);
  }
  if (!ca.includes('CERTIFICATE-----')) throw new CaFault(`the ca file ${server.ca} holds no PEM certificate`, true);
  return { ca };
}

/** A server's words on one line, fit for a log: servers echo what they were sent. */
export function withoutSecrets(text: string, ...secrets: readonly (string | undefined)[]): string {
  let safe = text;
  for (const secret of secrets) safe = secret ? safe.replaceAll(secret, '…') : safe;
  return safe.replace(/\s+/g, ' ').trim().slice(0, 500);
}
