/** The one source of access tokens for IMAP and SMTP alike, so that a rotated refresh token is never thrown away. */

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { z } from 'zod';
import { writeDurably } from '../../files/durable.ts';
import { codeOf, messageOf } from '../../files/errors.ts';
import { type OauthClient, requestTokens, TokenFault } from './endpoint.ts';

const keptTokens = z.object({ refreshToken: z.string().min(1), accessToken: z.string(), expiresAt: z.number() });
type KeptTokens = z.output<typeof keptTokens>;

/** A token this near its end could die during the login. */
const MARGIN_MS = 120_000;

export function tokenFile(home: string): string {
  return join(home, 'oauth-token.json');
}

export function keepTokens(home: string, tokens: KeptTokens): Promise<void> {
  return writeDurably(tokenFile(home), `${JSON.stringify(tokens, undefined, 2)}\n`);
}

export class Refresher {
  private pending?: Promise<string>;
  /** Tokens that the disk would not take, and the refresh token that the file still holds in their place. */
  private unsaved?: { tokens: KeptTokens; replacing: string };
  /** The server is not asked twice about a token that it refused. */
  private refused?: { refreshToken: string; fault: TokenFault };

  constructor(
    private readonly client: OauthClient,
    private readonly home: string,
    private readonly log: Logger,
  ) {}

  /** `renew` says that a mail server has just refused the last one. */
  accessToken(renew: boolean): Promise<string> {
    this.pending ??= this.obtain(renew).finally(() => {
      this.pending = undefined;
    });
    return this.pending;
  }

  private async obtain(renew: boolean): Promise<string> {
    // The file is read each time, since `referee oauth` or another process may have replaced it.
    const onDisk = await this.readTokens();
    const tokens = this.unsaved?.replacing === onDisk.refreshToken ? this.unsaved.tokens : onDisk;
    const fresh = !renew && tokens.expiresAt - MARGIN_MS > Date.now();
    const newest = fresh ? tokens : await this.refresh(tokens.refreshToken, onDisk);
    if (newest !== onDisk) await this.save(newest, onDisk.refreshToken);
    return newest.accessToken;
  }

  private async refresh(refreshToken: string, onDisk: KeptTokens): Promise<KeptTokens> {
    if (this.refused?.refreshToken === refreshToken) throw this.refused.fault;
    try {
      const tokens = await requestTokens(this.client, { grant_type: 'refresh_token', refresh_token: refreshToken });
      return { ...tokens, refreshToken: tokens.refreshToken ?? refreshToken };
    } catch (fault) {
      if (!(fault instanceof TokenFault && fault.needsHost)) throw fault;
      const now = await this.readTokens();
      // Another process used the token up a moment ago, and has kept its successor.
      if (now.refreshToken !== onDisk.refreshToken) return now;
      this.refused = { refreshToken, fault };
      throw fault;
    }
  }

  private async save(tokens: KeptTokens, replacing: string): Promise<void> {
    try {
      await keepTokens(this.home, tokens);
      this.unsaved = undefined;
    } catch (error) {
      this.unsaved = { tokens, replacing };
      this.log.error({ reason: messageOf(error) }, "can't store the new OAuth token; it is held in memory meanwhile");
    }
  }

  private async readTokens(): Promise<KeptTokens> {
    const file = tokenFile(this.home);
    try {
      return keptTokens.parse(JSON.parse(await readFile(file, 'utf8')));
    } catch (error) {
      // A JSON error would quote the file.
      const state = codeOf(error) === 'ENOENT' ? 'is missing' : `can't be read (${codeOf(error) ?? 'it is damaged'})`;
      throw new TokenFault(`${file} ${state}. Run \`referee oauth\` to sign in.`, true);
    }
  }
}
