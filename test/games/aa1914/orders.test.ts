import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/base/phrase.ts';
import { shipped } from '../../../src/files/package-root.ts';
import { declined, located } from '../../../src/wording/russian.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { judge, positionOf, rules, say } from './support.ts';

const opening = rules.readPosition({ base: 'opening' });
const read = (text) => rules.readLine(text, opening, 'austria');

function orderOf(text) {
  const reading = read(text);
  expect(reading.is, `${text}: ${say(reading.fault)}`).toBe('order');
  wordEverything(rules, rules.restate(reading.order, opening, 'austria'));
  return reading.order;
}

describe('the order language', () => {
  test.each([
    ['buy 3 inf, 1 art', '2) BUY 3inf art.', 'купить 3 пехоты и 1 артиллерию', '구매 3 보병 1 포병을'],
    ['buy 1 tank', 'buy a tank', 'buy 1 x tanks', 'купить танк'],
    ['buy 3 inf in India', 'купить 3 пех в Индии', '구매 3 보병 위치 인도', '구매 3 보병 인도에'],
    ['place 1 tt in sz8', 'разместить 1 тр в мз 8', '배치 1 수송선 위치 해역8'],
    [
      'move 6 inf from Berlin to Kiel',
      'move 6 i Berlin->Kiel',
      'move 6 inf to Kiel from Berlin',
      'ход 6 пех из Берлина в Киль',
      '이동 6 보병 출발 베를린 도착 킬',
      '이동 6 보병 베를린에서 킬로',
      '이동 6 보병 킬로 베를린에서',
    ],
    ['move all from Corsica to Ukraine', 'ход все с Корсики на Украину', '이동 전부 코르시카 -> 우크라이나'],
    [
      'move 1 damaged bb, 2 empty tt, loaded tt from sz5 to sz8 via sz9',
      'ход 1 повреждённый лк, 2 пустых транспорта, гружёный тр мз5 -> мз8 через мз9',
      '이동 1 반파 전함, 2 공선 수송선, 적재 수송선 해역5 -> 해역8 경유 해역9',
    ],
    [
      'ship 1 inf from Morocco and 1 inf from Tunisia to Marseilles via sz14 sz16',
      'ship 1 inf from Morocco, 1 inf from Tunis -> Marseille via sz14 -> sz16',
      'перевезти 1 пех из Марокко и 1 пех из Туниса в Марсель через мз14, мз16',
      '수송 1 보병 출발 모로코 및 1 보병 출발 튀니지 도착 마르세유 경유 해역14 해역16',
    ],
    [
      'load 2 inf from Picardy onto British sz8',
      "load 2 inf from Picardy onto Britain's transports in sz8",
      'погрузить 2 пех из Пикардии на Британия мз8',
      'погрузить 2 пех из Пикардии на британские транспорты в мз8',
      '선적 2 보병 출발 피카르디 승선 영국 해역8',
    ],
    ['move sub from sz5 to sz8 via sz9', 'move sub from sz5 via sz9 to sz8', 'ход пл мз5 -> мз9 -> мз8'],
    ['ship inf from Canada to Wales via sz2 sz3 sz8', 'ship inf from Canada via sz2, sz3, sz8 to Wales'],
    ['lose art, inf in Rome', 'lose art -> inf in Rome', 'lose art, then inf in Rome'],
    ['unload all from sz15 to Brest', 'высадить всё из мз15 в Брест', '하역 전부 해역15에서 브레스트로'],
    [
      'attack sz7 for 2 rounds until 1 left submerge including usa',
      'attack sz7, including USA, submerge, until 1 left, for 2 rounds',
      'атака мз7 на 2 раунда до 1 погружение включая США',
      '공격 해역7 2 라운드 1 잔존 잠수 포함 미국',
    ],
    ['abort Kiel below 3', 'отбой Киль меньше 3', '상륙중지 킬 미만 3', '상륙중지 킬 3 미만'],
    ['pass', 'пас', '패스'],
    ['lose art, inf in Venice', 'lose a inf in Venice', 'потери арт пех в Венеции', '손실 포병, 보병 위치 베네치아'],
    ['share last', 'доля последним', '분담 나중'],
    ['share even', 'доля поровну', '분담 균등'],
    ['sponsor Britain in Sweden', 'покровитель Британия в Швеции', '후원 영국 위치 스웨덴'],
    ['award Austria in Poland', 'отдать Австрии в Польше', '양도 오스트리아 위치 폴란드'],
    ['submerge alone in sz7', 'погружение одни в мз7', '잠수 단독 위치 해역7'],
    ['submerge never', 'погружение никогда', '잠수 안함'],
    ['armistice accept', 'перемирие принять', '휴전 수락'],
    ['declare submarine warfare', 'declare usw', 'объявить подводную войну', '선언 무제한 잠수함 작전'],
  ])('%s', (plain, ...others) => {
    for (const other of others) expect(orderOf(other), other).toEqual(orderOf(plain));
  });

  test('every place is read by each of its names, and in every Russian case', () => {
    for (const [id, name] of Object.entries(rules.names.place)) {
      const forms = [
        id,
        name.en,
        name.ko,
        ...name.aliases,
        declined(name, 'nom'),
        located(name, 'in'),
        located(name, 'to'),
      ];
      for (const form of forms) expect(read(`attack ${form}`).order?.place, form).toBe(id);
      expect(read(`ход 1 пех ${located(name, 'from')} в Вену`).order?.from, name.ru).toBe(id);
    }
  });

  test('every example on the order page is an order', () => {
    const page = readFileSync(shipped('docs', 'games', 'aa1914', 'orders.md'), 'utf8');
    const examples = [...page.matchAll(/```orders\n([^`]+)```/g)].flatMap(([, block]) => block.trim().split('\n'));
    expect(examples.length).toBeGreaterThan(25);
    examples.forEach(orderOf);
  });

  test.each(LANGUAGES)('every example in the %s help is an order, with or without its optional part', (language) => {
    for (const help of rules.orderHelp()) {
      const [example] = say(help, language).split(/:| — /);
      orderOf(example.replace(/ ?\[.*\]/, ''));
      if (!example.includes('…')) orderOf(example.replace(/[[\]]/g, ''));
    }
  });

  test.each([
    ['move 3 inf from Budapset to Serbia', 'Did you mean "Budapest"?'],
    ['move 3 inf, artilery from Budapest to Serbia', 'Did you mean "artillery"?'],
    ['mvoe 3 inf from Budapest to Serbia', 'Did you mean "move"?'],
    ['buy 3 inf 5', 'has no unit with it'],
    ['buy 1 transport plane', 'is no unit of this game'],
    ['buy all inf', 'Give a number and a unit'],
    ['buy 0 inf', 'whole number'],
    ['move all to Serbia', 'needs two'],
    ['move 1 damaged cruiser from sz18 to sz17', 'Only a battleship can be damaged'],
    ['lose 2 art', 'no counts'],
    ['share sometimes', '"first", "even" or "last"'],
    ['attack sz7 for 0 rounds', '1 or more'],
    ['attack sz7 for 2', '"rounds"'],
    ['attack sz7 including Italy', 'Only the neutral United States'],
    ['abort Kiel 3', 'abort Kiel below 3'],
    ['declare war on Serbia', '"submarine warfare"'],
  ])('"%s" is refused, with the way out', (text, advice) => {
    const reading = read(text);
    const { fault } = reading.is === 'sequel' ? reading.read([]) : reading;
    expect(say(fault)).toContain(advice);
    wordEverything(rules, fault);
  });

  test.each(['March 3, 2026', 'Franz, for Austria', 'Greetings from Vienna', 'Pass my thanks to everyone'])(
    '"%s" is chat',
    (text) => expect(read(text).is).toBe('chat'),
  );
});

describe('refusals', () => {
  const britain = rules.readPosition({ base: 'opening', turn: 'britain' });

  test('a shortage names the lines that took the units', () => {
    const { refusals } = judge(opening, 'buy 1 inf', 'move 10 inf Budapest -> Serbia', 'move 3 inf Budapest -> Vienna');
    expect(refusals.map(({ line, reason, rules: cited }) => [line, say(reason), cited])).toEqual([
      [3, 'Budapest has 12 infantry, and line 2 already moved 10. That leaves 2, and this line asks for 3.', ['V1']],
    ]);
  });

  test('every bad line is named, but not an attack that only lacks a refused move', () => {
    const lines = ['move 13 inf Budapest -> Serbia', 'attack Serbia', 'buy 9 inf', 'attack Vienna'];
    expect(judge(opening, ...lines).refusals.map(({ line }) => line)).toEqual([1, 3, 4]);
  });

  test.each([
    ['move 1 tank from London to Wales', 'You have no tank in London'],
    ['move 7 inf from London to Wales', 'London has 6 infantry, and this line asks for 7'],
    ['move all from Ireland to Wales', 'no unit in Ireland'],
    ['move 1 inf from London to Scotland', 'It borders Wales and Yorkshire'],
    ['move 1 inf from London to Scotland via Yorkshire', 'takes no "via"'],
    ['move 1 inf from London to London', 'Units that stay need no order'],
    ['move 1 inf from sz9 to sz8', 'land it with "unload"'],
    ['move 1 bb from London to sz8', 'starts from a sea zone'],
    ['move 1 bb from sz9 to Kiel', "Ships can't enter Kiel"],
    ['move 1 bb from sz9 to sz11', 'must stop there'],
    ['move 1 bb from sz9 to sz7 via sz3', "Sea Zone 9 doesn't touch Sea Zone 3"],
    ['move 1 bb from sz9 to sz2 via sz8 sz7', 'this route takes 3'],
    ['move 1 loaded tt from sz9 to sz8', '1 loaded transport, and Sea Zone 9 has 0'],
    ['ship 2 inf from sz9 to Picardy', 'Units board from a territory'],
    ['ship 1 cruiser from London to Picardy', 'needs a "move" order of its own'],
    ['ship 2 inf from London to Naples', 'None of your free transports'],
    ['ship 2 inf from London to Picardy via sz8', 'starts with the zone that the transports are in'],
    ['ship 2 inf from Wales to Picardy via sz9', 'No zone of this route touches Wales'],
    ['ship 2 inf from London to Brest via sz9', 'The route ends in Sea Zone 9'],
    ['load 2 inf from Wales onto sz9', 'whose coast is on Sea Zone 8'],
    ['load 1 inf from Rhodesia onto sz26', 'Rhodesia has no coast'],
    ['load 3 inf from London onto sz9', 'have room for 2'],
    ['load 2 inf from London onto German sz9', 'not at war on your side'],
    ['unload all from sz9 to Picardy', 'no cargo in Sea Zone 9'],
    ['buy 1 sub in sz7', 'Sea Zone 9 or Sea Zone 8'],
    ['lose cruiser in London', 'None of those units can fight in London'],
    ['submerge always in London', 'a sea zone is needed'],
    ['award France in sz9', 'a territory is needed'],
    ['sponsor Germany in Paris', "no minor power's capital"],
    ['armistice decline', 'Only Germany'],
  ])('%s', (text, explanation) => {
    const { refusals } = judge(britain, text);
    expect(refusals.map(({ reason }) => say(reason))).toEqual([expect.stringContaining(explanation)]);
    wordEverything(rules, refusals);
  });
});

test('lawful slips draw warnings', () => {
  const position = positionOf({
    turn: 'germany',
    treasury: { germany: 9 },
    spaces: {
      kiel: { units: { germany: { infantry: 2 } } },
      silesia: { units: { germany: { infantry: 1 } } },
      poland: { units: { germany: { infantry: 1 }, russia: { infantry: 1 } } },
      lorraine: { units: { germany: { infantry: 1 }, france: { infantry: 1 } } },
      sz10: { units: { germany: { submarine: 2, transport: 1 } } },
      sz4: { units: { usa: { cruiser: 1 } } },
    },
  });
  const { refusals, warnings } = judge(
    position,
    'move 1 inf from Kiel to Holland',
    'move 1 inf from Silesia to Poland',
    'move 1 inf from Lorraine to Alsace',
    'move 1 sub from sz10 to sz9',
    'move 1 sub from sz10 to sz4',
    'attack sz4',
    'ship 1 inf from Kiel to Berlin',
    'abort Berlin',
  );
  expect(refusals).toEqual([]);
  expect(warnings.flatMap((warning) => warning.rules).sort()).toEqual(['L8', 'M1', 'M4', 'N3', 'P1', 'US4', 'V4']);
  wordEverything(rules, warnings);
});

describe('standing orders', () => {
  const after = (...texts) => rules.standingOrders(judge(opening, ...texts).position, 'austria');

  test('they are kept as typed until nothing is left for them to decide', () => {
    const general = '- Lose art, sub  # cheap';
    expect(after(general, 'lose tank', 'lose art in Venice')).toEqual([general, 'lose tank', 'lose art in Venice']);
    expect(after(general, 'lose tank', 'lose bb')).toEqual(['lose tank', 'lose bb']);
    expect(after('share first', 'share last in Venice', 'share even')).toEqual(['share last in Venice', 'share even']);
  });

  test("naming an enemy is the mover's pick, and is not kept (D3, D4)", () => {
    const judged = judge(positionOf({}), 'sponsor France', 'award Germany', 'award Italy');
    expect(judged.turn.map((line) => line.text)).toEqual(['sponsor France', 'award Italy']);
    expect(rules.standingOrders(judged.position, 'austria')).toEqual(['award Germany']);
  });

  test('only its own seat sees one, and no forecast of an enemy depends on it', () => {
    const spaces = { sz7: { units: { germany: { cruiser: 2 }, britain: { cruiser: 1, submarine: 2 } } } };
    const plain = positionOf({ turn: 'germany', spaces });
    const prepared = positionOf({
      turn: 'germany',
      spaces,
      standing: { britain: ['submerge always', 'lose cruiser'] },
    });
    const { turn } = judge(plain, 'attack sz7');
    expect(rules.view(prepared, ['britain']).standing).toEqual(prepared.standing);
    expect(rules.view(prepared, ['germany', 'france'])).toEqual(plain);
    expect(rules.forecast(prepared, 'germany', turn)).toEqual(rules.forecast(plain, 'germany', turn));
  });
});
