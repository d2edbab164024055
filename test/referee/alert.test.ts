import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ALPHA, AUSTRIA, FIRST_TURN, Table } from '../support/table.ts';

async function watchedTable() {
  const hook = { calls: [], status: 200 };
  const server = createServer(async (request, response) => {
    hook.calls.push(await json(request));
    response.writeHead(hook.status).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const webhook = `http://127.0.0.1:${server.address().port}/hook-secret`;
  return { hook, table: await Table.open(ALPHA, { alert: { webhook, command: 'env >> told' } }) };
}

test("a blocked account is told once a day, with no server's words and no secret", async () => {
  vi.stubEnv('MAIL_PASSWORD', 'hunter2');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { hook, table } = await watchedTable();
  table.refuse = () => ({ is: 'account-fault', reason: '550 $(server words)' });
  await table.signed(AUSTRIA, FIRST_TURN);
  for (let hours = 0; hours < 3; hours += 1) await table.tick('1h');
  const text = `The referee referee@example.org can't send mail. Nothing is lost. Run "referee doctor".`;
  expect(hook.calls).toEqual([{ trouble: 'sending', text, content: text }]);
  const told = readFileSync(join(table.folder, 'told'), 'utf8');
  expect(told).toContain(`REFEREE_ALERT=${text}`);
  expect(told).not.toMatch(/hunter2|server words/);

  await table.tick('21h');
  table.refuse = undefined;
  await table.tick('2d');
  expect(hook.calls).toHaveLength(2);
});

test('a mailbox that stays down is told, and a webhook that fails is called again', async () => {
  const { hook, table } = await watchedTable();
  table.isMailboxDown = true;
  hook.status = 500;
  for (const wait of ['1m', '5m']) await table.tick(wait);
  expect(hook.calls).toEqual([]);
  await table.tick('5m');
  hook.status = 200;
  for (const wait of ['5m', '5m']) await table.tick(wait);
  expect(hook.calls.map(({ trouble }) => trouble)).toEqual(['mailbox', 'mailbox']);
  expect(table.logs.join()).toContain('alert.webhook failed');
  expect(table.logs.join()).not.toContain('hook-secret');
});
