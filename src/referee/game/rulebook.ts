import { z } from 'zod';
import { VERSION } from '../../files/package-root.ts';
import { BUILT_IN_RULE_SETS } from '../../games/index.ts';
import type { Rules, Scenario } from '../../kit/contract.ts';
import { findRuleSet } from '../../rule-sets/registry.ts';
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

const recordSchema = z.record(z.string(), z.unknown());

// Keyed by content, so that any number of games on one scenario share one set of tables.
const rulebooks = new Map<string, Rulebook>();

export function rulebookOf(store: Store, row: Pick<GameRow, 'rules' | 'scenario' | 'options'>): Rulebook {
  const key = `${row.rules} ${row.scenario} ${row.options}`;
  let rulebook = rulebooks.get(key);
  if (!rulebook) {
    const ruleSet = findRuleSet(row.rules);
    const scenario = recordSchema.parse(store.games.scenario(row.scenario));
    const options = recordSchema.parse(JSON.parse(row.options));
    rulebook = {
      rulesId: ruleSet.id,
      revision: ruleSet.revision,
      edition: BUILT_IN_RULE_SETS.includes(ruleSet) ? `${VERSION} ${ruleSet.revision}` : null,
      rules: ruleSet.load(scenario, options),
      scenario,
      options,
    };
    rulebooks.set(key, rulebook);
  }
  return rulebook;
}
