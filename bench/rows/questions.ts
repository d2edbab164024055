import type { Courier } from '../../dist/src/mail/post.js';
import type { MailSettings } from '../../dist/src/mail/settings.js';
import { composeMail } from '../../dist/src/mail/transports/compose.js';
import { sendOwed } from '../../dist/src/referee/channels/mail/outgoing/sending.js';
import { readGame } from '../../dist/src/referee/game/transactions.js';
import { type Figure, mean } from '../support/figures.ts';
import { addressOf, Home, numbered, PASSWORD } from '../support/home.ts';

const GAMES = 3;
const SENDER = { address: 'referee@example.org' } as MailSettings;

interface Traffic {
  steps: number;
  mails: number;
  bytes: number;
}

export async function measure(): Promise<Figure[]> {
  const turns: Traffic[] = [];
  await Home.with({}, async (home) => {
    for (const game of numbered('game', GAMES)) turns.push(await firstTurn(home, game));
    home.requireAllAccepted();
  });
  const meanOf = (key: keyof Traffic): number => mean(turns.map((turn) => turn[key]));
  return [
    { what: 'one game turn of Paths of Glory with ask on', value: meanOf('mails'), unit: 'mails' },
    { what: '  their size, as they are sent', value: meanOf('bytes') / 1e6, unit: 'MB' },
    { what: '  the order mails that they answer', value: meanOf('steps'), unit: 'mails' },
  ];
}

async function firstTurn(home: Home, game: string): Promise<Traffic> {
  const players = ['cp', 'ap'].map((seat) => ({ email: addressOf(game, seat), seats: [seat], password: PASSWORD }));
  const moderator = { email: addressOf(game, 'moderator'), password: PASSWORD };
  home.create(game, { rules: 'paths-of-glory', options: { ask: true }, players, moderator });

  const traffic = { steps: 0, mails: 0, bytes: 0 };
  const send: Courier['send'] = async (mail) => {
    const { length } = await composeMail(mail, SENDER);
    traffic.mails += 1;
    traffic.bytes += length;
    return { is: 'sent' };
  };
  while (readGame(home.opened, game, ({ rules, position }) => rules.calendar(position).round) === 1) {
    await home.take(home.mailOf(home.nextMove(game)));
    await sendOwed(home.opened, { send, close: async () => {} });
    traffic.steps += 1;
  }
  return traffic;
}
