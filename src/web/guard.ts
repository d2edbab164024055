/** Who may use the desk and the post office: a browser that has shown a secret, on a page of our own. */

import { timingSafeEqual } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { sha256 } from '../dice/protocol.ts';
import type { WebConfig } from '../referee/game/config.ts';
import type { Keyring } from '../referee/game/keyring.ts';
import { secretOf, siteAddress } from '../referee/game/links.ts';
import { moderatorOf, PageFault } from './respond.ts';

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];
const COOKIE_SECONDS = 30 * 24 * 60 * 60;

function isSame(given: string | undefined, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given ?? '')), Buffer.from(sha256(expected)));
}

export const requireHost: MiddlewareHandler = (context, next) => {
  if (moderatorOf(context) !== undefined) throw new PageFault(403, 'host-only');
  return next();
};

export class Guard {
  private readonly address: URL;
  /** Browsers keep one jar for all ports of a machine, so each home has a name of its own. */
  private readonly cookieName: string;

  constructor(
    private readonly keyring: Keyring,
    web: WebConfig,
  ) {
    this.address = new URL(siteAddress(web));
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

  /** The cookie is a secret, then the address of the moderator whose it is. The host's has no address. */
  readonly requirePass: MiddlewareHandler = (context, next) => {
    const [secret, moderator] = (getCookie(context, this.cookieName) ?? '').split(' ');
    if (!isSame(secret, secretOf(this.keyring, 'cookie', moderator))) throw new PageFault(403, 'needs-secret');
    context.set('moderator', moderator);
    return next();
  };

  /** Exchanges the link's secret for a cookie. It is Lax, since a Strict one is lost when the link is clicked in a mail. */
  admit(context: Context): void {
    const { secret, moderator } = context.req.query();
    if (!isSame(secret, secretOf(this.keyring, 'link', moderator))) throw new PageFault(403, 'needs-secret');
    const pass = `${secretOf(this.keyring, 'cookie', moderator)} ${moderator ?? ''}`.trim();
    setCookie(context, this.cookieName, pass, {
      httpOnly: true,
      sameSite: 'Lax',
      secure: this.address.protocol === 'https:',
      maxAge: COOKIE_SECONDS,
    });
  }
}
