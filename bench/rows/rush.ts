import { setTimeout } from 'node:timers/promises';
import { showProgress } from '../../dist/src/cli/output.js';
import { DAY, later } from '../../dist/src/files/durations.js';
import { startDaemon, until } from '../../test/support/command.ts';
import { type Figure, percentile } from '../support/figures.ts';
import { dropInInbox } from '../support/folder-post.ts';
import { Home, numbered } from '../support/home.ts';

const GAMES = 1000;
const TURNS_BEFORE = 8;
const BETWEEN_CHECKS_MS = 1000;

/** Every deadline has passed as the daemon starts, and a bot plays each missed turn. One more game has no deadline. */
export function measure(): Promise<Figure[]> {
  return Home.with({}, async (home) => {
    home.create('original', { deadline: '1d', missed: 'bot' });
    await home.play('original', TURNS_BEFORE);
    home.copy('original', numbered('game', GAMES - 1));
    home.create('calm', { deadline: 'none' });

    const start = performance.now();
    const daemon = startDaemon(home.path, { REFEREE_NOW: later(home.opened.now(), DAY) });
    try {
      await daemon.started();
      let isOver = false;
      const checking = checkUntil(home, () => isOver);
      await untilResolved(home);
      const seconds = (performance.now() - start) / 1000;
      isOver = true;
      const waits = await checking;
      return [
        { what: '1,000 games due at once, all resolved', value: seconds, unit: 's', atMost: 60 },
        {
          what: `the slowest of ${waits.length} checks meanwhile`,
          value: percentile(waits, 1),
          unit: 'ms',
          atMost: 2000,
        },
      ];
    } finally {
      await daemon.stop();
    }
  });
}

async function untilResolved(home: Home): Promise<void> {
  for (let resolved = 0; resolved < GAMES; await setTimeout(250)) {
    resolved = home.count(`turns where n = ${TURNS_BEFORE + 1}`);
    showProgress(`${resolved} of ${GAMES} games`);
  }
  showProgress('');
}

/** Gives how long each check took from the inbox to its answer's being sent. */
async function checkUntil(home: Home, isOver: () => boolean): Promise<number[]> {
  const move = home.nextMove('calm');
  const answers = "outbox where recipient = 'austria.calm@example.org' and is_answer = 1 and status = 'sent'";
  const waits: number[] = [];
  while (!isOver()) {
    const start = performance.now();
    dropInInbox(home, `${waits.length}`, home.mailOf(move, 'check'));
    await until(() => home.count(answers) > waits.length);
    waits.push(performance.now() - start);
    await setTimeout(BETWEEN_CHECKS_MS);
  }
  if (home.count("inbox where verdict = 'answered'") !== waits.length) throw new Error('A check was refused');
  return waits;
}
