import { timeCommand } from '../support/command.ts';
import { type Figure, percentile } from '../support/figures.ts';
import { Home } from '../support/home.ts';

const RUNS = 11;

export async function measure(): Promise<Figure[]> {
  return Home.with({}, async (home) => {
    home.create('alpha');
    await home.play('alpha', 16);
    const median = async (...args: string[]): Promise<number> => {
      const times: number[] = [];
      while (times.length < RUNS) times.push(await timeCommand(home.path, args));
      return percentile(times, 0.5);
    };
    return [
      { what: 'referee --help', value: await median('--help'), unit: 'ms', atMost: 150 },
      { what: 'referee game show', value: await median('game', 'show', 'alpha', '--json'), unit: 'ms', atMost: 400 },
    ];
  });
}
