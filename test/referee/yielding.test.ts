import { describe, expect, test } from 'vitest';
import { Lexicon, phrase, seededDice } from '../../src/kit/index.ts';
import { hearText } from '../../src/referee/commands/hearing.ts';
import { parseText } from '../../src/referee/commands/reading/parse.ts';
import { Budget } from '../../src/referee/game/budget.ts';
import { loadRules } from '../../src/rule-sets/load.ts';

function sorted(rules, text) {
  const game = { rules, position: rules.start(seededDice('0'.repeat(64))).position, budget: new Budget(), life: {} };
  const { commands, sections } = hearText(game, { seats: [rules.seats[0]] }, text);
  return {
    commands: commands.map(({ word, argument }) => `${word} ${argument}`.trim()),
    lines: sections.map(({ lines }) => lines.map((line) => line.text)),
  };
}

/** A rule set written without `defineGame`, which lists no verbs. */
const handWritten = (readLine) => ({
  seats: ['red'],
  sides: {},
  names: { seat: { red: { en: 'Red', ru: 'Красные', ko: '홍군' } } },
  start: () => ({ position: {} }),
  readLine,
});
const fault = (code) => ({ is: 'fault', fault: phrase(code) });

describe('a game keeps a command word that is its verb', () => {
  test('where it reads the line, or faults it as its own order, and in its place among the lines', () => {
    const rules = handWritten((text) => {
      if (/^(show [AKQ]|bet \d)$/.test(text)) return { is: 'order', order: text };
      return text.startsWith('show') ? fault('cards.no-such-card') : { is: 'chat' };
    });
    expect(sorted(rules, 'bet 1\nshow A\nbet 2\nmap\nseat red\nshow Z\nпокажи Рим')).toEqual({
      commands: ['map', 'show Рим'],
      lines: [['bet 1', 'show A', 'bet 2'], ['show Z']],
    });
  });

  test('but not every word, where it faults all that it cannot read', () => {
    const rules = handWritten((text) => fault(text.startsWith('board') ? 'ships.which-ship' : 'ships.unknown-order'));
    expect(sorted(rules, 'show Rome\nboard\nmap')).toEqual({ commands: ['show Rome', 'map'], lines: [['board']] });
  });

  test('where its vocabulary has the verb, in that language alone', () => {
    const verbs = Lexicon.ofKeywords({ chart: ['карта', '보드'] });
    const rules = { ...handWritten(() => ({ is: 'chat' })), vocabulary: () => ({ verbs }) };
    expect(sorted(rules, 'карта\n보드\nmap\n지도')).toEqual({ commands: ['map', 'map'], lines: [['карта', '보드']] });
  });
});

describe.each(['aa1914', 'aa1940', 'great-powers', 'melchior', 'paths-of-glory'])('in %s', (id) => {
  const rules = loadRules(id);

  test('every place and seat can be shown, and a map or the board asked for, in each language', () => {
    const names = [...Object.values(rules.names.place), ...Object.values(rules.names.seat)];
    const shows = names.flatMap(({ en, ru, ko }) => [`show ${en}`, `покажи ${ru}`, `${ko} 보여줘`]);
    const text = [...shows, 'map', 'карта', '지도', 'board', 'доска', '보드'].join('\n');
    expect(sorted(rules, text).lines).toEqual([[]]);
  });
});

test.each([
  "Show me what you've got!",
  'Show them no mercy',
  'Show time!',
  'Board Member',
  'Board of Trustees',
  'Map looks good',
  'Map is wrong again',
  'Покажи, на что способен',
  'Карта отличная',
  'Showdown',
])('"%s" is no command', (text) => {
  expect(parseText(text).commands).toEqual([]);
});
