/** Each act of the moderator in words, with what it changed. */

import { moment, type Named, named, type Phrase, phrase } from '../../base/phrase.ts';
import type { Act } from '../../ledger/acts.ts';
import type { Entry } from '../../ledger/chain.ts';
import { changesSchema, worthTelling } from '../../ledger/changes.ts';
import { FieldWords } from '../../wording/fields.ts';
import type { Voice } from '../../wording/voice.ts';

interface ActView {
  readonly when: string;
  readonly what: string;
  readonly changes: readonly string[];
  readonly reason: string;
}

type Details = Act['details'];

const PLAIN = [
  ...(['restore', 'rekey', 'hold', 'pause', 'resume', 'announce'] as const),
  ...(['add-observer', 'remove-observer', 'handover'] as const),
];

const SENTENCES = new Map<string, (details: Details) => Phrase>([
  ...PLAIN.map((act) => [act, () => phrase(`audit.act-${act}`)] as const),
  ['order', ({ seat = '' }) => phrase('audit.act-order', { seat: named('seat', seat) })],
  ['force', ({ n = '' }) => phrase('audit.act-force', { n })],
  ['release', ({ reports }) => phrase('audit.act-release', { reports })],
  ['extend', ({ deadline }) => phrase('audit.act-extend', { deadline: deadline && moment(deadline) })],
  ['set', settingSentence],
  ['ruling', ({ dispute = '', n = '' }) => phrase('audit.act-ruling', { dispute, n })],
  ['event', ({ n }) => phrase('audit.act-event', { n })],
  ['chronicle', ({ n }) => phrase('audit.act-chronicle', { n })],
  ['replace', replacementSentence],
  ['address', ({ seats }) => phrase('audit.act-address', { seats: seatsIn(seats) })],
  ['drop', ({ seats, count }) => phrase('audit.act-drop', { seats: seatsIn(seats), count: Number(count) })],
  ['end', ({ winners, result }) => phrase('audit.act-end', { winners: seatsIn(winners), isDraw: result === 'draw' })],
]);

/** `entry` is the act's own in the ledger. An act with no sentence of its own is given as its command names it. */
export function actView(act: Act, entry: Entry | undefined, voice: Voice): ActView {
  const { seq, at, reason, details } = act;
  const sentence = sentenceOf(act, entry);
  const particulars = Object.entries(details).map(([key, value]) => `${key}: ${value}`);
  return {
    when: voice.say(phrase('audit.act', { seq, when: moment(at) })),
    what: sentence ? voice.say(sentence) : [act.act, ...particulars].join(' · '),
    changes: entry?.type === 'edit' ? changesOf(entry, voice).map((change) => voice.say(change)) : [],
    reason,
  };
}

function sentenceOf({ act, details }: Act, entry: Entry | undefined): Phrase | undefined {
  const isAgreed = entry?.parts.by?.value === 'players';
  if (act === 'edit') return phrase(isAgreed ? 'audit.act-agreed-edit' : 'audit.act-edit');
  if (act !== 'rollback') return SENTENCES.get(act)?.(details);
  return phrase(isAgreed ? 'audit.act-agreed-rollback' : 'audit.act-rollback', { voided: details.voided });
}

/** In a game with secrets, the whole list opens only at its end. Release 0.1.0 kept none. */
function changesOf({ parts }: Entry, { settings }: Voice): Phrase[] {
  const words = new FieldWords(settings.names, settings.overrides);
  const changes = worthTelling(changesSchema.safeParse(parts.allChanges?.value ?? parts.changes?.value).data ?? []);
  const isWithheld = parts.allChanges !== undefined && parts.allChanges.value === undefined;
  return [...changes.map((change) => words.change(change)), ...(isWithheld ? [phrase('audit.change-withheld')] : [])];
}

function settingSentence(details: Details): Phrase {
  const [key = '', value = ''] = Object.entries(details)[0] ?? [];
  return phrase('audit.act-set', { key, value });
}

function replacementSentence({ seats, by }: Details): Phrase {
  const successor = by === 'bot' || by === 'nobody' ? by : 'player';
  return phrase(`audit.act-replace-by-${successor}`, { seats: seatsIn(seats) });
}

function seatsIn(list = ''): Named[] {
  return list
    .split(' ')
    .filter(Boolean)
    .map((seat) => named('seat', seat));
}
