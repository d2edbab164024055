import { expect, test } from 'vitest';
import { MODERATOR, Table } from '../../support/table.ts';
import { ID } from './helpers.ts';

const CP = 'kaiser@example.org';
const AP = 'entente@example.org';
const GAME = {
  id: 'glory',
  rules: ID,
  options: { ask: true },
  moderator: { email: MODERATOR, password: 'gm-secret' },
  deadline: '3d',
  missed: 'fallback',
  players: [
    { email: CP, seats: ['cp'], password: 'schlieffen', language: 'en' },
    { email: AP, seats: ['ap'], password: 'plan-seventeen', language: 'ko' },
  ],
};

const GUNS_OF_AUGUST = `play cp01 event
flank sedan from liege, koblenz`;

/** Nothing that the enemy is sent, and nothing in the public record, names a card in a hand. */
function expectHandsHidden(table) {
  const { cp, ap } = table.show().position;
  const { scenario: _, ...record } = table.audit();
  const mailTo = (address) => table.mailTo(address).map((mail) => mail.text + mail.html);
  const hidden = [
    [cp.hand, [...mailTo(AP), JSON.stringify(record)]],
    [ap.hand, [...mailTo(CP), JSON.stringify(record)]],
  ];
  for (const [hand, texts] of hidden) {
    expect(hand.filter((card) => texts.some((text) => text.includes(card)))).toEqual([]);
  }
}

test('a whole turn is played by mail with questions, and its record verifies before and after the end', async () => {
  const table = await Table.open(GAME);
  await table.signed(AP, '사용 ap04, ap07 위치 Tarnopol\n손실 frc 위치 베르됭');
  await table.signed(CP, GUNS_OF_AUGUST);

  // The flank die is thrown. No card could help the attacker, so only the defender is asked (B5).
  const asked = table.show();
  expect(asked.due).toEqual(['ap']);
  expect(table.lastTo(AP).flat).toMatch(/사용 없음.*메일을 줄이려면/);
  expect(table.lastTo(AP).flat).toContain('앞면 카드만 모두 쓰며');

  // A wrong answer changes nothing, and silence takes the default at the deadline.
  expect((await table.signed(AP, 'use ap39')).flat).toContain('손패에도 앞면 카드에도 없어');
  expect(table.show().position).toEqual(asked.position);
  await table.tick('3d');
  expect(table.show().resolutions).toBe(asked.resolutions + 1);

  // By the fourth action each side has played cards and still holds some.
  while (table.show().position.round < 4) await table.play(1);
  await table.signed(CP, 'status');
  await table.signed(AP, 'status');
  expectHandsHidden(table);

  while (table.show().position.turn === 1) await table.play(1);
  expect(table.show().resolutions).toBeGreaterThan(14);
  const draws = () => table.audit().resolutions.flatMap((each) => each.rolls.filter((roll) => roll.kind === 'draw'));
  expect(draws()).toEqual([]);
  expect(await table.verify()).toMatchObject({ ok: true });

  await table.mod('end because the test is over');
  expect(draws().length).toBeGreaterThan(15);
  const { ok, checked, unchecked } = await table.verify();
  expect([ok, checked.replayed]).toEqual([true, checked.resolutions]);
  expect(unchecked.join()).not.toContain('when the game ends');
}, 60_000);
