import { z } from 'zod';
import { mapValues } from '../../base/collections.ts';
import type { RuleSet, Rules } from '../contract.ts';
import type { AnyOrder, AnySituation } from '../orders/verbs.ts';
import { EMPTY_ACCOUNT } from '../reports/parts.ts';
import { adviceDefaults, tableDefaults } from './defaults.ts';
import type { AnyGame, GameDefinition, GameRules } from './definition.ts';
import { offerDefaults, orderDefaults, standingDefaults } from './order-defaults.ts';
import { reportDefaults } from './report-defaults.ts';

/** Makes a rule set of a game's own rules, with a sound default for all that it leaves out. */
export function defineGame<
  Files,
  Order extends AnyOrder,
  Situation extends AnySituation,
  Event,
  View = Situation['position'],
  Options extends z.ZodObject = z.ZodObject,
>(definition: GameDefinition<Files, Options, GameRules<Order, Situation, Event, View>>): RuleSet {
  const { id, revision, changes, impliedOrders, variantOption, scenario, load } = definition;
  const options = definition.options ?? (z.strictObject({}) as z.ZodObject as Options);
  return {
    id,
    revision,
    changes,
    impliedOrders,
    options,
    variantOption,
    load: (files, chosen) => completed(load(scenario.parse(files), options.parse(chosen ?? {}))),
  };
}

function completed(given: AnyGame): Rules {
  const place = mapValues(given.places ?? {}, ({ name }) => name);
  const game = { ...given, names: { place, holder: given.names.seat ?? {}, ...given.names } };
  const rules: Rules = {
    ...tableDefaults(game),
    ...orderDefaults(game),
    ...offerDefaults(game),
    ...standingDefaults(game),
    ...reportDefaults(game),
    ...adviceDefaults(game, () => rules),
    ...game,
    verbs: game.verbs.names,
    account: (...told) => ({ ...EMPTY_ACCOUNT, ...game.account?.(...told) }),
  };
  return rules;
}
