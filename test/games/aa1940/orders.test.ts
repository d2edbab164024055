import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/base/phrase.ts';
import { shipped } from '../../../src/files/package-root.ts';
import { declined } from '../../../src/wording/russian.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { judge, opening, read, rules, say } from './support.ts';

test.each([
  ['declare war on USSR', 'объявить войну СССР', '선전포고 소련'],
  ['declare war on Sweden', 'объявить войну Швеции', '선전포고 스웨덴'],
  [
    'buy 2 subs, 1 air base, 1 upgrade',
    'купить 2 подлодки, 1 авиабаза, 1 расширение завода',
    '구매 2 잠수함, 1 공군기지, 1 공장 증설',
  ],
  ['repair 3 factory in Berlin', 'ремонт 3 завод в Берлине', '수리 3 공장 위치 베를린'],
  [
    'move 1 damaged bb from sz113 to sz115 via sz114',
    'ход 1 повреждённый лк из sz113 в sz115 через sz114',
    '이동 1 손상된 전함 출발 113 해역 도착 sz115 경유 sz114',
  ],
  [
    'move 1 transport from sz113 to sz114 with 2 inf',
    'ход 1 тр из sz113 в sz114 с 2 пех',
    '이동 1 수송선 sz113 -> sz114 함께 2 보병',
  ],
  [
    'move 1 empty transport sz113 -> sz114',
    'ход 1 пустой транспорт sz113 -> sz114',
    '이동 1 공선 수송선 sz113 -> sz114',
  ],
  [
    'load all from Rome onto italy sz95',
    'погрузить все из Рима на Италия sz95',
    '선적 전부 출발 로마 승선 이탈리아 sz95',
  ],
  ['unload 1 tank from sz95 to Sicily', 'высадить 1 танк из sz95 на Сицилию', '하역 1 전차 출발 sz95 도착 시칠리아'],
  [
    'ship 2 inf from Berlin to Leningrad via sz114, sz115',
    'перевезти 2 пех из Берлина в Ленинград через sz114, sz115',
    '수송 2 보병 베를린에서 레닌그라드로 경유 sz114, sz115',
  ],
  [
    'raid 1 tac from Holland to London via sz110 on air base',
    'налёт 1 штурмовик из Голландии в Лондон через sz110 на авиабазу',
    '폭격 1 전술폭격기 출발 네덜란드 도착 런던 경유 sz110 대상 공군기지',
  ],
  ['attack sz110', 'атака sz110', '공격 sz110'],
  ['ignore sz110', 'пропустить sz110', '무시 sz110'],
  ['bombard London from sz110 with none', 'обстрел Лондон из sz110 с нет', '포격 런던 출발 sz110 함께 없음'],
  [
    'retreat from Paris to Holland after 2 rounds',
    'отступить из Парижа в Голландию после 2 раундов',
    '후퇴 출발 파리 도착 네덜란드 2 라운드 후',
  ],
  ['retreat from Paris below 3 unit', 'отступить из Парижа меньше 3 единиц', '후퇴 출발 파리 3 유닛 미만'],
  ['retreat from Paris below 3 land units', 'отступить из Парижа меньше 3 наземных', '후퇴 출발 파리 3 지상유닛 미만'],
  ['submerge in sz110 after 0 rounds', 'погружение в sz110 после 0 раундов', '잠수 위치 sz110 0 라운드 후'],
  ['keep land in Paris', 'беречь наземные в Париже', '지상군보존 위치 파리'],
  ['place 1 dd in sz113 from Berlin', 'разместить 1 эм в sz113 из Берлина', '배치 1 구축함 위치 sz113 출발 베를린'],
  ['lose art, inf in Paris', 'потери арт, пех в Париже', '손실 포병, 보병 위치 파리'],
  [
    'scramble 2 from London to sz110 against at most 4',
    'вылет 2 из Лондона в sz110 против не более 4',
    '긴급발진 2 출발 런던 도착 sz110 적 4 이하',
  ],
  ['intercept 2 in London', 'перехват 2 в Лондоне', '요격 2 위치 런던'],
  ['submerge alone in sz110', 'погружение одни в sz110', '잠수 단독 위치 sz110'],
  ['divert from sz98 to Cairo', 'перелёт из sz98 в Каир', '회항 출발 sz98 도착 카이로'],
  ['muster 2 tanks', 'призыв 2 танка', '소집 2 전차'],
  ['clear scramble', 'сбросить вылет', '해제 긴급발진'],
  ['clear all', 'сбросить все', '해제 전부'],
  ['pass', 'пас', '패스'],
])('"%s" means the same in Russian and Korean', (english, ...others) => {
  const reading = read(english);
  expect(reading.is).toBe('order');
  for (const text of others) expect(read(text), text).toEqual(reading);
  wordEverything(rules, rules.restate(reading.order, opening, 'germany'));
});

test('every place is read by each of its names, in any Russian case', () => {
  for (const [id, name] of Object.entries(rules.names.place)) {
    const cases = ['gen', 'acc', 'prep'].map((form) => declined(name, form));
    for (const text of [id, ...LANGUAGES.map((language) => name[language]), ...name.aliases, ...cases]) {
      expect(read(`attack ${text}`).order?.place, text).toBe(id);
    }
  }
});

test('every example on the order page is read', () => {
  const page = readFileSync(shipped('docs', 'games', 'aa1940', 'orders.md'), 'utf8');
  const blocks = [...page.matchAll(/```orders\n(.*?)```/gs)].flatMap(([, block]) => block.trim().split('\n'));
  const cells = [...page.matchAll(/^\| `([^`]+)` /gm)].map(([, example]) => example);
  expect(cells.length).toBeGreaterThan(20);
  expect([...blocks, ...cells].filter((text) => read(text).is !== 'order')).toEqual([]);
});

test.each([
  ['move 3 inf from Holand to France', 'Did you mean "Holland"?'],
  ['buy 1 factory', 'Say which factory'],
  ['retreat from France', 'Say when to retreat'],
  ['move 3 inf from Holland to France\nmove 3 inf from Holland to Normandy', 'line 1 already moved 3'],
  ['ship 2 inf from Germany to Egypt', 'none that can make the way'],
  ['muster 2 tank', 'Only France'],
  ['scramble 1 from Berlin to sz91', 'not a sea zone next to Germany'],
])('"%s" is refused with its cause', (text, cause) => {
  expect(
    judge(opening, text)
      .refusals.map((refusal) => say(refusal.reason))
      .join(),
  ).toContain(cause);
});

test('lawful slips get a warning', () => {
  const { refusals, warnings } = judge(opening, 'move 1 ftr from Holland to France');
  expect(refusals).toEqual([]);
  expect(warnings.map((warning) => warning.reason.code)).toEqual([
    'aa1940.warn-nothing-bought',
    'aa1940.warn-aircraft-alone',
  ]);
});

test('a standing order replaces one with the same verb and places, and only its owner sees it (T4)', () => {
  const text = 'scramble 1 from London\nscramble 2 from London to sz110\nscramble 3 from UK\nlose art\nclear losses';
  const { position } = judge(opening, text, 'britain');
  expect(rules.standingOrders(position, 'britain')).toEqual(['scramble 2 from London to sz110', 'scramble 3 from UK']);
  expect(rules.view(position, ['germany'])).toEqual(opening);
  expect(judge(position, 'clear all', 'britain').position).toEqual(opening);
});

test("the defender's standing orders leave the attacker's check and forecast alone (T4)", () => {
  const attack = 'move 1 bb from sz113 to sz110\nmove 4 inf, 3 tank from Holland to France';
  const guarded = judge(opening, 'scramble 3 from London\nlose tank, bb\nsubmerge always', 'britain').position;
  const seen = (position) => {
    const { turn, refusals, warnings } = judge(position, attack);
    return { refusals, warnings, forecast: rules.forecast(position, 'germany', turn) };
  };
  expect(seen(opening).forecast).toHaveLength(2);
  expect(seen(guarded)).toEqual(seen(opening));
});

test('a mail takes 200 tactics, and no more', () => {
  const refusalsWith = (count) =>
    judge(opening, `move 3 inf from Holland to France${'\nkeep land in France'.repeat(count)}`).refusals;
  expect(refusalsWith(200)).toEqual([]);
  expect(say(refusalsWith(201)[0].reason)).toContain('at most 200 lines');
  expect(refusalsWith(1999)).toHaveLength(21);
});

test('a power keeps 500 standing orders, and can still replace one', () => {
  const ids = Object.keys(rules.names.place);
  const lines = Array.from(
    { length: 501 },
    (_, index) => `divert from ${ids[index % 100]} to ${ids[Math.floor(index / 100)]}`,
  );
  const { refusals } = judge(opening, [...lines, lines[0]].join('\n'), 'britain');
  expect(refusals.map(({ line, reason }) => [line, say(reason)])).toEqual([
    [501, expect.stringContaining('500 standing')],
  ]);
});
