import { expect, test } from 'vitest';
import { cutBoard } from '../../../src/referee/notify/board/board.ts';
import { Table } from '../../support/table.ts';

const [AXIS, ALLIES] = ['axis@example.org', 'allies@example.org'];

test('one player of two asked powers is told how to answer for each, and what silence did (Q1)', async () => {
  const table = await Table.open({
    id: 'channel',
    rules: 'aa1940',
    players: [
      { email: AXIS, seats: ['germany', 'italy'], password: 'fall-gelb' },
      { email: ALLIES, seats: ['britain', 'france', 'ussr', 'usa'], password: 'dynamo-1940' },
    ],
    deadline: '3d',
    position: {
      base: 'empty',
      spaces: {
        'united-kingdom': { facilities: ['air-base'], units: { britain: { fighter: 1 }, france: { fighter: 1 } } },
        sz110: { units: { britain: { transport: 1 } } },
        sz112: { units: { germany: { cruiser: 1 } } },
      },
    },
  });
  await table.reply(AXIS, 'move 1 cruiser from sz112 to sz110');
  const { flat } = table.lastTo(ALLIES);
  expect(flat).toContain('Put "seat britain" or "seat france" above its lines.');
  expect(flat).toContain('France — If you miss the deadline: You scramble 1 fighter');
  expect(flat).toMatch(
    /France — A scramble to Sea Zone 110.*With 2 fighters, from France and the United Kingdom together/,
  );
  expect(flat.match(/All the attacks of this turn/g)).toHaveLength(1);

  const { seats } = table.look((game) => cutBoard(game, game.readerAt(ALLIES), 'en').board);
  expect(seats.find(({ id }) => id === 'france')).toMatchObject({
    task: expect.stringContaining('The default: You scramble 1 fighter'),
    focus: ['sz110'],
  });

  await table.reply(ALLIES, 'seat britain\nscramble none');
  const missed = (await table.tick('4d')).find(({ to }) => to === ALLIES);
  expect(missed.flat).toContain('The default: You scramble 1 fighter from the United Kingdom to Sea Zone 110.');
});
