/** The Ford, with the faults that a file named `poison` in the home asks for, such as `readLine die`. */

import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ford from '../../examples/ford/ford.mjs';

const HARMS = {
  die: () => process.kill(process.pid, 'SIGKILL'),
  exit: () => process.exit(1),
  hang: () => {
    for (;;);
  },
  throw: () => {
    throw new Error('the poison works');
  },
};

/** Each harm that is done adds a line to the file `harms`. */
function suffer(step) {
  const inHome = (name) => join(process.env.REFEREE_HOME, name);
  const [poisoned, harm] = existsSync(inHome('poison')) ? readFileSync(inHome('poison'), 'utf8').split(' ') : [];
  if (poisoned !== step) return;
  appendFileSync(inHome('harms'), `${step}\n`);
  HARMS[harm]();
}

/** Only a map asks where a space lies. */
function poisonedSpace({ lonlat, ...space }) {
  return {
    ...space,
    get lonlat() {
      suffer('lonlat');
      return lonlat;
    },
  };
}

export default function poisoned(kit) {
  suffer('module');
  const ruleSet = ford(kit);
  const load = (scenario, options) => {
    suffer('load');
    const get = (rules, key) => {
      suffer(key);
      if (key === 'board') return { ...rules.board, spaces: rules.board.spaces.map(poisonedSpace) };
      return typeof rules[key] === 'function' ? rules[key].bind(rules) : rules[key];
    };
    return new Proxy(ruleSet.load(scenario, options), { get });
  };
  return { ...ruleSet, load };
}
