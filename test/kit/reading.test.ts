import { describe, expect, test } from 'vitest';
import { phrase } from '../../src/base/phrase.ts';
import { readVerbFirst } from '../../src/kit/orders/reading.ts';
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
    ['move from Rmoe to Berlni', {}],
  ])('%s is refused', (text, fault) => expect(read(text)).toMatchObject({ is: 'fault', fault }));

  test.each(['Greetings from Rome', 'See you at 9 a.m.', 'Move along, nothing to see here', 'Love,', '# move 3 inf'])(
    '%s is chat',
    (text) => expect(read(text)).toEqual({ is: 'chat' }),
  );
});
