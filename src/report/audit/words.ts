/** The audit page's words, by the key under which its template and its script ask for them. */

import { type BareCode, phrase } from '../../base/phrase.ts';
import type { Voice } from '../../wording/voice.ts';

const LEDGER_FAULTS = ['chain', 'game-secret', 'revision', 'summary'] as const;
const TURN_FAULTS = ['commitment', 'orders', 'beacon', 'seed', 'dice'] as const;
const VERDICT = ['intro', 'not-run', 'sound', 'not-replayed', 'damaged', 'broken'] as const;
const HEAD = ['head-label', 'head-help', 'head-missing', 'head-short'] as const;
const SECTIONS = ['luck', 'luck-chart', 'moderation', 'no-moderation'] as const;
const LIMITS = ['limits', 'limits-rules', 'limits-host'] as const;
const FILTERS = ['dice', 'turn', 'nation', 'kind', 'any', 'nothing-fits', 'more'] as const;
const CARDS = ['start-title', 'void', 'no-dice', 'proof', 'withheld', 'silent', 'beacon'] as const;
const FROM_REPORTS = ['commitment', 'secret', 'seed', 'ledger-head', 'game-secret', 'game-secret-hash'] as const;

const PLAIN: readonly BareCode[] = [
  ...[...LEDGER_FAULTS, ...TURN_FAULTS].map((fault) => `audit.fault-${fault}` as const),
  ...[...VERDICT, ...HEAD, ...SECTIONS, ...LIMITS, ...FILTERS, ...CARDS].map((key) => `audit.${key}` as const),
  ...FROM_REPORTS.map((key) => `report.${key}` as const),
];

/** Only the browser knows these values, so it is sent each as `{name}`. */
const WITH_BLANKS = [
  phrase('audit.counts', { turns: '{turns}', dice: '{dice}', entries: '{entries}' }),
  phrase('audit.fault-entry', { seq: '{seq}', reason: '{reason}' }),
  phrase('audit.head-found', { seq: '{seq}' }),
  phrase('audit.turn-title', { n: '{n}', round: '{round}' }),
  phrase('audit.free-title', { k: '{k}' }),
  phrase('audit.total', { total: '{total}' }),
];

export function wordsOf(voice: Voice): Record<string, string> {
  const phrases = [...PLAIN.map((code) => phrase(code)), ...WITH_BLANKS];
  return Object.fromEntries(phrases.map((each) => [each.code.replace(/^\w+\./, ''), voice.say(each)]));
}
