/** The pages' style sheets and scripts. */

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../files/documents.ts';
import { shipped } from '../../files/package-root.ts';
import { reportStyles } from '../render.ts';

/** The build makes these from `src/browser/`. */
const BUILT = ['board.js', 'public-map.js', 'desk-map.js'];

/** A file of `templates/web/`, with the host's own before the shipped one. */
export function webFile(name: string, overrides: readonly string[]): string {
  const own = overrides.map((folder) => join(folder, 'web', name)).findLast((file) => existsSync(file));
  return own ?? shipped('templates', 'web', name);
}

export function assetOf(name: string, overrides: readonly string[]): string {
  const text = readText(BUILT.includes(name) ? shipped('dist', 'browser', name) : webFile(name, overrides));
  return name === 'site.css' ? `${reportStyles({ language: 'en', overrides })}\n${text}` : text;
}
