/** The message catalogues: `templates/messages/<language>/<catalogue>.yaml`, under the host's own where there are any. */

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { kept } from '../base/collections.ts';
import type { Language } from '../base/phrase.ts';
import { parseAs, readDocument } from '../files/documents.ts';
import { shipped } from '../files/package-root.ts';

/** A list holds variants of one message. */
const catalogueSchema = z.record(z.string(), z.union([z.string(), z.array(z.string()).min(1)]));

type Catalogue = ReadonlyMap<string, readonly string[]>;

const catalogues = new Map<string, Catalogue>();

/** `overrides` are folders laid out like `templates/`; the later wins. */
export function catalogue(language: Language, name: string, overrides: readonly string[] = []): Catalogue {
  return kept(catalogues, [language, name, ...overrides].join('\n'), () => {
    const folders = [shipped('templates'), ...overrides];
    const files = folders.map((folder) => join(folder, 'messages', language, `${name}.yaml`));
    return new Map(files.filter((file) => existsSync(file)).flatMap(readMessages));
  });
}

/** A rule set's name and summary, or those of one of its variants. A host's own may have neither. */
export function describeRules(
  id: string,
  language: Language,
  overrides: readonly string[],
  variant?: string,
): { title: string; about: string } {
  const word = (key: string): string | undefined =>
    (catalogue(language, id, overrides).get(key) ?? catalogue('en', id, overrides).get(key))?.[0];
  const title = word('game-name') ?? id;
  if (!variant) return { title, about: word('game-blurb') ?? '' };
  return { title: word(`game-name-${variant}`) ?? `${title}: ${variant}`, about: word(`game-blurb-${variant}`) ?? '' };
}

function readMessages(file: string): [string, string[]][] {
  const messages = parseAs(catalogueSchema, readDocument(file), file);
  return Object.entries(messages).map(([key, variants]) => [key, [variants].flat()]);
}
