/** What never changes of a game once it is over. It takes no position, and the rules only for their names. */

import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Names } from '../../../base/names.ts';
import type { Phrase } from '../../../base/phrase.ts';
import { between, DAY } from '../../../files/durations.ts';
import type { AuctionKind, Bid } from '../../../kit/auction-terms.ts';
import type { Rules, Seat } from '../../../kit/contract.ts';
import type { Entry, EntryOf } from '../../../ledger/chain.ts';
import { entriesOf } from '../../../ledger/record.ts';
import { findRuleSet } from '../../../rule-sets/registry.ts';
import type { GameRow } from '../../../store/schema.ts';
import type { Store } from '../../../store/store.ts';
import { RulesMissing, rulebookOf } from '../../game/rulebook.ts';
import type { Ending } from '../../game/state.ts';
import { type Tenure, tenuresOf } from './tenures.ts';

export interface FinishedGame extends Ending {
  readonly id: string;
  readonly rules: string;
  readonly options: Readonly<Record<string, unknown>>;
  /** `none` is a game that the moderator called off. */
  readonly result: 'win' | 'draw' | 'none';
  /** The winning bid, where the sides were auctioned. */
  readonly auction: (Bid & { readonly kind: AuctionKind }) | null;
  readonly startedAt: string;
  readonly endedAt: string;
  readonly days: number;
  readonly rounds: number;
  readonly turns: number;
  /** Of the entry that ended it, as its closing report prints it. */
  readonly head: string;
  readonly tenures: readonly Tenure[];
  readonly bots: readonly Seat[];
  readonly glossary: Glossary;
}

/** What it takes to put a game in words. */
export interface Glossary extends Pick<Rules, 'seats' | 'sides'> {
  readonly names: Names;
  /** The options that are not at their defaults. */
  readonly unusual: readonly string[];
  readonly bid?: Phrase;
}

const TELLING = ['created', 'auction', 'seating', 'moderation', 'rollback', 'ended'] as const;

const optionsSchema = z.record(z.string(), z.unknown());

export function readFinishedGame(store: Store, row: GameRow, turns: number): FinishedGame {
  const ledger = store.history.entriesOfTypes(row.id, TELLING);
  const [created] = entriesOf(ledger, 'created');
  const [sold] = entriesOf(ledger, 'auction');
  const ended = entriesOf(ledger, 'ended').at(-1);
  if (!created || !ended) throw new Error('its ledger has no end');

  const kind = created.fields.auction;
  const auction = sold && kind ? { kind, ...sold.fields.sale.bid } : null;
  const isInGame = ({ seq }: { seq: number }): boolean => seq > (sold ?? created).seq;
  const voided = new Set(entriesOf(ledger, 'rollback').flatMap(({ fields }) => fields.voided));
  const played = store.history
    .resolutions(row.id)
    .filter(isInGame)
    .filter(({ n }) => n > 0 && !voided.has(n));
  const options = optionsSchema.parse(JSON.parse(row.options));
  const playedAt = played.map(({ seq }) => seq);
  return {
    id: row.id,
    rules: row.rules,
    options,
    how: ended.fields.how,
    result: resultOf(ended, ledger),
    winners: ended.fields.winners,
    auction,
    startedAt: created.at,
    endedAt: ended.at,
    days: Math.max(1, Math.ceil(between(created.at, ended.at) / DAY)),
    rounds: turns > 0 ? (played.at(-1)?.round ?? 0) : 0,
    turns,
    head: ended.hash,
    ...tenuresOf(entriesOf(ledger, 'seating').filter(isInGame), playedAt, ended.seq),
    glossary: glossaryOf(store, row, options, auction),
  };
}

function resultOf({ seq, fields }: EntryOf<'ended'>, ledger: readonly Entry[]): FinishedGame['result'] {
  if (fields.winners.length > 0) return 'win';
  if (fields.how !== 'moderator') return 'draw';
  const act = entriesOf(ledger, 'moderation').find((entry) => entry.seq === seq - 1);
  return act?.fields.details.result === 'draw' ? 'draw' : 'none';
}

/** A result outlasts its rule set: with none, the seats go by their ids. */
function glossaryOf(store: Store, row: GameRow, options: FinishedGame['options'], bid: Bid | null): Glossary {
  try {
    const { seats, sides, names, auction } = rulebookOf(store, row).rules;
    const defaults = findRuleSet(row.rules).options.parse({});
    const unusual = Object.keys(options).filter((key) => !isDeepStrictEqual(options[key], defaults[key]));
    return { seats, sides, names, unusual, bid: bid ? auction?.describe(bid) : undefined };
  } catch (error) {
    if (!(error instanceof RulesMissing)) throw error;
    return { seats: [], sides: {}, names: {}, unusual: Object.keys(options) };
  }
}
