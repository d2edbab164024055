/** The links that open the private pages. */

import type { WebConfig } from './config.ts';
import type { Keyring } from './keyring.ts';

/** With a final slash. */
export function siteAddress({ url, host, port }: WebConfig): string {
  if (url) return url.endsWith('/') ? url : `${url}/`;
  if (host === '0.0.0.0' || host === '::') return `http://127.0.0.1:${port}/`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** With no `moderator` it is the host's, and opens everything. */
export function entranceLink(keyring: Keyring, web: WebConfig, area: 'desk' | 'post', moderator?: string): string {
  const query = new URLSearchParams({ ...(moderator && { moderator }), secret: secretOf(keyring, 'link', moderator) });
  return `${siteAddress(web)}${area}/enter?${query}`;
}

export function secretOf(keyring: Keyring, carrier: 'link' | 'cookie', moderator: string | undefined): string {
  return moderator === undefined ? keyring.sign('host', carrier) : keyring.sign('desk', carrier, moderator);
}
