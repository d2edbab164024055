import { expect, test } from 'vitest';
import { handleWaitingMail } from '../../src/daemon/passes.ts';
import { storeMail } from '../../src/referee/channels/mail/incoming/intake.ts';
import { outboxState } from '../../src/referee/channels/mail/queues.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, Table } from '../support/table.ts';

/** A day after the welcomes, so that the whole quota is free. */
async function tableOf(games, sentADay) {
  const game = { ...ALPHA, deadline: 'none' };
  const table = await Table.open(game, { limits: { sentADay } });
  for (const id of games) await table.create({ ...game, id });
  await table.tick('25h');
  table.sent = [];
  return table;
}

async function queue(table, game, text) {
  const source = table.compose(AUSTRIA, `password swordfish\n${text}`, { subject: `[${game}]` });
  await storeMail(table.home, { source, receivedAt: table.now, origin: 'a test' });
  await handleWaitingMail(table.home);
}

const calls = (table) => table.mailTo(ALLIES).filter((mail) => mail.subject.includes('Your move'));

test("one game's chatter leaves room for another's turn, and for its own call", async () => {
  const table = await tableOf(['beta'], 40);
  for (let mails = 0; mails < 45; mails += 1) {
    await queue(table, 'alpha', 'help');
    await table.flush();
  }
  expect(outboxState(table.home).sentToday).toBe(30);

  for (const game of ['beta', 'alpha']) {
    await queue(table, game, FIRST_TURN);
    await table.flush();
  }
  expect(calls(table).map((mail) => mail.subject.split(' ')[0])).toEqual(['[beta]', '[alpha]']);
  expect(outboxState(table.home).mail.filter((mail) => mail.game === 'beta')).toEqual([]);
});

test('when more is owed than may go, calls go first, starting with the game that has sent least', async () => {
  const table = await tableOf(['beta', 'gamma'], 20);
  for (let mails = 0; mails < 3; mails += 1) await queue(table, 'alpha', 'help');
  await queue(table, 'beta', 'help');
  await table.flush();
  table.sent = [];
  for (const game of ['alpha', 'beta', 'gamma']) await queue(table, game, FIRST_TURN);
  await table.flush();
  expect(table.sent.slice(0, 3).map((mail) => /^\S+ Your move/.exec(mail.subject)?.[0])).toEqual([
    '[gamma] Your move',
    '[beta] Your move',
    '[alpha] Your move',
  ]);
  expect(outboxState(table.home).sentToday).toBeLessThanOrEqual(20);
  await table.tick('25h');
  expect(outboxState(table.home).mail).toEqual([]);
});
