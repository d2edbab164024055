import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/base/phrase.ts';
import { shipped } from '../../../src/files/package-root.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { judge, opening, rules, say } from './support.ts';

const page = readFileSync(shipped('docs', 'games', 'melchior', 'orders.md'), 'utf8');
const read = (text) => rules.readLine(text, opening, 'france');

describe('the orders page', () => {
  const table = page.split('## The orders')[1].split('## Units')[0].split('\n');
  const rows = table.filter((line) => line.startsWith('| `')).map((line) => line.split(' | ').slice(0, 3));
  const examples = (cell) =>
    [...cell.matchAll(/`([^`]+)`/g)].map(([, text]) => text).filter((text) => text !== 'recruit');

  test.each(rows)('%s means the same in each language', (...cells) => {
    for (const brackets of [/[[\]]/g, /\[.*?\]/g]) {
      const [english, ...others] = cells.map((cell) => examples(cell).map((text) => read(text.replace(brackets, ''))));
      expect(english.map((reading) => reading.is)).not.toContain('fault');
      const meanings = (readings) =>
        new Set(readings.map(({ order }) => order && say(rules.restate(order, opening, 'france'))));
      for (const other of others) expect(meanings(other)).toEqual(meanings(english));
      wordEverything(
        rules,
        english.map(({ order }) => rules.restate(order, opening, 'france')),
      );
    }
  });

  test('what it says that players write is accepted', () => {
    const loose = page.split('## As players write')[1].split('\n- ')[0];
    const lines = examples(loose);
    expect(lines.length).toBeGreaterThan(15);
    expect(lines.filter((text) => judge(text).refusals.length > 0 || judge(text).turn.length === 0)).toEqual([]);
  });

  test('its заявка is accepted', () => {
    const judged = judge(page.split('```text')[1].split('```')[0]);
    expect([judged.refusals, judged.turn.length]).toEqual([[], 3]);
  });

  test('its odds questions are answered', () => {
    const questions = [...page.matchAll(/--attack "(.*?)" --defend "(.*?)"(?: --conditions "(.*?)")?/g)];
    const answers = questions.map(([, attack, defend, conditions = '']) => rules.odds({ attack, defend, conditions }));
    expect(answers.map(({ ok }) => ok)).toEqual([true, true, true]);
  });
});

test.each(LANGUAGES)('each example in the %s help is an order', (language) => {
  const help = rules
    .orderHelp()
    .slice(0, -1)
    .map((topic) => say(topic, language));
  const examples = [...help.join(' ').matchAll(/[«"“](.+?)[»"”]/g)].map(([, text]) => text);
  expect(examples.length).toBeGreaterThan(30);
  expect(examples.filter((text) => read(text).is !== 'order')).toEqual([]);
});

test.each([
  ['Первую армию переместить в Нормандию, затем штурмовать Руан', 'move army 1 to Normandy -> Rouen'],
  [
    'Перемести 2-ю армию из пров. Анжу в пров. Иль-де-Франс → г. Париж',
    'move army 2 from Anjou to Ile-de-France -> Paris',
  ],
  ['Переместить армию №1 в Нормандию через Пикардию.', 'move army 1 to Picardy -> Normandy'],
  ['move army 1 to Rouen via Picardy -> Normandy', 'move army 1 to Picardy -> Normandy -> Rouen'],
  ['move army 1 to Normandy via Picardy -> Rouen', 'move army 1 to Picardy -> Normandy -> Rouen'],
  ['1 и 2 армиями атаковать Нормандию', 'move army 1 and 2 to Normandy'],
  ['Армиями 1,2 атаковать Нормандию', 'move army 1 and 2 to Normandy'],
  ['1 армия: атаковать Нормандию', 'attack Normandy with army 1'],
  ['Погрузить 1 армию на корабли в м/з 4', 'embark army 1 to Channel'],
  ['V. найми 2СВ, 0,5 Луч в 1-ю армию', 'recruit 2 spear, .5 archer into army 1'],
  [
    'Нанять двух копейщиков и 1 тяжелую конницу в третью армию в Париже',
    'recruit 2 spear, 1 heavy_cav into army 3 at Paris',
  ],
  ['* Нанять в 1 армию 1 СВ*', 'hire 1 merc_spear into army 1'],
  ['**Нанять 1 СВ в 1 армию**', 'recruit 1 spearman into army 1'],
  ['В Реймсе нанять 1 Луч в гарнизон', 'recruit 1 archer into the Reims garrison'],
  ['Перевести во 2 армию из 1 армии 1 Луч', 'transfer 1 archer from army 1 to army 2'],
  ['Купить Х/о 2 ед., 3 Кожи и 2 камня', 'buy 2 weapons, 3 leather, 2 stone'],
  ['Назначить Барра командиром 2 армии // он моложе', 'assign barres to army 2'],
  ['Объявить Альмохадам войну', 'declare war on the Almohads'],
  ['sail Channel -> North Sea', 'sail from sea 4 to sea 3'],
])('%s', (written, plain) => {
  expect(read(plain).is).toBe('order');
  expect(read(written)).toEqual(read(plain));
});

test('every place is read in every case', () => {
  for (const [id, name] of Object.entries(rules.names.place)) {
    for (const form of [name.en, name.ru, name.ko, ...Object.values(name.ruCases)]) {
      expect(read(`Разрушить ${form}`).order, form).toEqual({ verb: 'raze', place: id });
    }
  }
});

test.each([
  '1 ход (Франция)',
  'Заявка на 3-й ход',
  'IV. Найм',
  '// атаковать Нормандию 1 армией',
  'Филипп, король Франции',
  'Удачи Англии!',
  'Всем мира',
  'Спасибо за прошлый ход, было весело',
  'Please pass my thanks to everyone',
  'Ваш ход, Англия',
  'Удачи в Нормандии!',
  'Мир вам',
  'Да здравствует король!',
  'Принято',
  'Я на месте',
  'Жду',
  'Иду спать',
  'Sending my orders',
])('"%s" is passed over', (text) => {
  const { turn, chat, refusals } = judge(`${text}\n\nКупить 1 Лес`);
  expect([turn.length, chat.length, refusals]).toEqual([1, 1, []]);
});

test.each([
  ['Основать город в Анжу', 'start the line with "gm:"'],
  ['Повысить налоги', 'start the line with "gm:"'],
  ['Построить университет в Париже', 'start the line with "gm:"'],
  ['Не атаковать Нормандию 1 армией', 'a condition, a "not"'],
  ['no peace with England', 'the word "no"'],
  ['Переместить 1 армию в Нормадию', 'did you mean "Нормандию"'],
  ['1 армию пеерместить в Нормандию', 'did you mean "переместить"'],
  ['assign Filip to army 1', 'did you mean "Philip"'],
  ['Кожа 3 ед.', 'looks like an order'],
  ['Армию переместить в Овернь', 'Which army: 1 or 2'],
  ['Нанять 1 Луч в Париже', 'army 3 or the garrison of Paris'],
  ['Частокол в Анжу', '"build" or "demolish"'],
  ['Передать Англии и Дании 10 д', 'so much for each, or so much in all'],
  ['Передать 20 д от Англии', '"от Англии" doesn'],
  ['Англия, заплати 20 д', 'only its own player'],
  ['Филипп ведёт 2 армию в Овернь', 'Philip leads army 1'],
  ['Осадить Руан 1 армией', 'no sieges'],
  ['Даю Кастилии транзит на 2 хода', 'always runs for 5 turns'],
  ['В случае победы штурмовать Дижон', 'only carry on the move just above'],
  ['Нанять наёмников: 1 ВБ в 1 армию', 'no mercenaries of this type'],
  ['Флот стоит в 4 м/з', 'no warships'],
  ['2 армия держит оборону в Оверни', 'would be in Anjou'],
  ['1 армия стоит на месте\n1 армию в Пикардию', 'both to stand and to move'],
  ['Создать 3 армию в Париже', 'needs units'],
  ['buy 1 wood buy 2 stone', 'two orders'],
  ['recruit 0.3 spear into army 1', 'multiple of 0.5'],
  ['recruit spearmen into army 1', 'how many'],
  ['recruit 1 camel* into army 1', 'the word "*"'],
  ['pay 0.001 to England', 'two decimals'],
  ['build 1 merchant in Boulogne', "the merchant's sea zone"],
  ['sail 1 heavy ship to Channel', 'where the ships start'],
  ['move army 1 to Lorraine', 'the shortest way is Champagne → Lorraine'],
  ['move army 1 from Anjou to Normandy', 'army 1 would be in Ile-de-France'],
  ['disband army 3', 'you have 1 and 2'],
  ['move army 1 to Anjou\nrecruit 1 sword into garrison Paris', 'on line 1'],
])('"%s" is refused with its reason', (text, reason) => {
  const { refusals } = judge(text);
  expect(refusals).toHaveLength(1);
  expect(say(refusals[0].reason).toLowerCase()).toContain(reason.toLowerCase());
  wordEverything(rules, refusals);
});

test.each([
  ['recruit 3 spear into army 3 at Paris', 'The limit for spearman is 2 a turn'],
  ['move army 1 to Normandy', 'you have no war, alliance or transit with England'],
  ['move army 1 to Anjou -> Auvergne -> Ile-de-France -> Paris', 'no further than Ile-de-France'],
  ['declare war on Flanders\nmove army 2 to Ile-de-France -> Picardy -> Flanders', 'In any weather'],
  ['pirate in Channel', 'no warship in Channel'],
  ['pirate in Anjou', 'not a sea zone'],
  ['recruit 1 light ship into army 1', 'Ships join no army'],
  ['recruit 1 sword into army 1 at Paris', 'Army 1 already exists'],
  ['disband army 2\ndisband army 2', 'no army 2 by then'],
  ['transfer 1 sword from army 1 to army 1', 'are the same'],
  ['transfer 2 spear from garrison Paris to army 3', 'has only 1 spearman, 1 archer'],
  ['demolish castle in Paris', 'no such building'],
  ['raze Paris', 'Only a city that you occupy'],
  ['rebuild Paris', 'Only a razed city'],
  ['raid Normandy with army 1', 'Only a raider nation'],
  ['restore order in Anjou', 'not raided'],
  ['declare war on France', 'your own nation'],
  ['declare war on England\ndeclare war on England', 'already at war'],
  ['break alliance with England', 'no alliance with England'],
  ['peace with England', 'not at war with England'],
])('"%s" draws a warning', (text, warning) => {
  const { refusals, warnings } = judge(text);
  expect([refusals, warnings.map(({ reason }) => say(reason))]).toEqual([[], [expect.stringContaining(warning)]]);
  wordEverything(rules, warnings);
});

test('a turn that would empty the treasury draws a warning, and an offer of alliance none', () => {
  const position = rules.readPosition({ base: 'opening', nations: { france: { upkeepRate: 9 } } });
  expect(judge('ally with Castile', position).warnings).toEqual([expect.objectContaining({ rules: ['E4'] })]);
});

test('standing orders are kept as typed, until a moderator edits what they set', () => {
  const typed = ['1 армии отступать в Шампань', 'Претендую на Нормандию'];
  const { position, turn } = judge(typed.join('\n'));
  expect([turn, rules.standingOrders(position, 'france')]).toEqual([[], typed]);
  const edited = structuredClone(position);
  edited.nations.france.claims = ['wessex'];
  expect(rules.standingOrders(edited, 'france')).toEqual([typed[0], 'claim wessex']);
  expect(judge('retreat army 1 anywhere\nclaim nothing', position).position).toEqual(opening);
});

test.each([
  ['misspelt names', 'move army 1 to Normandyy', 'melchior.unknown-word'],
  ['routes with a gap', 'sail from Kattegat to sea 9', 'melchior.gap'],
  ['armies that do not exist', 'disband army 5', 'melchior.no-army'],
])('2,000 lines of %s are worked through only as far as the first 20', (_, line, code) => {
  const { refusals } = judge(Array(2000).fill(line).join('\n'));
  expect(refusals.map(({ reason }) => reason.code)).toEqual([...Array(20).fill(code), 'orders.too-many-faults']);
  expect(refusals.at(-1).line).toBe(21);
});

test.each([
  ['Разрушить замок в Нормандии', 'demolish'],
  ['Разрушить Руан', 'raze'],
  ['Нанять 1 ТС в Лондоне', 'launch'],
  ['Построить 1 ММ в 1 армию', 'recruit'],
  ['Передать 2 СВ из 1 армии во 2 армию Англии', 'lend'],
  ['Передать 2 СВ из 1 армии во 2 армию', 'transfer'],
  ['Перевести 2 ТС из 4 м/з в 3 м/з', 'sail'],
  ['Перевести 20 Англии', 'pay'],
  ['Перевести 1 армию в Анжу', 'move'],
])('of the orders that share a verb, «%s» is %s', (line, verb) => {
  expect(read(line).order.verb).toBe(verb);
});

test.each([
  ['Нанять 1 Лчник в гарнизон Реймса', 'fault'],
  ['Исследовать порох', 'fault'],
  ['Англия скоро нападёт на Нормандию', 'doubt'],
  ['2 армию в Овенрь', 'doubt'],
])('«%s» is a %s, by whether it begins as an order', (text, is) => {
  expect(read(text).is).toBe(is);
});

test.each([
  'Заплати 20 д, Англия',
  'Дайте транзит, Кастилия',
  'Объявляй войну, Англия',
  'Объявление войны Англией',
  'Союз Англии и Кастилии',
  'Союз между Англией и Кастилией',
  'Против союза с Кастилией',
  'О мире с Англией',
  'Прошу Кастилию о транзите',
  'My ally Castile',
  'Passage to England',
  'Принято, Кастилия',
  '1 армия Фландрии идёт в Пикардию',
  '1 армия пошла в Пикардию',
  '1 армию в Пикардию, а то в Шампань',
  'Потом объявлю войну Англии',
  'Нанять 2 СВ СВ в 1 армию',
  'Нанять от 2 СВ в 1 армию',
  'Нанять отряды СВ в 1 армию',
  'Купить 2 Кожи и Лес по 2 д',
  'Передать Англии 20%',
  'Купить 2+ Кожи',
  '1 армия: Шампань <- Пикардия',
  '1 армия: Пикардия/Шампань',
  'Атакую 1 армию в Пикардии',
  'Франции 60 д',
  '2 Х/о по 4 д = 8 д',
  'Обе на месте',
  'Вторую туда же',
  'И стену тоже',
])('«%s» is neither obeyed nor passed over', (text) => {
  const { turn, chat, refusals } = judge(text);
  expect([turn, chat, refusals.length]).toEqual([[], [], 1]);
  wordEverything(rules, refusals);
});

test('«или» is offered no other word in its place', () => {
  expect(say(judge('1 армию в Пикардию или Шампань').refusals[0].reason)).not.toContain('Did you mean');
});

test.each(['Отбой', 'Стоп, не надо', 'И вторую', 'Вторую тоже', 'Лучше 3', 'И ещё столько же'])(
  '«%s» below an order is not passed over',
  (text) => {
    expect(judge(`1 армию в Пикардию\n${text}`).refusals).toMatchObject([{ line: 2 }]);
  },
);

test.each(['Долги:\nАнглии 20 д', 'Уже построено:\nКазарма в Реймсе', 'Англия пишет:\nОбъявляю войну Дании'])(
  'a heading that only reports sets its lines aside: %j',
  (text) => {
    expect(judge(text)).toMatchObject({ turn: [], refusals: [{ line: 2 }] });
  },
);
