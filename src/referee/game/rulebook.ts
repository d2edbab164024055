import { z } from 'zod';
import { InputError, messageOf } from '../../files/errors.ts';
import { VERSION } from '../../files/package-root.ts';
import { BUILT_IN_RULE_SETS } from '../../games/index.ts';
import type { Rules, Scenario } from '../../kit/contract.ts';
import { findRuleSet, loadingFaults } from '../../rule-sets/registry.ts';
import type { GameRow } from '../../store/schema.ts';
import type { Store } from '../../store/store.ts';

/** A game's rules, over its own stored copy of the scenario and options. */
export interface Rulebook {
  readonly rulesId: string;
  readonly revision: number;
  /** Names the code of these rules. A host's own has no such name, since it may change at any time. */
  readonly edition: string | null;
  readonly rules: Rules;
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

type Stored = Pick<GameRow, 'id' | 'rules' | 'scenario' | 'options'>;

const recordSchema = z.record(z.string(), z.unknown());

// Keyed by content, so that any number of games on one scenario share one set of tables.
const rulebooks = new Map<string, Rulebook>();

export function rulebookOf(store: Store, row: Stored): Rulebook {
  const key = `${row.rules} ${row.scenario} ${row.options}`;
  const rulebook = rulebooks.get(key) ?? loadRulebook(store, row);
  rulebooks.set(key, rulebook);
  // A host's rule set may have taken a shipped one's id. Its games must not go on under the shipped rules.
  const mayBeStandIn = rulebook.edition !== null && loadingFaults.length > 0;
  if (mayBeStandIn && store.games.position(row.id)?.writtenBy === null)
    throw new RulesMissing(row.id, loadingFaults.join('\n'));
  return rulebook;
}

function loadRulebook(store: Store, row: Stored): Rulebook {
  const scenario = recordSchema.parse(store.games.scenario(row.scenario));
  const options = recordSchema.parse(JSON.parse(row.options));
  try {
    const ruleSet = findRuleSet(row.rules);
    return {
      rulesId: ruleSet.id,
      revision: ruleSet.revision,
      edition: BUILT_IN_RULE_SETS.includes(ruleSet) ? `${VERSION} ${ruleSet.revision}` : null,
      rules: ruleSet.load(scenario, options),
      scenario,
      options,
    };
  } catch (error) {
    throw new RulesMissing(row.id, messageOf(error));
  }
}
