import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/base/phrase.ts';
import { shipped } from '../../../src/files/package-root.ts';
import { declined } from '../../../src/wording/russian.ts';
import { faultsOf } from '../../support/faults.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { asking, ID, judge, onTurnThree, play, rules, worded } from './helpers.ts';

const opening = rules.readPosition({ base: 'opening' });
const read = (text, seat = 'cp') => {
  const reading = rules.readLine(text, opening, seat);
  return reading.is === 'sequel' ? reading.read([]) : reading;
};
const refusalOf = (position, seat, text) => worded(judge(position, seat, text).refusals.map((each) => each.reason));

describe('other spellings', () => {
  test.each([
    ['play cp12 ops', ['PLAY 12 for OPS', '1. play cp 12 ops', 'сыграть 12 операции', '카드 12 작전']],
    ['play cp01 event', ['play 1 event', 'play Guns of August as event', 'сыграть cp01 событие']],
    [
      'move ge1, 2 (gec) from aachen to liege to brussels',
      [
        'move GE 1 Army and (2 gec) Aachen -> Liège -> Brussels',
        'ход 1-я германская армия, 2 (gec) из Ахена в Льеж в Брюссель',
        '이동 독일 제1군, 2 (gec) 출발 아헨 도착 리에주 도착 브뤼셀',
        '이동 ge1, 2 (gec) 아헨에서 리에주로 브뤼셀로',
      ],
    ],
    ['flank sedan from liege, koblenz', ['охват Седана из Льежа и Кобленца', '측면공격 스당 출발 리에주, 코블렌츠']],
    [
      'attack sedan with ge1, 2 gec from metz',
      ['атака Седан силами ge1, 2 gec из Меца', '공격 스당 투입 ge1, 2 gec 출발 메스'],
    ],
    ['redeploy gec from reserve to metz', ['redeploy gec reserve -> metz', 'перебросить gec из резерва в Мец']],
    ['hold at metz with gec', ['hold with gec at metz', 'держаться у Меца силами gec', '사수 위치 메스 투입 gec']],
    ['advance to farthest', ['продвинуться дальше', '전진 도착 최대']],
    ['place trench in koblenz', ['разместить окоп в Кобленце', '배치 참호 위치 코블렌츠', 'put a trench in Koblenz']],
    ['reduce ru1, ruc from kovno', ['ослабить ru1, ruc из Ковно', '약화 ru1, ruc 출발 kovno']],
    [
      'remove brc from reserve',
      ['убрать brc из резерва', '제외 brc 출발 예비', 'remove a British corps from the reserve'],
    ],
    ['remove none', ['убрать нет', '제외 없음']],
    ['peace offer', ['мир предложить', '강화 제안']],
    ['peace accept', ['мир принять', '강화 수락']],
    ['peace refuse', ['мир отклонить', '강화 거절']],
    ['evade none at plock', ['уклониться нет у Плоцка', '회피 없음 위치 plock', 'evade at Plock none']],
    ['retreat from mef1 to gallipoli', ['retreat mef1 -> gallipoli']],
    ['advance', ['advance all', 'продвинуться все']],
  ])('%s', (plain, others) => {
    expect(read(plain).is).toBe('order');
    for (const text of others) expect(read(text), text).toEqual(read(plain));
  });

  test('an order whose names are all misspelt is refused, and not passed over', () => {
    expect(read('retreat from Sedna to Mezt').is).toBe('fault');
  });

  test('a corps may be placed in the reserve by name', () => {
    const position = rules.readPosition({ base: 'empty', turn: 3, cp: { hand: ['cp12'] } });
    expect(judge(position, 'cp', 'play 12 event\nplace 2 gec in reserve').refusals).toEqual([]);
  });

  test('every place and unit is read by each of its names, and every place in its Russian cases', () => {
    for (const [id, name] of Object.entries(rules.names.place)) {
      const forms = [name.en, name.ko, ...['nom', 'gen', 'acc', 'prep'].map((form) => declined(name, form))];
      for (const form of forms) expect(read(`activate ${form}`).order?.spaces, form).toEqual([id]);
    }
    for (const [unit, name] of Object.entries(rules.names.unit)) {
      for (const form of [name.en, name.ru, name.ko]) {
        expect(read(`losses ${form}`).order?.units, form).toEqual([{ unit, reduced: false }]);
      }
    }
  });
});

describe('examples', () => {
  test('those in the order page are read, and restated in each language', () => {
    const page = readFileSync(shipped('docs', 'games', ID, 'orders.md'), 'utf8');
    const lines = [...page.matchAll(/```orders\n([^`]+)```/g)].flatMap(([, block]) => block.trim().split('\n'));
    expect(lines.length).toBeGreaterThan(40);
    for (const text of lines) {
      const { turn, standing, unread } = judge(opening, 'cp', text);
      expect([unread, turn.length + standing.length > 0], text).toEqual([[], true]);
      wordEverything(
        rules,
        [...turn, ...standing].map(({ order }) => rules.restate(order, opening, 'cp')),
      );
    }
  });

  test.each(LANGUAGES)('those in the help and the primer are read in %s', (language) => {
    const examples = rules
      .orderHelp()
      .flatMap((help) => worded(help, language).match(/(?<=(?:Example|Пример|예): ).*/) ?? []);
    expect(examples).toHaveLength(13);
    for (const text of examples) expect(read(text).is, text).toBe('order');

    const [, ...quoted] = worded(rules.primer('cp')[2], language).split(':');
    const lines = quoted.join().match(/(?<=[ :]["«])[^"«»,][^"«»]*(?=["»])/g);
    expect(lines).toHaveLength(3);
    expect(judge(opening, 'cp', lines.join('\n')).refusals).toEqual([]);
  });
});

describe('refusals say why, and the way out', () => {
  const position = onTurnThree({
    cp: { hand: ['cp03', 'cp02'] },
    spaces: { koblenz: { units: ['ge2', 'gec'] }, metz: { units: ['gec', 'ahc'] }, sedan: { units: ['fr5'] } },
  });
  test.each([
    ['atack sedan from koblenz', 'Did you mean "attack"?'],
    ['attack sedn from koblenz', 'Did you mean "Sedan"?'],
    ['play 77 ops', 'There is no card cp77'],
    ['play 12 ops', 'You hold cp02 and cp03'],
    ['play 3 ops\nattack sedan from koblenz, metz', 'cost 3 OPS (Koblenz 1, Metz 2), and you have 2'],
    ['play none\nattack sedan with gec', 'more than one GE Corps: Metz, Koblenz'],
    ['play none\nmove ge2 from metz to strasbourg', 'Look in Koblenz'],
    ['play none\nmove ge2 from koblenz to essen', 'Koblenz has no link to Essen. Its neighbours are Aachen'],
  ])('%j', (text, reason) => {
    expect(refusalOf(position, 'cp', text)).toContain(reason);
    wordEverything(rules, judge(position, 'cp', text).refusals);
  });

  test.each([
    ['play 3 ops\nattack sedan from koblenz', 'You spend 1 of 2 OPS'],
    ['play none\nattack sedan from koblenz\nuse 3', 'needs a unit of Russia on the other side'],
    ['play none\nattack sedan from koblenz\nhold at metz', 'write it above "play"'],
  ])('and %j gets a warning', (text, warning) => {
    const { refusals, warnings } = judge(position, 'cp', text);
    expect(refusals).toEqual([]);
    expect(worded(warnings.map((each) => each.reason))).toContain(warning);
  });
});

describe('limits', () => {
  const position = onTurnThree({ spaces: { metz: { units: ['ge1'] } } });
  const losses = (lines, each) => `play none\nattack verdun from metz\n${`losses ${each} gec\n`.repeat(lines)}`;

  test('one set of orders names at most 400 units, spaces and cards', () => {
    expect(refusalOf(position, 'cp', losses(398, 1))).toBe('');
    for (const text of [losses(399, 1), losses(10, 40)])
      expect(refusalOf(position, 'cp', text)).toContain('may name 400');
  });

  test.each(['losses 41 gec', 'losses 9999 gec', 'losses 40 gec, ge1', 'losses 40 gec from metz, ge1'])(
    '%s names too many units',
    (text) => expect(worded(read(text).fault)).toContain('more than 40 units'),
  );

  test('a side keeps 200 standing orders, and may still replace one of them', () => {
    const holds = Object.keys(rules.names.place).map((id) => `hold at ${id}`);
    const { refusals, position: after } = judge(position, 'cp', [...holds.slice(0, 201), holds[0]].join('\n'));
    expect(refusals.map(({ line }) => line)).toEqual([201]);
    expect(rules.standingOrders(after, 'cp')).toEqual([...holds.slice(1, 200), holds[0]]);
  });
});

describe('questions', () => {
  const start = onTurnThree({
    ap: { reserve: ['frc'] },
    spaces: { sedan: { units: ['ge2'], control: 'cp' }, cambrai: { units: ['fr5', '(fr6)'] } },
  });
  const dice = [{ by: 'cp', always: 3 }, { always: 1 }];
  const { position } = play(start, 'cp', 'play none\nattack cambrai from sedan', dice, asking);

  test.each(LANGUAGES)('list answers that are accepted as they stand, in %s', (language) => {
    const answers = asking
      .due(position)[0]
      .task.values.question.values.answers.map((answer) => worded(answer, language));
    expect(answers).toHaveLength(2);
    for (const text of answers)
      expect(judge(position, 'ap', text, asking)).toMatchObject({ refusals: [], turn: [{ text }] });
  });

  test('take choices for other spaces as standing orders, and later ones in this combat as part of the answer', () => {
    const judged = judge(position, 'ap', 'losses fr6\nlosses frc at verdun\nhold', asking);
    expect(judged.standing.map((line) => line.text)).toEqual(['losses frc at verdun']);
    expect(judged.turn.map((line) => line.text)).toEqual(['losses fr6', 'hold']);
  });

  test('refuse a position whose fighters were taken away', () => {
    const edited = { ...position, spaces: { ...position.spaces, cambrai: { units: ['fr5'] } } };
    expect(faultsOf(() => asking.readPosition(edited))).toContain('the open combat needs (fr6) in cambrai');
  });
});
