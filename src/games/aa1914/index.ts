/** Axis & Allies 1914: docs/games/aa1914/rules.md, whose rule numbers the code cites. */

import type { RuleSet } from '../../kit/contract.ts';
import { throwFaults } from '../../kit/faults.ts';
import { under } from '../axis-allies/scenario-parts.ts';
import { optionsSchema } from './board/options.ts';
import { layPosition, positionFaults } from './board/read-position.ts';
import { scenarioSchema } from './board/scenario.ts';
import { scenarioFaults } from './board/scenario-faults.ts';
import { World } from './board/world.ts';
import { GreatWar } from './rules.ts';

export const aa1914: RuleSet = {
  id: 'aa1914',
  revision: 1,
  options: optionsSchema,
  load(scenario, options) {
    const files = scenarioSchema.parse(scenario);
    throwFaults(scenarioFaults(files));
    const world = new World(files, optionsSchema.parse(options ?? {}));
    const opening = layPosition(world, {}, files.opening);
    const noStandingOrders = (): string => 'an opening has no standing orders; the players give their own';
    throwFaults(positionFaults(world, files.opening, opening, noStandingOrders).map(under(['opening'])));
    return new GreatWar(world);
  },
};
