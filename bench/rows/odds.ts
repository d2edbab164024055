import { loadRules } from '../../dist/src/rule-sets/load.js';
import { ruleSetIds } from '../../dist/src/rule-sets/registry.js';
import { cpuOf, type Figure, mean } from '../support/figures.ts';

const WARM_UP = 100;
const RUNS = 300;

const BATTLE = { attack: '20 inf, 10 art, 10 tanks', defend: '30 inf, 5 art, 5 tanks', conditions: '' };
const REFERENCE_WIN = 0.5404865482;

export async function measure(): Promise<Figure[]> {
  const figures = ruleSetIds().includes('aa1940') ? await measureGame('aa1940', REFERENCE_WIN) : [];
  return [...figures, ...(await measureGame('aa1914'))];
}

async function measureGame(id: string, expected?: number): Promise<Figure[]> {
  const rules = loadRules(id);
  const ask = (): void => {
    const odds = rules.odds(BATTLE);
    if (!odds.ok || odds.value.sampled) throw new Error(`${id} gave no exact odds`);
    if (expected && Math.abs(odds.value.win - expected) > 1e-10) throw new Error(`${id} gave ${odds.value.win}`);
  };
  const costs: number[] = [];
  while (costs.length < WARM_UP + RUNS) costs.push(await cpuOf(ask));
  return [
    { what: `exact odds, 40 against 40, ${id}`, value: mean(costs.slice(WARM_UP)), unit: 'ms CPU', atMost: 3 },
    { what: '  the first time in a process', value: costs[0], unit: 'ms CPU' },
  ];
}
