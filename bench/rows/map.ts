import { readGame } from '../../dist/src/referee/game/transactions.js';
import { readerOf } from '../../dist/src/referee/notify/readers.js';
import { pastReportOf } from '../../dist/src/referee/notify/reports.js';
import { reportMaps } from '../../dist/src/report/render.js';
import { cpuOf, type Figure, sum } from '../support/figures.ts';
import { Home } from '../support/home.ts';

const WARM_UP = 8;
const TURNS = 8;

/** Each turn's maps are new, so none comes from the cache that a turn's readers share. */
export async function measure(): Promise<Figure[]> {
  return Home.with({}, async (home) => {
    home.create('alpha');
    await home.play('alpha', WARM_UP + TURNS);
    const reader = readerOf(home.opened, 'alpha', { language: 'en', timezone: 'UTC' });
    const costs: number[] = [];
    const counts: number[] = [];
    for (let n = 1; n <= WARM_UP + TURNS; n += 1) {
      const report = readGame(home.opened, 'alpha', (game) => pastReportOf(game, [], n));
      const draw = async (): Promise<void> => {
        const maps = await reportMaps(report, reader);
        for (const map of maps) await map.png();
        counts.push(maps.length);
      };
      costs.push(await cpuOf(draw));
    }
    const warm = sum(costs.slice(WARM_UP)) / sum(counts.slice(WARM_UP));
    return [
      { what: 'one map, as SVG and PNG', value: warm, unit: 'ms CPU', atMost: 150 },
      { what: `a process's first ${counts[0]} maps, with the coasts to lay out`, value: costs[0], unit: 'ms CPU' },
    ];
  });
}
