/** The audit as one HTML file, which checks itself offline. */

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Handlebars from 'handlebars';
import { distinct, once } from '../../base/collections.ts';
import { named, phrase } from '../../base/phrase.ts';
import { sha256 } from '../../dice/protocol.ts';
import { shipped } from '../../files/package-root.ts';
import { type AuditRecord, entriesOf } from '../../ledger/record.ts';
import { Voice } from '../../wording/voice.ts';
import { actView } from './acts.ts';
import type { AuditFilter } from './filter.ts';
import { luckView, rollerName } from './luck-view.ts';
import { wordsOf } from './words.ts';

const template = once(() => Handlebars.compile(asset('page.hbs')));

/** The whole record goes in, since only a whole one can be checked. The filter sets what is shown first. */
export function auditPage(record: AuditRecord, { turn, nation, kind }: AuditFilter, reader: Voice): string {
  // A die's place or roller may have no name, and is then shown by its id.
  const voice = new Voice({ ...reader.settings, strict: false });
  const words = wordsOf(voice);
  const script = pageScript();
  return template()({
    language: voice.language,
    title: voice.say(phrase('audit.title', { game: record.game })),
    words,
    head: record.head,
    gameSecrets: record.gameSecrets,
    gameSecretHash: entriesOf(record.ledger, 'created')[0]?.fields.gameSecretHash,
    luck: record.luck.map((luck) => luckView(luck, voice)),
    acts: record.moderation.map((act) => actView(act, record.ledger[act.seq - 1], voice)),
    record: embedded(record),
    settings: embedded({ words, ...namesOf(record, voice), filter: { turn, nation, kind } }),
    style: asset('page.css'),
    script,
    scriptHash: createHash('sha256').update(script).digest('base64'),
  });
}

function asset(name: string): string {
  return readFileSync(shipped('templates', 'audit', name), 'utf8');
}

/** The browser's own hashing isn't there for a file opened from a phone's mail, or a page served without TLS. */
function pageScript(): string {
  const hashing = readFileSync(createRequire(import.meta.url).resolve('js-sha256/build/sha256.min.js'), 'utf8');
  return [hashing, asset('check.js'), asset('show.js')].join('\n').replace(/\r\n?/g, '\n');
}

/** JSON that no player's text can break out of, and the hash by which the page knows if it was damaged since. */
function embedded(value: unknown): { json: string; hash: string } {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return { json, hash: sha256(json) };
}

function namesOf(record: AuditRecord, voice: Voice): Record<'rollers' | 'places', [string, string][]> {
  const free = entriesOf(record.ledger, 'roll').map(({ fields }) => fields.roll);
  const rolls = [...record.resolutions.flatMap((resolution) => resolution.rolls), ...free];
  const seats = record.resolutions.flatMap(({ orders }) => Object.keys(orders));
  return {
    rollers: distinct([...seats, ...rolls.map(({ by }) => by)]).map((id) => [id, rollerName(id, voice)]),
    places: distinct(rolls.map(({ place }) => place)).map((id) => [id, voice.say(named('place', id))]),
  };
}
