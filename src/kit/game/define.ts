import { z } from 'zod';
import type { RuleSet, Rules } from '../contract.ts';
import type { AnyOrder, AnySituation } from '../orders/verbs.ts';
import { EMPTY_ACCOUNT } from '../reports/parts.ts';
import { adviceDefaults, reportDefaults, tableDefaults } from './defaults.ts';
import type { GameDefinition, GameRules } from './definition.ts';
import { orderDefaults, standingDefaults } from './order-defaults.ts';

/** Makes a rule set of a game's own rules, with a sound default for all that it leaves out. */
export function defineGame<
  Files,
  Order extends AnyOrder,
  Situation extends AnySituation,
  Event,
  View = Situation['position'],
  Options extends z.ZodObject = z.ZodObject,
>(definition: GameDefinition<Files, Options, GameRules<Order, Situation, Event, View>>): RuleSet {
  const { id, revision, changes, scenario, load } = definition;
  const options = definition.options ?? (z.strictObject({}) as z.ZodObject as Options);
  return {
    id,
    revision,
    changes,
    options,
    load: (files, chosen) => completed(load(scenario.parse(files), options.parse(chosen ?? {}))),
  };
}

function completed(game: GameRules<AnyOrder, AnySituation, unknown, unknown>): Rules {
  const rules: Rules = {
    ...tableDefaults(game),
    ...orderDefaults(game),
    ...standingDefaults(game),
    ...reportDefaults(),
    ...adviceDefaults(game, () => rules),
    ...game,
    names: { holder: game.names.seat ?? {}, ...game.names },
    verbs: game.verbs.names,
    account: (...told) => ({ ...EMPTY_ACCOUNT, ...game.account?.(...told) }),
  };
  return rules;
}
