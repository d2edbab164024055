/** Who may use the desk and the post office: a browser that has shown the secret, on a page of our own. */

import { timingSafeEqual } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { sha256 } from '../dice/protocol.ts';
import type { WebConfig } from '../referee/game/config.ts';
import type { Keyring } from '../referee/game/keyring.ts';
import { PageFault } from './respond.ts';

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];
const COOKIE_SECONDS = 30 * 24 * 60 * 60;

/** With a final slash. */
export function addressOf({ url, host, port }: WebConfig): string {
  if (url) return url.endsWith('/') ? url : `${url}/`;
  if (host === '0.0.0.0' || host === '::') return `http://127.0.0.1:${port}/`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

export function entranceLink(keyring: Keyring, web: WebConfig, area: 'desk' | 'post'): string {
  return `${addressOf(web)}${area}/enter?secret=${secretOf(keyring)}`;
}

function secretOf(keyring: Keyring): string {
  return keyring.sign('web', 'link');
}

function isSame(given: string | undefined, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given ?? '')), Buffer.from(sha256(expected)));
}

export class Guard {
  private readonly address: URL;
  private readonly pass: string;
  /** Browsers keep one jar for all ports of a machine, so each home has a name of its own. */
  private readonly cookieName: string;

  constructor(
    private readonly keyring: Keyring,
    web: WebConfig,
  ) {
    this.address = new URL(addressOf(web));
    this.pass = keyring.sign('web', 'cookie');
    this.cookieName = `referee-${keyring.sign('web', 'name').slice(0, 8)}`;
  }

  /** The Host check stops a name that is pointed at this machine, and the Origin check a form on another site. */
  readonly checkSource: MiddlewareHandler = (context, next) => {
    const { host, hostname } = new URL(context.req.url);
    if (![...LOOPBACK_NAMES, this.address.hostname].includes(hostname)) throw new PageFault(403, 'wrong-host');
    const origin = context.req.header('origin');
    const onlyReads = ['GET', 'HEAD'].includes(context.req.method);
    const isOurs = origin === undefined ? onlyReads : [`http://${host}`, this.address.origin].includes(origin);
    if (!isOurs) throw new PageFault(403, 'wrong-origin');
    return next();
  };

  readonly requirePass: MiddlewareHandler = (context, next) => {
    if (!isSame(getCookie(context, this.cookieName), this.pass)) throw new PageFault(403, 'needs-secret');
    return next();
  };

  /** Exchanges the link's secret for a cookie. It is Lax, since a Strict one is lost when the link is clicked in a mail. */
  admit(context: Context): void {
    if (!isSame(context.req.query('secret'), secretOf(this.keyring))) throw new PageFault(403, 'needs-secret');
    setCookie(context, this.cookieName, this.pass, {
      httpOnly: true,
      sameSite: 'Lax',
      secure: this.address.protocol === 'https:',
      maxAge: COOKIE_SECONDS,
    });
  }
}
