import { expect, test } from 'vitest';
import { seededDice, sha256 } from '../../../src/dice/protocol.ts';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { judge, rules, say, wholeGame } from './support.ts';

const total = (units) => Object.values(units).reduce((sum, count) => sum + count, 0);
const stacksOf = ({ armies, spaces }) => [
  ...Object.values(armies).map((army) => army.units),
  ...Object.values(spaces).flatMap((space) => Object.values(space.units ?? {})),
];
const unitCount = (position) => total(stacksOf(position).map(total));

function unitsMoved(event) {
  if (event.type === 'gained') return total(event.units);
  if (event.type === 'lost') return -total(event.units);
  if (event.type !== 'battle') return 0;
  const lost = ['attacker', 'defender'].flatMap((role) =>
    event.aftermath[role].filter((_, index) => !['militia', 'natives'].includes(event.battle[role].troops[index].kind)),
  );
  return -total(lost.map(({ killed, captured }) => total(killed) + total(captured)));
}

test('bots play a game to its end with no order refused', () => {
  const game = wholeGame();
  expect(game.flatMap((step) => step.refused)).toEqual([]);
  expect(rules.outcome(game.at(-1).resolution.position).winners).toHaveLength(1);
  expect(rules.due(game.at(-1).resolution.position)).toEqual([]);
});

test('units come and go only through events, in halves, and money stays in whole hundredths', () => {
  for (const { before, resolution } of wholeGame()) {
    const { position, events } = resolution;
    expect(unitCount(position)).toBe(unitCount(before) + total(events.map(unitsMoved)));
    expect(
      stacksOf(position)
        .flatMap(Object.values)
        .filter((count) => count <= 0 || count % 0.5),
    ).toEqual([]);
    for (const { money, goods } of Object.values(position.nations)) {
      expect(String(money)).toMatch(/^\d+(\.\d\d?)?$/);
      expect(Math.min(0, ...Object.values(goods))).toBe(0);
    }
  }
});

test('only enemies occupy, only home cities have garrisons, and enemies never share a space', () => {
  for (const { resolution } of wholeGame()) {
    const { spaces, armies, relations } = resolution.position;
    const atWar = (a, b) => relations[[a, b].sort().join('-')]?.state === 'war';
    for (const [id, { owner, occupier, units = {}, size }] of Object.entries(spaces)) {
      if (owner && occupier) expect(atWar(owner, occupier), id).toBe(true);
      if (size !== undefined)
        expect(
          Object.keys(units).filter((nation) => nation !== owner || occupier),
          id,
        ).toEqual([]);
      const here = Object.keys(armies)
        .filter((key) => armies[key].at === id)
        .map((key) => key.split('-')[0]);
      expect(
        here.some((a) => here.some((b) => atWar(a, b))),
        id,
      ).toBe(false);
    }
  }
});

test('the last turn is worded in each language', () => {
  const { before, resolution } = wholeGame().at(-1);
  expect(() => wordEverything(rules, rules.account(before, resolution, rules.seats))).not.toThrow();
});

test('the numbers of the lines change nothing', () => {
  const { before, submissions, resolution } = wholeGame()[3];
  const renumbered = Object.entries(submissions).map(([seat, lines]) => [
    seat,
    lines.map((line) => ({ ...line, number: line.number * 7 })),
  ]);
  const again = rules.resolve(before, Object.fromEntries(renumbered), seededDice(sha256('dice whole 4')));
  expect(again.position).toEqual(resolution.position);
});

test("the worked example's log shows the whole sum in Russian (C7)", () => {
  const before = rules.readPosition({
    base: 'opening',
    spaces: { normandy: { buildings: [] } },
    armies: { 'england-2': { units: { spear: 4 }, commander: null } },
  });
  const { turn } = judge('Объявляю войну Англии\n1 армией атаковать Нормандию', before);
  const [log] = rules.account(before, rules.resolve(before, { france: turn }, scriptedDice([{ always: 1 }])), []).logs;
  expect(say(log.title, 'ru')).toBe('Нормандия (равнина, ясно): победа Франции');
  expect(log.lines.map(({ text }) => say(text, 'ru'))).toEqual(
    expect.arrayContaining([
      '2 ТК × 3,625 = 7,25 (сила 2,5, орг-ция ×1,05, местность +1)',
      'База 13,5. Фронт 6/10.',
      'Модификаторы: командир +10%, комбо +15%, река −10%.',
      '13,5 × 1,15 = 15,53 БО',
      '2 армия Англии: убито 2 СВ; осталось 2 СВ; отступление в Руан.',
    ]),
  );
});
