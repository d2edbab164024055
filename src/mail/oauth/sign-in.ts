/** The first sign-in: an authorization code, bound to this process by PKCE (RFC 7636, RFC 8252). */

import { createHash, randomBytes } from 'node:crypto';
import { type OauthClient, requestTokens, TokenFault, tenantAdvice } from './endpoint.ts';
import { keepTokens } from './refresher.ts';

export class SignIn {
  private readonly state = randomBytes(16).toString('base64url');
  private readonly verifier = randomBytes(32).toString('base64url');
  private readonly redirectUri: string;

  constructor(
    private readonly client: OauthClient,
    port: number,
  ) {
    this.redirectUri = `http://${client.redirectHost}:${port}`;
  }

  /** The page on which the mailbox's owner agrees. */
  consentUrl(address: string): string {
    const url = new URL(this.client.authUrl);
    const parameters = {
      ...this.client.authParameters,
      response_type: 'code',
      client_id: this.client.id,
      redirect_uri: this.redirectUri,
      scope: this.client.scope,
      login_hint: address,
      state: this.state,
      code_challenge: createHash('sha256').update(this.verifier).digest('base64url'),
      code_challenge_method: 'S256',
    };
    for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
    return url.href;
  }

  /** The query of the address to which the browser was sent back, if it answers this sign-in and no other. */
  answerIn(address: string): URLSearchParams | undefined {
    const query = new URLSearchParams(/\?([^#\s]*)/.exec(address)?.[1]);
    return query.get('state') === this.state ? query : undefined;
  }

  async finish(answer: URLSearchParams, home: string): Promise<void> {
    const code = answer.get('code');
    if (!code) {
      const reason = answer.get('error_description') ?? answer.get('error') ?? 'no code came back';
      const advice = tenantAdvice(reason) ?? 'Run `referee oauth` again, and agree.';
      throw new TokenFault(`access was not granted (${reason}). ${advice}`, true);
    }
    const { refreshToken, ...access } = await requestTokens(this.client, {
      grant_type: 'authorization_code',
      code,
      redirect_uri: this.redirectUri,
      code_verifier: this.verifier,
    });
    if (!refreshToken) {
      const advice = 'Check that oauth.scope asks for offline access.';
      throw new TokenFault(`the OAuth server gave no refresh token. ${advice}`, true);
    }
    await keepTokens(home, { ...access, refreshToken });
  }
}
