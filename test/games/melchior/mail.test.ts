import { expect, test } from 'vitest';
import { commandIn } from '../../../src/referee/commands/reading/words.ts';
import { MODERATOR, Table } from '../../support/table.ts';
import { judge } from './support.ts';

const FRANCE = 'france@example.org';
const ENGLAND = 'england@example.org';

const WEST = {
  id: 'zapad',
  rules: 'melchior',
  moderator: { email: MODERATOR, password: 'gm-secret' },
  deadline: '3d',
  options: { weather: false },
  players: [
    { email: FRANCE, seats: ['france'], password: 'montjoie', language: 'ru' },
    { email: ENGLAND, seats: ['england'], password: 'saint-george', language: 'ru' },
  ],
  bots: ['almohads', 'castile', 'denmark', 'empire'],
};

const FIRST_TURN = `1 ход (Франция)
I. Дипломатия:
- Объявляю войну Англии.
II. Внутренние дела:
- В провинции Анжу построить Замок
- ГМ: основать университет в Париже
III. Военные действия:
- Нанимаю 3 СВ в 3 армию в Париже.
- Переместить 1 армию через Пикардию в Нормандию.`;

/** York is out of France's sight, and no bot can reach it in a turn. */
const ENGLISH_SECRETS = 'Нанять 1 ММ в гарнизон Йорка\nПиратствовать в 4 м/з\n1 армии отступать в Мерсию';
const TELLTALES = /Йорк(?!\s+\(Частокол\))|york|[Пп]иратств|Мерсию|1 ММ/;

test('three turns are played by mail in Russian, in the fog of war, and the record verifies', async () => {
  const table = await Table.open(WEST);

  const refusal = await table.reply(FRANCE, 'Переместить 1 армию в Нормадию\nПовысить налоги');
  expect(refusal.flat).toContain('Может быть, «Нормандию»?');
  expect(refusal.flat).toContain('Начните строку с «ГМ:»');

  const receipt = await table.reply(FRANCE, FIRST_TURN);
  expect(receipt.flat).toContain('Копейщики: лимит найма — 2 за ход');
  expect(table.lastTo(MODERATOR).flat).toContain('основать университет в Париже');
  await table.reply(ENGLAND, ENGLISH_SECRETS);

  const report = table.lastTo(FRANCE);
  expect(report.flat).toContain('Нормандия (равнина, ясно): победа Франции');
  expect(report.flat).toContain('13,5 × 1,25 = 16,88 БО');
  expect(report.flat).toContain('Пропущено (R1)');
  expect(report.flat).toContain('пираты обобрали ваших торговцев');
  expect(report.attachments.map(({ filename }) => filename)).toContain('zapad-1-balance.xlsx');
  expect(table.lastTo(ENGLAND).flat).toMatch(/Йорк 1 ММ/);
  expect(table.lastTo(ENGLAND).flat).toContain('Пиратство в Ла-Манше');

  const status = await table.reply(FRANCE, 'статус');
  const check = await table.reply(FRANCE, 'проверка\n1 армией штурмовать Руан');
  expect(status.flat).toContain('2-й ход (1205 г.)');
  expect(check.flat).toContain('Руан: бой против Англии');
  expect(check.flat).not.toContain('Маршал');
  for (const { text, html } of [report, status, check]) expect(text + html).not.toMatch(TELLTALES);

  await table.signed(
    FRANCE,
    '2 ход (Франция)\n- Пополнить 1 армию на 0,5 СВ.\n- Заключаю мир с Англией с уступкой Нормандии.',
  );
  await table.signed(ENGLAND, 'Заключаю мир с Францией с уступкой Нормандии');
  await table.signed(FRANCE, 'Первую армию ввести в г. Руан');
  await table.signed(ENGLAND, 'Пропускаю ход');

  const { position } = table.show();
  expect(position).toMatchObject({
    turn: 4,
    spaces: { rouen: { owner: 'france' } },
    armies: { 'france-1': { at: 'rouen', units: { spear: 2 } } },
    relations: { 'england-france': { state: 'truce', until: 7 } },
  });
  const { ledger, resolutions } = table.audit();
  const played = ledger.filter((entry) => !JSON.stringify(entry).includes('"nationDefaults"'));
  expect(JSON.stringify([played, resolutions])).not.toMatch(TELLTALES);
  expect(resolutions.flatMap(({ rolls }) => rolls).filter(({ kind }) => kind.startsWith('mercenary'))).toEqual([]);
  expect(await table.verify()).toMatchObject({ ok: true, status: 'verified' });
}, 60_000);

test.each([
  'Вступить в Нормандию',
  'Вступить в войну',
  'Продлить транзит',
  'Бросок на Руан',
  'Осаждаю Руан',
  'Захватываю Нормандию',
])('«%s» is neither a command nor talk, so its writer is told what it lacks', (text) => {
  expect(commandIn(text)).toBeUndefined();
  expect(judge(text).unread).toHaveLength(1);
});

test("the referee's words keep their own sense beside a заявка's", () => {
  const texts = ['вступить в игру', 'вступить Франция', 'продлить на 2д', 'бросок 3d6 за «посол»'];
  expect(texts.map((text) => commandIn(text)?.word)).toEqual(['join', 'join', 'extend', 'roll']);
  expect(judge('1 армией вступить в Пикардию').turn).toMatchObject([{ order: { verb: 'move', route: ['picardy'] } }]);
  expect(judge('Поздравляю Англию').chat).toHaveLength(1);
});
