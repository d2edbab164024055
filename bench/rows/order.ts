import { cpuOf, type Figure, mean } from '../support/figures.ts';
import { Home, numbered } from '../support/home.ts';

const WARM_UP = 1000;
const MAILS = 1000;

/** The orders say `wait`, so each is checked, entered in the ledger and answered, and no turn resolves. */
export async function measure(): Promise<Figure[]> {
  return Home.with({}, async (home) => {
    const games = numbered('game', 10);
    for (const [index, game] of games.entries()) {
      home.create(game);
      await home.play(game, 8 + index);
    }
    const moves = games.map((game) => home.nextMove(game));
    const costs: number[] = [];
    while (costs.length < WARM_UP + MAILS) {
      for (const mail of moves.map((move) => home.mailOf(move, 'wait'))) costs.push(await cpuOf(() => home.take(mail)));
      home.skipSending();
    }
    home.requireAllAccepted();
    return [
      { what: 'one order mail', value: mean(costs.slice(WARM_UP)), unit: 'ms CPU', atMost: 4 },
      { what: 'its order lines', value: mean(moves.map(({ lines }) => lines.length)), unit: '' },
    ];
  });
}
