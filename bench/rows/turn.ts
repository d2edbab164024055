import type { Courier } from '../../dist/src/mail/post.js';
import { sendOwed } from '../../dist/src/referee/channels/mail/outgoing/sending.js';
import { cpuOf, type Figure, mean } from '../support/figures.ts';
import { Home, numbered } from '../support/home.ts';

const TURNS = 32;
const WARM_GAMES = 6;
const GAMES = 6;
/** The mover's report opens with the receipt. */
const MAILS_A_TURN = 8;

export async function measure(): Promise<Figure[]> {
  return Home.with({ maps: false }, async (home) => {
    let sent = 0;
    const send: Courier['send'] = async () => {
      sent += 1;
      return { is: 'sent' };
    };
    const resolving: number[] = [];
    const rendering: number[] = [];
    for (const game of numbered('game', WARM_GAMES + GAMES)) {
      home.create(game);
      for (let turn = 0; turn < TURNS; turn += 1) {
        const mail = home.mailOf(home.nextMove(game));
        resolving.push(await cpuOf(() => home.take(mail)));
        rendering.push(await cpuOf(() => sendOwed(home.opened, { send, close: async () => {} })));
      }
    }
    if (sent !== resolving.length * MAILS_A_TURN) throw new Error(`${resolving.length} turns gave ${sent} mails`);
    const [stored, rendered] = [resolving, rendering].map((costs) => mean(costs.slice(WARM_GAMES * TURNS)));
    return [
      { what: 'one turn, from its order mail to 8 reports', value: stored + rendered, unit: 'ms CPU', atMost: 20 },
      { what: '  the mail taken, the turn resolved and stored', value: stored, unit: 'ms CPU' },
      { what: '  8 reports rendered, and marked as sent', value: rendered, unit: 'ms CPU' },
    ];
  });
}
