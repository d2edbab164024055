/** A file of the site as an answer, with its type and its content security policy. */

import { extname } from 'node:path';
import type { Context } from 'hono';

const CONFINEMENT = "base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/** Reports keep their styles inline, as mail needs them. No script is ever inline. */
export const POLICY = `default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; frame-src 'self'; ${CONFINEMENT}`;
const OWN_POLICY = /<meta http-equiv="Content-Security-Policy" content="([^"]+)"/;

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
  '.csv': 'text/csv',
};

export function fileResponse(context: Context, path: string, text: string, caching: 'no-cache' | 'no-store'): Response {
  // The audit page names its one inline script by its hash.
  const ownPolicy = path.endsWith('/audit.html') && OWN_POLICY.exec(text)?.[1];
  return context.body(text, 200, {
    'Content-Type': `${CONTENT_TYPES[extname(path)]}; charset=utf-8`,
    'Content-Security-Policy': ownPolicy ? `${ownPolicy}; ${CONFINEMENT}` : POLICY,
    'Cache-Control': caching,
  });
}
