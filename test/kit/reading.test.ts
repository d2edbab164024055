import { describe, expect, test } from 'vitest';
import { numberLines } from '../../src/base/lines.ts';
import { phrase } from '../../src/base/phrase.ts';
import { readVerbFirst } from '../../src/kit/orders/reading.ts';
import { readRejoining } from '../../src/kit/submission/wraps.ts';
import { Lexicon } from '../../src/kit/words/lexicon.ts';
import { splitWords } from '../../src/kit/words/words.ts';

const places = Lexicon.ofNames({
  berlin: { en: 'Berlin', ru: 'Берлин', ko: '베를린' },
  galicia: { en: 'Galicia', ru: 'Галиция', ko: '갈리치아' },
  kiev: { en: 'Kiev', ru: 'Киев', ko: '키예프' },
  rome: { en: 'Rome', ru: 'Рим', ko: '로마' },
  sz9: { en: 'Sea Zone 9', ru: 'Морская зона 9', ko: '해역 9' },
});
const units = Lexicon.ofKeywords({ infantry: ['inf', 'i'], artillery: ['art', 'a'] });
const verbs = Lexicon.ofKeywords({ move: ['ход'] });

const read = (text) =>
  readVerbFirst(text, { verbs, units, places }, (_, reader) => {
    const order = [reader.expectCount(), reader.expect(units, phrase('orders.a-unit'))];
    reader.acceptWord('to');
    return [...order, reader.expect(places, phrase('orders.a-place'))];
  });

const readLines = (lines, read) => [...readRejoining(lines, read)];

describe('names', () => {
  test.each([
    ['Берлина', 'berlin'],
    ['Киева', 'kiev'],
    ['Галиции', 'galicia'],
    ['Галицией', 'galicia'],
    ['Риме', 'rome'],
    ['морскую зону 9', 'sz9'],
    ['SZ-9', 'sz9'],
    ['Bérlin', 'berlin'],
    ['베를린에서', 'berlin'],
    ['해역 9로', 'sz9'],
  ])('%s is %s', (text, id) => expect(places.find(text)).toBe(id));

  test('a Korean particle gives the direction', () => {
    expect(places.match(splitWords('베를린에서'))?.role).toBe('from');
    expect(places.match(splitWords('로마로'))?.role).toBe('to');
  });
});

describe('lines', () => {
  test.each([
    'move 3inf to Berlin',
    '• MOVE 3 inf Berlin.',
    '2) move 3 inf to berlin # at last',
    '*move 3 i to Berlin*',
  ])('%s is an order', (text) => expect(read(text)).toEqual({ is: 'order', order: [3, 'infantry', 'berlin'] }));

  test.each([
    ['mvoe 3 inf to Berlin', { code: 'orders.unknown-verb', values: { suggestion: 'move' } }],
    ['move 3 inf to Berlni', { code: 'orders.unknown', values: { suggestion: 'Berlin' } }],
    ['move -3 inf to Berlin', { code: 'orders.bad-count' }],
    ['move 1.5 inf to Berlin', { code: 'orders.bad-count' }],
    ['Please move them to Berlin', { code: 'orders.looks-like-order' }],
    ['invade Berlin', { code: 'orders.looks-like-order' }],
    ['inf to Berlin', { code: 'orders.looks-like-order' }],
    ['move from Rmoe to Berlni', {}],
    ['3 inf Berlin', { code: 'orders.looks-like-order' }],
    ['Rome -> Berlin', { code: 'orders.looks-like-order' }],
  ])('%s is refused', (text, fault) => expect(read(text)).toMatchObject({ is: 'fault', fault }));

  test.each(['Greetings from Rome', 'See you at 9 a.m.', 'Move along, nothing to see here', 'Love,', '# move 3 inf'])(
    '%s is chat',
    (text) => expect(read(text)).toEqual({ is: 'chat' }),
  );

  test('a line after a // comment is not joined into it', () => {
    const lenient = (text) => read(text.split('//')[0]);
    const lines = readLines(numberLines('move 1 art to Rome // as agreed\nmove 3 inf to'), lenient);
    expect(lines.map((line) => line.reading.is)).toEqual(['order', 'fault']);
  });

  test('a wrapped order is rejoined, and a sign-off is not', () => {
    const lines = readLines(numberLines('move 3 inf to\nSea Zone\n9\nmove 1 art to Rome\nBerlin'), read);
    expect(lines.map((line) => [line.number, line.text, line.reading.is])).toEqual([
      [1, 'move 3 inf to Sea Zone 9', 'order'],
      [4, 'move 1 art to Rome', 'order'],
      [5, 'Berlin', 'chat'],
    ]);
  });
});
