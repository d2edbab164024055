import { expect, test } from 'vitest';
import { gameOptions } from '../../src/cli/game-options.ts';
import { referee } from '../support/command.ts';

test('values are read as a game file gives them, and the rest keep their defaults', () => {
  expect(gameOptions('aa1940', { option: ['victory_cities=7', 'objectives = false'] })).toEqual({
    ...gameOptions('aa1940', {}),
    victory_cities: 7,
    objectives: false,
  });
});

test.each([
  [['victory_citys=7'], 'unknown key "victory_citys"; did you mean "victory_cities"?'],
  [['victory_cities=many'], '--option: victory_cities: Invalid input: expected number'],
  [['victory_cities'], 'write "victory_cities" as KEY=VALUE'],
  [['victory_cities='], 'as KEY=VALUE'],
  [['victory_cities=[7'], 'Check its quotes and brackets'],
  [['victory_cities=7', 'victory_cities=8'], 'victory_cities is given twice'],
])('%j is refused', (option, message) => {
  expect(() => gameOptions('aa1940', { option })).toThrow(message);
});

test('simulate plays by the options that it is given', async () => {
  const flags = ['--rules', 'aa1940', '--option', 'victory_cities=1', '--rounds', '2', '--json'];
  const { stdout } = await referee('.', ['simulate', ...flags]);
  expect(JSON.parse(stdout)).toMatchObject({ finished: 1, refused: 0, wins: { axis: 1 } });
});
