import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Language } from '../base/phrase.ts';
import { parseAs, readDocument } from '../files/documents.ts';
import type { Rules } from '../kit/contract.ts';
import { hostRuleSetsSchema, loadHostRuleSets } from '../rule-sets/host.ts';
import { Voice } from '../wording/voice.ts';

let overrides: readonly string[] = [];

/** For commands that need no home. Where there is one, they know its rule sets, and need none of its mail passwords. */
export async function loadOwnRuleSets(home: string): Promise<void> {
  const file = join(home, 'referee.yaml');
  if (!existsSync(file)) return;
  const { ruleSets } = parseAs(z.object({ ruleSets: hostRuleSetsSchema }), readDocument(file), file);
  overrides = await loadHostRuleSets(home, ruleSets);
}

export function ownOverrides(): readonly string[] {
  return overrides;
}

export function plainVoice(rules: Pick<Rules, 'names'>, language: Language = 'en'): Voice {
  return new Voice({ language, names: rules.names, overrides });
}
