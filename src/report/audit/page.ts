/** The audit as one HTML file, which checks itself offline. */

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Handlebars from 'handlebars';
import { moment, named, phrase } from '../../base/phrase.ts';
import { shipped } from '../../files/package-root.ts';
import type { Act } from '../../ledger/acts.ts';
import { type AuditRecord, entriesOf } from '../../ledger/record.ts';
import { catalogue } from '../../wording/catalogue.ts';
import { Voice } from '../../wording/voice.ts';
import type { AuditFilter } from './filter.ts';
import { luckView, rollerName } from './luck-view.ts';

/** Messages whose values only the browser knows. It is sent them with each value as `{name}`. */
const FILLED_IN_BROWSER: Readonly<Record<string, readonly string[]>> = {
  counts: ['turns', 'dice', 'entries'],
  'fault-entry': ['seq', 'reason'],
  'head-found': ['seq'],
  'turn-title': ['n', 'round'],
  'free-title': ['k'],
  total: ['total'],
};
const FROM_REPORTS = ['commitment', 'secret', 'seed', 'ledger-head', 'game-secret', 'game-secret-hash'];

let template: Handlebars.TemplateDelegate | undefined;

/** The whole record goes in, since only a whole one can be checked. The filter sets what is shown first. */
export function auditPage(record: AuditRecord, { turn, nation, kind }: AuditFilter, reader: Voice): string {
  // A die's place or roller may have no name, and is then shown by its id.
  const voice = new Voice({ ...reader.settings, strict: false });
  const words = wordsOf(voice);
  const script = pageScript();
  template ??= Handlebars.compile(asset('page.hbs'));
  return template({
    language: voice.language,
    title: voice.say(phrase('audit.title', { game: record.game })),
    words,
    head: record.head,
    gameSecrets: record.gameSecrets,
    gameSecretHash: entriesOf(record.ledger, 'created')[0]?.fields.gameSecretHash,
    luck: record.luck.map((luck) => luckView(luck, voice)),
    acts: record.moderation.map((act) => actView(act, voice)),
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

/** JSON that no player's text can break out of. */
function embedded(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

function wordsOf(voice: Voice): Record<string, string> {
  const words: Record<string, string> = {};
  for (const [key, [message = '']] of catalogue('en', 'audit')) {
    const blanks = FILLED_IN_BROWSER[key];
    if (message.includes('{{') && !blanks) continue;
    words[key] = voice.say(
      phrase(`audit.${key}`, Object.fromEntries((blanks ?? []).map((name) => [name, `{${name}}`]))),
    );
  }
  for (const key of FROM_REPORTS) words[key] = voice.say(phrase(`report.${key}`));
  return words;
}

function namesOf(record: AuditRecord, voice: Voice): Record<'rollers' | 'places', [string, string][]> {
  const free = entriesOf(record.ledger, 'roll').map(({ fields }) => fields.roll);
  const rolls = [...record.resolutions.flatMap((resolution) => resolution.rolls), ...free];
  const seats = record.resolutions.flatMap(({ orders }) => Object.keys(orders));
  return {
    rollers: [...new Set([...seats, ...rolls.map(({ by }) => by)])].map((id) => [id, rollerName(id, voice)]),
    places: [...new Set(rolls.map(({ place }) => place))].map((id) => [id, voice.say(named('place', id))]),
  };
}

/** An act with no sentence of its own is given as the moderator's command names it. */
function actView({ seq, at, act, reason, details }: Act, voice: Voice): Record<string, string> {
  const when = voice.say(phrase('audit.act', { seq, when: moment(at) }));
  if (catalogue('en', 'audit').has(`act-${act}`)) {
    const seat = details.seat && named('seat', details.seat);
    return { when, reason, what: voice.say(phrase(`audit.act-${act}`, { ...details, seat })) };
  }
  const particulars = Object.entries(details).map(([key, value]) => `${key}: ${value}`);
  return { when, reason, what: [act, ...particulars].join(' · ') };
}
