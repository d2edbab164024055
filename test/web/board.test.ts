/** The board page in a real browser, on a phone's screen. */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { noBrowser } from '../support/browser.ts';
import { Table } from '../support/table.ts';
import { fitsItsScreen, linkIn, PLAYER, phone, serving, soloGame, WEB } from './support.ts';
import { Finger } from './tapping.ts';

/** For each game: how a turn is tapped out, and the verbs that the referee must have taken by the end. */
const GAMES = {
  aa1914: {
    verbs: ['buy', 'move'],
    async turn(finger) {
      await finger.order(/: Buy$/);
      if (!(await finger.order(/: Move$/, 'budapest', 'serbia'))) await finger.orderSomewhere(/: Move$/);
    },
  },
  aa1940: {
    verbs: ['buy', 'move', 'place'],
    async turn(finger) {
      await finger.order(/: Buy$/);
      await finger.order(/: Move$/, 'western-germany', 'holland-belgium');
      await finger.orderSomewhere(/: Place/);
    },
  },
  'paths-of-glory': {
    verbs: ['play', 'move'],
    async turn(finger) {
      const isPlayed = (await finger.order(/Guns of August.*: its event/)) || (await finger.order(/: operations/));
      if (isPlayed) await finger.orderSomewhere(/: Move$/);
    },
  },
  'great-powers': {
    verbs: ['propose', 'vote', 'bid'],
    async turn(finger) {
      await finger.order(/: Levy militia/);
      await finger.order(/: Vote yes/);
      await finger.order(/: Bid/);
    },
  },
  melchior: {
    verbs: ['move', 'build'],
    async turn(finger) {
      await finger.orderSomewhere(/: Move army/);
      await finger.orderSomewhere(/: Build/);
    },
  },
};
const MOST_SENDINGS = 8;

async function atTheBoard(file, options) {
  const table = await Table.open(file, { web: WEB });
  const link = linkIn(table.lastTo(file.players[0].email)) ?? linkIn(await table.signed(PLAYER, 'status'));
  const server = await serving(table.home);
  const page = await phone(options);
  await page.goto(link.replace(WEB.url, server.url));
  const finger = new Finger(page);
  await finger.settled();
  return { table, server, page, finger };
}

describe.skipIf(noBrowser)('the board page', () => {
  test.each(Object.entries(GAMES))('plays two turns of %s by taps alone', async (rules, { verbs, turn }) => {
    const { table, page, finger } = await atTheBoard(soloGame(rules));
    const [seat] = table.file.players[0].seats;
    const taken = [];
    let turns = 0;
    for (let sendings = 0; turns < 2 || verbs.some((verb) => !taken.includes(verb)); sendings += 1) {
      expect(sendings, taken.join()).toBeLessThan(MOST_SENDINGS);
      const { position, rules: book, due, state } = table.look(({ position, rules, due, state }) => ({ position, rules, due, state }));
      const isQuestion = due.find((each) => each.seat === seat).question;
      if (!isQuestion) await turn(finger);
      const isPlayed = (await finger.text()) !== '';
      if (!isPlayed) await finger.order(/: (Do nothing|Take the default)/);
      const lines = (await finger.text()).split('\n');
      await finger.send();
      expect(table.show().turn).toBeGreaterThan(state.n);
      taken.push(...lines.map((line) => book.readLine(line, position, seat).order?.verb));
      turns += Number(isPlayed);
    }
    expect(await fitsItsScreen(page)).toBe(true);
    expect(finger.mapTaps > 0 || rules === 'great-powers').toBe(true);
  });
});
