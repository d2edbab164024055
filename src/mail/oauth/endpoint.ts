/** The provider's OAuth server: where it is, and how a grant is traded there for tokens (RFC 6749). */

import { z } from 'zod';
import { messageOf } from '../../files/errors.ts';
import { MailboxFault } from '../post.ts';
import type { OauthPreset } from '../providers.ts';
import { withoutSecrets } from '../refusals.ts';
import { type MailSettings, providerOf } from '../settings.ts';

export interface OauthClient extends OauthPreset {
  readonly id: string;
  readonly secret?: string;
}

export interface Tokens {
  readonly accessToken: string;
  /** In milliseconds since 1970. */
  readonly expiresAt: number;
  /** Missing where the server keeps the old one good. */
  readonly refreshToken?: string;
}

/** A fault of the OAuth server or the token file. Its message holds no token, and names the cure if there is one. */
export class TokenFault extends MailboxFault {}

const TIMEOUT_MS = 30_000;
const USUAL_LIFE_SECONDS = 3600;

const granted = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().min(1).optional(),
  expires_in: z.coerce.number().catch(USUAL_LIFE_SECONDS),
});
const refused = z.object({ error: z.string(), error_description: z.string().optional() });

export function oauthClientOf(settings: MailSettings): OauthClient | undefined {
  const { oauth } = settings;
  if (!oauth) return undefined;
  const preset = providerOf(settings)?.oauth;
  const inTenant = (url = ''): string => url.replace('{tenant}', encodeURIComponent(oauth.tenant ?? 'common'));
  return {
    id: oauth.client_id,
    secret: oauth.client_secret,
    authUrl: oauth.auth_url ?? inTenant(preset?.authUrl),
    tokenUrl: oauth.token_url ?? inTenant(preset?.tokenUrl),
    scope: oauth.scope ?? preset?.scope ?? '',
    redirectHost: preset?.redirectHost ?? '127.0.0.1',
    authParameters: preset?.authParameters ?? {},
  };
}

export async function requestTokens(client: OauthClient, grant: Readonly<Record<string, string>>): Promise<Tokens> {
  const form = new URLSearchParams({ ...grant, client_id: client.id });
  if (client.secret) form.set('client_secret', client.secret);
  const { status, reply } = await postForm(client.tokenUrl, form);
  const tokens = granted.safeParse(reply).data;
  if (status === 200 && tokens) {
    const expiresAt = Date.now() + tokens.expires_in * 1000;
    return { accessToken: tokens.access_token, refreshToken: tokens.refresh_token, expiresAt };
  }

  const refusal = refused.safeParse(reply).data;
  if (!refusal || status >= 500 || status === 429 || refusal.error === 'temporarily_unavailable') {
    throw new TokenFault(`the OAuth server gave no token (HTTP ${status})`, false);
  }
  const words = [refusal.error, refusal.error_description?.split(/[\r\n]/, 1)[0]].filter(Boolean).join(': ');
  const said = withoutSecrets(words, client.secret, grant.refresh_token, grant.code);
  const usual =
    refusal.error === 'invalid_grant'
      ? 'Run `referee oauth` to sign in again.'
      : 'Check oauth.client_id and oauth.client_secret, then run `referee oauth`.';
  throw new TokenFault(`the OAuth server refused (${said.slice(0, 300)}). ${tenantAdvice(said) ?? usual}`, true);
}

/** Microsoft's codes for an app whose "Supported account types" don't fit the tenant. */
export function tenantAdvice(refusal: string): string | undefined {
  if (!/AADSTS(?:50194|50020|90002|700016|9002331|9002346)\b/.test(refusal)) return undefined;
  return 'Set oauth.tenant to your directory\'s id, or to "consumers" for a personal account, then run `referee oauth`.';
}

async function postForm(url: string, form: URLSearchParams): Promise<{ status: number; reply: unknown }> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    // A redirect would carry the secrets to a host that nobody named.
    const response = await fetch(url, { method: 'POST', body: form, redirect: 'manual', signal });
    return { status: response.status, reply: await response.json().catch(() => undefined) };
  } catch (error) {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    throw new TokenFault(`the OAuth server ${new URL(url).host} can't be reached: ${messageOf(cause)}`, false);
  }
}
