import { z } from 'zod';
import { kept, oncePer } from '../../base/collections.ts';
import type { Names } from '../../base/names.ts';
import { InputError, messageOf } from '../../files/errors.ts';
import { VERSION } from '../../files/package-root.ts';
import { BUILT_IN_RULE_SETS } from '../../games/index.ts';
import { withBidders } from '../../kit/auction/bidders.ts';
import { auctionRules } from '../../kit/auction/rules.ts';
import type { RuleSet, Rules, Scenario } from '../../kit/contract.ts';
import { findRuleSet, loadingFaults } from '../../rule-sets/registry.ts';
import type { GameRow } from '../../store/schema.ts';
import type { Store } from '../../store/store.ts';
import { readStored } from './damage.ts';
import { auctionSchema } from './state.ts';

/** A game's rules, over its own stored copy of the scenario and options. */
export interface Rulebook {
  readonly rulesId: string;
  readonly revision: number;
  readonly changes: NonNullable<RuleSet['changes']>;
  /** Names the code of these rules. A host's own has no such name, since it may change at any time. */
  readonly edition: string | null;
  /** Those in force, which are the auction's for as long as that lasts. */
  readonly rules: Rules;
  readonly gameRules: Rules;
  /** With the bidders', of whom a letter may speak after the auction too. */
  readonly names: Names;
  readonly scenario: Scenario;
  readonly options: Readonly<Record<string, unknown>>;
}

/** The host's fault, and no player's. */
export class RulesMissing extends InputError {
  constructor(
    readonly gameId: string,
    cause: string,
  ) {
    super(`The rules of the game ${gameId} can't be loaded: ${cause}`);
  }
}

type Stored = Pick<GameRow, 'id' | 'rules' | 'scenario' | 'options' | 'state'>;

const recordSchema = z.record(z.string(), z.unknown());

// Keyed by content, so that any number of games on one scenario share one set of tables.
const rulebooksOf = oncePer((_: RuleSet) => new Map<string, Rulebook>());

const stageSchema = z.object({ revision: z.int().optional(), auction: auctionSchema.optional() });

export function rulebookOf(store: Store, row: Stored): Rulebook {
  const ruleSet = asRules(row, () => findRuleSet(row.rules));
  const { revision, auction } = readStored(row.id, 'data', () => stageSchema.parse(JSON.parse(row.state)));
  requireRevision(row.id, ruleSet, revision);
  const key = `${row.rules} ${ruleSet.revision} ${row.scenario} ${row.options}`;
  const rulebook = kept(rulebooksOf(ruleSet), key, () => loadRulebook(store, row, ruleSet));
  // A host's rule set may have taken a shipped one's id. Its games must not go on under the shipped rules.
  const mayBeStandIn = rulebook.edition !== null && loadingFaults.length > 0;
  if (mayBeStandIn && store.games.position(row.id)?.writtenBy === null)
    throw new RulesMissing(row.id, loadingFaults.join('\n'));
  if (!auction) return rulebook;

  const bidding = auction.start === undefined ? auction.kind : undefined;
  return kept(rulebooksOf(ruleSet), `${key} ${bidding ?? 'auctioned'}`, () => ({
    ...rulebook,
    names: withBidders(rulebook.names),
    rules: bidding ? asRules(row, () => auctionRules(rulebook.rules, bidding)) : rulebook.rules,
  }));
}

/** A game's rules never go back. */
export function requireRevision(gameId: string, here: Pick<RuleSet, 'revision'>, played = here.revision): void {
  const cause = `it is at revision ${played}, and this program has ${here.revision}. Upgrade to play on.`;
  if (played > here.revision) throw new RulesMissing(gameId, cause);
}

function loadRulebook(store: Store, row: Stored, ruleSet: RuleSet): Rulebook {
  const scenario = recordSchema.parse(store.games.scenario(row.scenario));
  const options = recordSchema.parse(JSON.parse(row.options));
  const rules = asRules(row, () => ruleSet.load(scenario, options));
  return {
    rulesId: ruleSet.id,
    revision: ruleSet.revision,
    changes: ruleSet.changes ?? {},
    edition: BUILT_IN_RULE_SETS.includes(ruleSet) ? `${VERSION} ${ruleSet.revision}` : null,
    rules,
    gameRules: rules,
    names: rules.names,
    scenario,
    options,
  };
}

function asRules<T>(row: Stored, load: () => T): T {
  try {
    return load();
  } catch (error) {
    throw new RulesMissing(row.id, messageOf(error));
  }
}
