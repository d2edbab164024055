import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RUSSIAN_CASES, spellings } from '../../../src/base/names.ts';
import { LANGUAGES } from '../../../src/base/phrase.ts';
import { shipped } from '../../../src/files/package-root.ts';
import { declined } from '../../../src/wording/russian.ts';
import { Voice } from '../../../src/wording/voice.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { english, judge, positionWith, rules } from './support.ts';

const position = positionWith({ stage: 'actions', armies: { 'rome-1': { at: 'latium' } } });
const read = (text) => rules.readLine(text, position, 'fabii');
const orderOf = (text) => read(text).order;

const page = readFileSync(shipped('docs', 'games', 'great-powers', 'orders.md'), 'utf8');
const examples = page
  .split('\n')
  .map((line) => [...line.matchAll(/(?<=\| )`([^`]+)`(?= +\|)/g)].map((match) => match[1]))
  .filter((cells) => cells.length === 3);

describe('the order language', () => {
  test('the page of orders has its examples', () => expect(examples.length).toBeGreaterThan(20));

  test.each(examples)('"%s" means the same in Russian and Korean', (en, ru, ko) => {
    expect(read(en).is).toBe('order');
    expect([orderOf(ru), orderOf(ko)]).toEqual([orderOf(en), orderOf(en)]);
    wordEverything(rules, rules.restate(orderOf(en), position, 'fabii'));
  });

  test('every example of how players write is read, in its stage', () => {
    const motions = [
      { by: 'valerii', type: 'freedom', change: 10 },
      { by: 'valerii', type: 'levy', places: ['latium'] },
      { by: 'valerii', type: 'ruler', family: 'valerii' },
    ];
    const stages = [{}, { stage: 'council', powers: { rome: { motions } } }, { stage: 'actions' }];
    const positions = stages.map((stage) => positionWith({ ...stage, families: { fabii: { hired: 2 } } }));
    const rows = page
      .split(/^## /m)
      .find((part) => part.startsWith('As players write'))
      .match(/^\|.*/gm);
    const texts = rows.flatMap((row) => [...row.matchAll(/`([^`]+)`/g)].map((match) => match[1]));
    const holds = ({ turn, refusals }) => turn.length > 0 && refusals.length === 0;
    expect(texts.length).toBeGreaterThan(20);
    expect(texts.filter((text) => !positions.some((each) => holds(judge(each, 'fabii', text))))).toEqual([]);
  });

  test.each(LANGUAGES)('every example in the %s help is an order', (language) => {
    const help = new Voice({ language, names: rules.names }).say(rules.orderHelp());
    const quoted = [...help.matchAll(/["«]([^"»]+)["»]/g)].map((match) => match[1]);
    expect(quoted.length).toBeGreaterThan(20);
    expect(quoted.filter((text) => read(text).is !== 'order')).toEqual([]);
  });

  test.each([
    ['place', 'annex', 'place'],
    ['seat', 'pay 1', 'family'],
  ])('every %s is known by each spelling and Russian case', (kind, verb, key) => {
    for (const [id, name] of Object.entries(rules.names[kind])) {
      for (const form of [...spellings(id, name), ...RUSSIAN_CASES.map((each) => declined(name, each))]) {
        expect(orderOf(`${verb} ${form}`)[key], form).toBe(id);
      }
    }
  });

  test.each([
    'move Rome 1 via Tyrrhenian to Corsica',
    '2) MOVE army rome-1 Latium -> Tyrrhenian Sea -> Corsica # at last',
    'move from Latium via Tyrrhenian Sea to Corsica',
    'move Latium → Tyrrhenian → Corsica',
    'move army in Latium via Tyrrhenian to Corsica',
    'move army in Latium Latium -> Tyrrhenian -> Corsica',
    'move the army from Latium to Corsica via the Tyrrhenian Sea',
    'иди армией Рим-1 по Тирренскому морю на Корсику',
    '- Двигай армию в Лации через Тирренское в Корсику.',
    'идти Rome-1 через Tyrrhenian во Корсику',
    '로마-1을 티레니아해를 거쳐 코르시카로 이동한다',
  ])('"%s" sails to Corsica', (text) => {
    expect(orderOf(text)).toEqual({ verb: 'move', army: 'rome-1', route: ['latium', 'tyrrhenian', 'corsica'] });
  });

  test.each([
    ['предлагаю повысить свободу', 'propose freedom up'],
    ['предложи призыв ополчения в Лации и Умбрии', 'propose levy in Latium, Umbria'],
    ['голосую против 1,2', 'vote no 1, 2'],
    ['голосовать воздержаться 2', 'abstain 2'],
    ['vote for motion 1', 'vote yes 1'],
    ['передай Фабиям три таланта', 'pay 3 to Fabii'],
    ['назначь двух наёмников и личную гвардию в армию Рим 1', 'assign guard, 2 mercs to rome-1'],
    ['распусти армию в Лации', 'disband rome-1'],
    ['распустить 2 отряда ополченцев из армии в Лации', 'disband mil, mil from Rome 1'],
    ['построй дороги в Капуе', 'build road in Campania'],
    ['построить торговую факторию на Кипре', 'build post in Cyprus'],
    ['флот 2 эскадры в Ионическое', 'fleet 2 to ionian'],
    ['пас', 'pass'],
    ['Рим-1 идёт в Умбрию', 'move rome-1 to Umbria'],
    ['Армию в Лации двигать через Умбрию в Цизальпину', 'move rome-1 via Umbria to Cisalpina'],
    ['В Лации построить храм', 'build temple in Latium'],
    ['Лигурию включить в сферу влияния', 'sphere Liguria'],
    ['по 1 голосую за', 'vote yes 1'],
    ['предлагаю назначить Фабиев наместниками в Умбрии', 'propose governor Fabii for Umbria'],
    ['предлагаю призвать ополчение в Лации', 'propose levy in Latium'],
    ['предлагаю сделать Фабиев правящей семьёй', 'propose ruler Fabii'],
    ['предлагаю создать армию в Умбрии, полководец Фабии', 'propose army in Umbria under Fabii'],
    ['предложить армии в Лации полководца Валериев', 'propose commander Valerii for rome-1'],
  ])('"%s" is "%s"', (text, plain) => {
    expect(read(plain).is).toBe('order');
    expect(orderOf(text)).toEqual(orderOf(plain));
  });
});

describe('check', () => {
  const reasons = (remarks) => remarks.map(({ reason }) => english.say(reason)).join('\n');

  test.each([
    ['move rome-1 to Apulia', 'This one is lawful: Latium → Campania → Apulia.'],
    [
      'disband 2 militia from rome-1\ndisband 2 militia from rome-1',
      'has 3 militia, and after line 1 there is 1 militia left',
    ],
    ['move rome-1 to Umbria\nmove rome-1 to Etruria', 'Line 1 already settles this'],
    ['move army in Samnium from Latium to Umbria', 'The Valerii command Rome-2'],
    ['move rome-7 to Umbria', 'It has Rome-1 and Rome-2.'],
    ['build temple in Latium\nbuild temple in Umbria', 'cost 12 talents, and your treasury holds 10'],
  ])('refuses "%s" in the terms of the game', (text, why) => {
    expect(reasons(judge(position, 'fabii', text).refusals)).toContain(why);
  });

  test('a refused motion counts among the three (D1)', () => {
    const text = 'propose ruler Barcids\npropose ruler Fabii\npropose freedom up\npropose levy in Latium';
    const { refusals } = judge(positionWith(), 'fabii', text);
    expect(refusals.map(({ line, rules: [rule] }) => `${line} ${rule}`)).toEqual(['1 D4', '4 D1']);
  });

  test('stops after 20 refusals, and adds up 2,000 lawful lines', () => {
    const refusalsFor = (line) => judge(position, 'fabii', `${line}\n`.repeat(2000)).refusals;
    expect(refusalsFor('move rome-1 to Syria').map(({ line }) => line)).toHaveLength(21);
    expect(reasons(refusalsFor('assign 9999 mercs to rome-1'))).toMatch(/^You assign 19,?998,?000 mercenaries/);
  });

  const motions = [{ by: 'cornelii', type: 'commander', army: 'rome-1', family: 'valerii' }];
  const council = { stage: 'council', powers: { rome: { motions } } };
  test.each([
    [{}, 'fabii', 'move rome-1 to Samnium', 'Allied troops stand in Samnium'],
    [{ families: { fabii: { hired: 2 } } }, 'fabii', 'pass', 'to be disbanded: 2 mercenaries'],
    [{ powers: { rome: { levies: 3 } } }, 'cornelii', 'assign 3 militia to rome-1', 'room for 2 of 3'],
    [{}, 'fabii', 'disband rome-1\nmove rome-1 to Latium', 'Rome-1 is gone by then'],
    [{}, 'fabii', 'disband 2 militia from rome-1\nmove rome-1 to Bruttium', 'attrition will destroy it'],
    [{}, 'fabii', 'fleet 4 to Tyrrhenian', '1 will be paid for and lost'],
    [
      { spaces: { campania: { occupier: 'egypt', siege: 'rome-1' } } },
      'fabii',
      'move rome-1 to Latium',
      'lifts the siege',
    ],
    [council, 'fabii', 'vote no 1', 'add the line "veto 1"'],
    [council, 'cornelii', 'bid 2', 'You command no army'],
  ])('warns of a lawful slip (%#)', (patch, family, text, why) => {
    const { refusals, warnings } = judge(positionWith({ stage: 'actions', ...patch }), family, text);
    expect(refusals).toEqual([]);
    expect(reasons(warnings)).toContain(why);
  });

  test('has no warning for sound orders', () => {
    expect(judge(position, 'fabii', 'move rome-1 to Umbria\nbuild road in Umbria').warnings).toEqual([]);
  });
});
