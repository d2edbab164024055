import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { digestOf } from '../../../src/dice/protocol.ts';
import { MODERATOR, Table } from '../../support/table.ts';
import { anyOrders } from './any-orders.ts';
import { positionWith, rules } from './support.ts';

const CORNELII = 'cornelii@example.org';
const FABII = 'fabii@example.org';
const VALERII = 'valerii@example.org';

/** Three rivals share Rome, and bots play the rest of the world. */
const GAME = {
  id: 'mare',
  rules: 'great-powers',
  moderator: { email: MODERATOR, password: 'gm-secret' },
  deadline: '2d',
  missed: 'fallback',
  players: [
    { email: CORNELII, seats: ['cornelii'], password: 'scipio-the-elder', language: 'ru' },
    { email: FABII, seats: ['fabii'], password: 'cunctator-maximus', language: 'en' },
    { email: VALERII, seats: ['valerii'], password: 'publicola-corvus', language: 'ko' },
  ],
  bots: rules.seats.filter((seat) => !rules.sides.rome.includes(seat)),
};

async function playStage(table, cornelii, fabii, valerii) {
  const { resolutions } = table.show();
  await table.signed(CORNELII, cornelii);
  await table.signed(FABII, fabii);
  await table.signed(VALERII, valerii);
  expect(table.show().resolutions).toBe(resolutions + 1);
}

test('three full turns by mail, with an amended order and a missed deadline, and the record verifies', async () => {
  const table = await Table.open(GAME);
  const position = () => table.show().position;
  await playStage(table, 'Привет всем!\nпредложить призыв в Лации', 'propose governor Fabii for Umbria', '친위대 창설');
  expect(table.lastTo(CORNELII).flat).toContain('Поставить Фабиев наместниками в Умбрии');

  await table.signed(FABII, 'vote no 1\nbid 9');
  await playStage(table, 'голосую за 2', 'vote yes 1\nbid 5, 5', '패스');
  expect(position()).toMatchObject({
    powers: { rome: { levies: 1 } },
    families: { fabii: { hired: 2, treasury: 0 } },
    spaces: { umbria: { governor: 'fabii' } },
  });
  expect(table.lastTo(CORNELII).flat).toContain('За: Корнелии 10, Фабии 11.');

  // The Valerii miss the deadline, so their guard stays in reserve.
  await table.signed(CORNELII, 'назначь 1 ополчение в Рим-2\nпострой храм в Умбрии');
  const trial = await table.signed(FABII, 'check\nassign 2 mercs to rome-1\nmove rome-1 to Bruttium');
  await table.reply(FABII, 'confirm');
  expect(trial.flat).toContain('Bruttium: Rome-1 (power 5) against Natives');
  expect(table.show().resolutions).toBe(2);
  await table.tick('3d');
  expect(position()).toMatchObject({ turn: 2, stage: 'decisions', spaces: { umbria: { buildings: ['temple'] } } });
  expect(table.lastTo(CORNELII).flat).toContain('Атака: Рим-1 (Фабии), из Кампании');
  expect(position().families.valerii.guard).toBe(true);
  expect(position().armies['rome-2'].units.guard).toBeUndefined();

  table.isQuiet = true;
  await table.play(6);
  expect(position()).toMatchObject({ turn: 4, stage: 'decisions' });
  expect(await table.verify()).toMatchObject({ ok: true });
}, 60_000);

describe("a rival's secret orders", () => {
  const masked = (value) => JSON.stringify(value).replace(/[0-9a-f]{8,}/g, 'HASH');
  // Bots draw on the game's secret, and so would play two tables differently.
  const allHuman = {
    ...GAME,
    players: [...GAME.players.slice(0, 2), { ...GAME.players[2], seats: ['valerii', ...GAME.bots] }],
    bots: [],
  };

  /** All that the Cornelii can get once the Fabii have written, and the table to play on at. */
  async function spy(stagesPlayed, secret, trial) {
    const table = await Table.open(allHuman);
    for (const text of ['propose freedom up', 'abstain 1'].slice(0, stagesPlayed)) {
      await table.signed(FABII, text);
      await table.tick('3d');
    }
    const since = table.mailTo(CORNELII).length;
    await table.signed(FABII, secret);
    expect(table.show()).toMatchObject({ resolutions: stagesPlayed, submitted: ['fabii'] });
    for (const text of ['status', `check\n${trial}`, `${trial}\npay 99 to Fabii`, 'audit'])
      await table.signed(CORNELII, text);
    const mail = table.mailTo(CORNELII).slice(since);
    expect(mail).toHaveLength(4);
    const letters = mail.map(({ subject, flat, html, attachments }) => [
      subject,
      flat,
      html,
      attachments.map(({ content }) => String(content)),
    ]);
    return { table, seen: masked([letters, table.audit()]) };
  }

  test.each([
    ['decisions', 0, {}],
    ['council', 1, { powers: { rome: { motions: [{ by: 'fabii', type: 'freedom', change: 10 }] } } }],
    ['actions', 2, {}],
  ])(
    'change nothing but hashes in what another family gets in %s',
    async (stage, stagesPlayed, patch) => {
      const textOf = (family) => anyOrders(positionWith({ stage, ...patch }), family).map((lines) => lines.join('\n'));
      const twoSecrets = fc.uniqueArray(textOf('fabii'), { minLength: 2, maxLength: 2 });
      const property = fc.asyncProperty(twoSecrets, textOf('cornelii'), async ([one, another], trial) => {
        const [first, second] = [await spy(stagesPlayed, one, trial), await spy(stagesPlayed, another, trial)];
        expect(first.seen).toEqual(second.seen);
        // Orders are few enough to guess, so even their plain hash would open them.
        expect(JSON.stringify(first.table.audit())).not.toContain(digestOf(one.split('\n')));
      });
      await fc.assert(property, { seed: 280, numRuns: 2, endOnFailure: true });
    },
    120_000,
  );

  test('stay closed for good once they are replaced', async () => {
    const { table } = await spy(1, 'bid 7, 3 # my first thought', 'pass');
    await table.signed(FABII, 'bid 2');
    await table.tick('3d');
    const seen = JSON.stringify([table.mailTo(CORNELII).map(({ flat, html }) => [flat, html]), table.audit()]);
    expect(seen).toContain('"bid 2"');
    expect(seen).not.toMatch(/bid 7|first thought/);
  }, 60_000);

  test('stay closed after the resolution, where they changed nothing', async () => {
    const { table } = await spy(2, 'move rome-1 to Samnium # the Cornelii must never know', 'pass');
    await table.tick('3d');
    const seen = JSON.stringify([table.mailTo(CORNELII).map(({ flat, html }) => [flat, html]), table.audit()]);
    expect(table.lastTo(FABII).flat).toContain('allies fill every province of its route');
    expect(seen).not.toMatch(/to Samnium|never know|союзными войсками/);
    expect(await table.verify()).toMatchObject({ ok: true });
  }, 60_000);
});
