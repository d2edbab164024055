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
    throw new MailboxFault(`the ca file can't be read: ${messageOf(error)}`, true);
  }
  if (ca.includes('CERTIFICATE-----')) return { ca };
  throw new MailboxFault(`the ca file ${server.ca} holds no PEM certificate`, true);
}
