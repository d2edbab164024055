import { setTimeout } from 'node:timers/promises';
import { startDaemon, until } from '../../test/support/command.ts';
import { hasDovecot, type MailServers, startMailServers } from '../../test/support/mail-servers.ts';
import { type Figure, percentile } from '../support/figures.ts';
import { addressOf, Home } from '../support/home.ts';

const WARM_UP = 4;
const TURNS = 20;
/** The mover's report opens with the receipt. */
const MAILS_A_TURN = 8;
/** Long enough for the daemon to be waiting in IDLE again, as it is when real mail comes. */
const REST_MS = 400;

export async function measure(): Promise<Figure[]> {
  if (!hasDovecot) return [];
  return [...(await measureWith(true)), ...(await measureWith(false))];
}

async function measureWith(maps: boolean): Promise<Figure[]> {
  const servers = await startMailServers();
  try {
    const trips = await Home.with({ ...servers.settings, maps }, (home) => play(home, servers));
    const times = trips.map(({ whole }) => whole);
    const waits = trips.map(({ untilStored }) => untilStored);
    const what = `from Dovecot to the last report, ${maps ? 'with' : 'without'} maps, 95th percentile`;
    return [
      { what, value: percentile(times, 0.95), unit: 'ms', atMost: 1000 },
      { what: '  the median', value: percentile(times, 0.5), unit: 'ms' },
      {
        what: '  of which, until Dovecot has told of the mail and given it',
        value: percentile(waits, 0.5),
        unit: 'ms',
      },
    ];
  } finally {
    await servers.close();
  }
}

interface Trip {
  readonly whole: number;
  readonly untilStored: number;
}

async function play(home: Home, servers: MailServers): Promise<Trip[]> {
  const acceptedAt: number[] = [];
  servers.refuse = (stage) => void (stage === 'stored' && acceptedAt.push(Date.now()));
  // Like a provider's, the SMTP server accepts a mail without waiting for its delivery.
  const deliver = servers.post;
  servers.post = async () => {};
  home.create('alpha');
  const daemon = startDaemon(home.path);
  try {
    await daemon.started();
    const trips: Trip[] = [];
    while (trips.length < WARM_UP + TURNS) {
      const move = home.nextMove('alpha');
      await setTimeout(REST_MS);
      await deliver(home.mailOf(move), { from: addressOf('alpha', move.seat) });
      const deliveredAt = Date.now();
      const lastAt = await until(
        () => acceptedAt[(trips.length + 1) * MAILS_A_TURN - 1],
        () => daemon.log,
      );
      const storedAt = home.sql.prepare('select max(stored_at) from inbox').pluck().get() as string;
      trips.push({ whole: lastAt - deliveredAt, untilStored: Date.parse(storedAt) - deliveredAt });
    }
    return trips.slice(WARM_UP);
  } finally {
    await daemon.stop();
  }
}
