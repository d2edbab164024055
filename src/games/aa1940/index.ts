/** Axis & Allies Europe 1940: docs/games/aa1940/rules.md, whose rule numbers the code cites. */

import type { RuleSet } from '../../kit/contract.ts';
import { throwFaults } from '../../kit/faults.ts';
import { optionsSchema } from './board/options.ts';
import { positionFaults } from './board/position-faults.ts';
import { layPosition } from './board/read-position.ts';
import { scenarioSchema } from './board/scenario.ts';
import { scenarioFaults } from './board/scenario-faults.ts';
import { World } from './board/world.ts';
import { Europe1940 } from './rules.ts';
import { under } from './shared/scenario-parts.ts';

export const aa1940: RuleSet = {
  id: 'aa1940',
  revision: 1,
  options: optionsSchema,
  load(scenario, options) {
    const files = scenarioSchema.parse(scenario);
    throwFaults(scenarioFaults(files));
    const world = new World(files, optionsSchema.parse(options ?? {}));
    const opening = layPosition(world, { ...files.opening, base: 'opening' });
    const faults = positionFaults(world, files.opening, opening, () => 'the players give their own standing orders');
    throwFaults(faults.map(under(['opening'])));
    return new Europe1940(world);
  },
};
