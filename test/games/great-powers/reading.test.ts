/** What a line comes to that is no plain order. Those that are read as meant are in test/typed. */

import { describe, expect, test } from 'vitest';
import { numberLines } from '../../../src/base/lines.ts';
import { seededChance } from '../../../src/dice/chance.ts';
import { judgeTyped } from '../../../src/kit/submission/judge.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { english, positionWith, rules } from './support.ts';

const motions = [
  { by: 'valerii', type: 'freedom', change: -10 },
  { by: 'valerii', type: 'levy', places: ['umbria'] },
  { by: 'cornelii', type: 'levy', places: ['latium'] },
];
const POSITIONS = {
  decisions: positionWith(),
  council: positionWith({ stage: 'council', powers: { rome: { motions } } }),
  actions: positionWith({ stage: 'actions', families: { fabii: { hired: 2 } } }),
  'two armies': positionWith({ stage: 'actions', armies: { 'rome-2': { commander: 'fabii' } } }),
};

const judge = (when, text) => judgeTyped(rules, POSITIONS[when], 'fabii', numberLines(text));

function outcomeOf(when, text) {
  const { turn, doubts, refusals } = judge(when, text);
  const reasons = [...refusals, ...doubts].map(({ reason }) => reason);
  wordEverything(rules, reasons);
  const is = (refusals.length > 0 && 'wrong') || (doubts.length > 0 && 'in doubt') || (turn.length > 0 && 'read');
  return { is: is || 'talk', why: english.say(reasons), orders: turn.map((line) => line.text) };
}

describe('a line that gives no order', () => {
  test.each([
    ['actions', 'move rome-1 to Campnia', 'is not a word or name'],
    ['actions', 'move rome-1 to Latim', 'Did you mean "Latium"?'],
    ['actions', 'mvoe rome-1 to Latium', 'Did you mean "move"?'],
    ['council', 'vot yes 1', 'Did you mean "vote"?'],
    ['actions', 'move Rome to Latium', "the army's number"],
    ['actions', 'move army in Umbria to Latium', 'There is no army in Umbria'],
    ['actions', 'move rome-1 via Latium', 'where the route ends'],
    ['actions', 'attack Apulia with rome-2', 'The Valerii command Rome-2'],
    ['actions', 'fleet 10000 to Ionian', '10000'],
    ['actions', 'fleet to Ionian for 6 talents', 'lacks the number of squadrons'],
    ['actions', 'disband a unit from rome-1', 'lacks the units'],
    ['actions', 'assign 1 merc from rome-1 to rome-2', 'never pass between armies'],
    ['actions', 'build 4 roads in Umbria', '"4" has no place'],
    ['decisions', 'pay 2.5 to Valerii', 'whole number'],
    ['decisions', 'Передать 2,5 таланта Валериям', 'whole number'],
    ['decisions', 'pay 3 from Valerii', 'Only the Valerii can order a payment'],
    ['decisions', 'Плачу Валериям 2 за голос если поддержат', '"если" is not a word'],
    ['decisions', 'create army in Latium', 'lacks a family'],
    ['council', 'vote yes 1-9999', 'There is no motion 9999'],
    ['council', 'Голосую за свободу', 'fits no motion'],
    ['council', 'Ставка 3-4', 'one by one'],
    ['council', 'Ставлю по 3 таланта на наёмников', 'lacks the number of units'],
  ])('is wrong in %s: %s', (when, text, why) => {
    expect(outcomeOf(when, text)).toMatchObject({ is: 'wrong', why: expect.stringContaining(why) });
  });

  test.each([
    ['council', 'Ставка 2,5', 'two bids, of 2 and 5, or one bid of 2.5'],
    ['council', 'bid 6 for 2 units', 'the price of each unit, or of all 2'],
    ['council', 'Ставка 2 x 3', '2 units at 3, or 3 units at 2'],
    ['council', 'bid 2 at 4, 3', '2 bids in all'],
    ['council', 'За 1, 2, 3 против', 'the vote before it or to the one after it'],
    ['council', 'Голосую против призыва', '2. Levy militia in Umbria (moved by the Valerii); 3. Levy'],
    ['actions', 'Распустить ополчение в Рим-1', 'one unit, or all 3 militia'],
    ['actions', 'Флот в Ионическое море — 4', 'the squadrons or their price'],
    ['two armies', 'Моя армия идёт в Лаций', 'Rome-1 or Rome-2'],
    ['two armies', 'Распускаю 1 ополчение из Рим-1 и Рим-2', 'or an army to disband whole'],
  ])('has two readings in %s, and both are named: %s', (when, text, why) => {
    expect(outcomeOf(when, text)).toMatchObject({ is: 'wrong', why: expect.stringContaining(why) });
  });

  test.each([
    ['decisions', 'Валерии платят мне 3 таланта', 'Only the Valerii can order a payment'],
    ['decisions', 'Валериям 2, они ведь так славно голосовали вчера вечером', 'is not a word'],
    ['decisions', 'Фабии, наместники Кампании', 'already govern Campania'],
    ['decisions', 'temple in Latium', 'belongs to the actions stage'],
    ['actions', 'за 1, 2', 'belongs to the council stage'],
    ['actions', 'Рим-1 в Кампанию', 'has Campania twice'],
    ['actions', 'Рим-1 идёт в Умбирю', 'is not a word or name'],
    ['actions', 'Рим-1 остаётся в Лации', 'stands in Campania'],
    ['actions', 'Рим-1 в Лаций\nРим-1 остаётся на месте', 'may take back an order'],
    ['actions', 'Рим-1: 3 ополчения', 'not understood'],
    ['actions', 'Рим-1 не остаётся на месте', 'not understood'],
    ['actions', 'Провожу пышные игры у себя', '"пышные" is not a word'],
    ['council', '4, 3, 3', 'not understood'],
    ['council', '2 - за, хотя и без радости', '"хотя" is not a word'],
    ['council', 'За оба предложения', 'which number 3'],
  ])('is in doubt in %s: %s', (when, text, why) => {
    expect(outcomeOf(when, text)).toMatchObject({ is: 'in doubt', why: expect.stringContaining(why) });
  });

  test.each([
    ['decisions', 'Валерии предлагают армию в Лации'],
    ['decisions', 'Передают 3 таланта Валерии'],
    ['decisions', 'Дайте 3 таланта, Валерии'],
    ['decisions', 'Мой долг Валериям - 3 таланта'],
    ['decisions', 'Передать до 3 талантов Валериям'],
    ['decisions', 'Передать Валериям за 3 таланта'],
    ['decisions', 'Потом передам Валериям 3 таланта'],
    ['decisions', 'Власть Валериям!'],
    ['decisions', 'Фабии, правители Рима'],
    ['decisions', 'Предлагаю сменить правителя Валериев'],
    ['decisions', 'Сенат предлагает повысить свободу'],
    ['decisions', 'Предлагаю создать 2 армии в Лации под моим командованием'],
    ['actions', 'Распустить не всё ополчение в Рим-1'],
    ['actions', '1 наёмника наёмника в Рим-1'],
    ['council', 'Нанимаю двух, по 3 за каждого'],
    ['council', 'Я против'],
    ['council', 'По нему против'],
    ['council', 'Против этих предложений'],
    ['council', 'Голосую против вашего предложения'],
    ['council', 'Голосуйте за 1!'],
    ['council', 'Их ставка 3'],
    ['council', 'Беру 2'],
    ['actions', 'Варвары атакуют Лаций'],
    ['actions', 'Their army moves to Latium'],
    ['actions', 'Рим-1 пошла в Лаций'],
    ['actions', 'Строю эскадры в Тирренском'],
    ['actions', 'Распустить Рим-1 потом'],
    ['actions', 'Вторую туда же'],
  ])('is neither obeyed nor passed over in %s: %s', (when, text) => {
    expect(outcomeOf(when, text)).toMatchObject({ is: expect.stringMatching(/wrong|in doubt/), orders: [] });
  });

  test.each([
    'Спасибо за 3 таланта',
    'Вопросов нет',
    'Fabii',
    'Ваши Корнелии',
    'Ваш ход, Фабии',
    'Слава Риму!',
    'За Рим!',
    'No problem, see you at 5',
    'Rome, 280 BC',
    '25.12.2026',
    'Привет из Лация',
    'Всем привет, я сегодня голосую поздно',
    'Карфаген должен быть разрушен',
    'Спасибо за игру!',
    'Дорогие друзья, всех с праздником',
    'Иду спать',
    'Я на месте',
    'Give me a day or two',
    'Флот:\nСтавки:\nСпасибо',
  ])('is talk at every stage: %s', (text) => {
    expect(['decisions', 'council', 'actions'].map((when) => outcomeOf(when, text).is)).toEqual([
      'talk',
      'talk',
      'talk',
    ]);
  });
});

describe('a loose line', () => {
  test.each([
    ['decisions', 'Прошу совет повысить свободу на 10%', ['предложить свободу повысить']],
    ['decisions', 'freedom up', ['propose freedom up']],
    ['decisions', 'give 3 to Valerii', ['pay 3 to Valerii']],
    ['decisions', 'купить гвардию', ['создать личную гвардию']],
    ['council', 'за 1, 2', ['голосовать за 1, 2']],
    ['council', 'vote yes 1, no 2', ['vote yes 1', 'vote no 2']],
    ['council', 'vote yes on all of the motions', ['vote yes 1, 2, 3']],
    ['council', 'my bid is 4', ['my bid is 4']],
    ['actions', 'temple in Latium', ['build temple in Latium']],
    ['actions', 'attack Apulia', ['move Rome-1 Campania -> Apulia']],
    ['actions', 'отправить 2 эскадры в Ионическое море', ['флот 2 в Ионическое море']],
    ['actions', 'hold rome-1', ['pass']],
    ['decisions', 'В этот ход ничего не предлагаю', ['pass']],
  ])('is kept in words that mean the same anywhere, in %s: %s', (when, text, orders) => {
    expect(outcomeOf(when, text)).toMatchObject({ is: 'read', orders });
  });

  test("of the game's words in any order, reads back as what it was taken for", () => {
    const chance = seededChance('great-powers words');
    const words = [
      'предлагаю передать ставка голосую строю идёт назначить распустить флот вето за против все остальные кроме не',
      'Рим-1 армия моя меня Валериям Лаций Кампании Ионическое наёмников ополчение гвардию храм свободу повысить призыв',
      'в из по от и , : - ( ) 1 2 3 0 -1 2.5 второй таланта отряда стоит',
    ].flatMap((list) => list.split(' '));
    const anyOf = (items) => items[Math.floor(chance() * items.length)];
    const kept = Array.from({ length: 900 }, () => {
      const when = anyOf(Object.keys(POSITIONS));
      const text = Array.from({ length: anyOf([2, 3, 3, 4, 6]) }, () => anyOf(words)).join(' ');
      return judge(when, text).turn.map((line) => ({
        ...line,
        back: rules.readLine(line.text, POSITIONS[when], 'fabii'),
      }));
    }).flat();
    expect(kept.length).toBeGreaterThan(10);
    for (const { text, order, back } of kept) expect(back, text).toEqual({ is: 'order', order });
  });
});
