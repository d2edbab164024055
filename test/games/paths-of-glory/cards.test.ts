import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shipped } from '../../../src/files/package-root.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { faultsOf } from '../../support/faults.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { ID, onTurnThree } from './helpers.ts';

test("no card's id stands in the code outside rules/cards", () => {
  const folder = shipped('src', 'games', ID);
  const sources = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const code = (file) => readFileSync(`${folder}/${file}`, 'utf8').replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '');
  const naming = sources.filter((file) => /\b[ac]p\d\d\b/.test(code(file)));
  expect(naming.length).toBeGreaterThan(5);
  expect(naming.filter((file) => !/^rules.cards./.test(file))).toEqual([]);
});

test.each([
  ['standard', 110, 13, 14],
  ['optional', 130, 15, 16],
  ['valiant', 110, 13, 14],
])('the %s deck has %i cards (O2)', (deck, cards, central, allied) => {
  const rules = loadRules(ID, { deck });
  const { cp, ap } = rules.readPosition({ base: 'opening' });
  expect([Object.keys(rules.names.card).length, cp.deck.length, ap.deck.length]).toEqual([cards, central, allied]);
});

test.each(['standard', 'optional', 'valiant'])('a sheet can word every card of the %s deck', (deck) => {
  const rules = loadRules(ID, { deck });
  for (const side of rules.seats) {
    const hand = Object.keys(rules.names.card).filter((card) => card.startsWith(side));
    const position = rules.readPosition({ base: 'empty', turn: 5, [side]: { hand } });
    const [{ rows }] = rules.balanceSheet(rules.view(position, [side]), side);
    expect(rows).toHaveLength(hand.length);
    wordEverything(rules, rows);
  }
});

test('a position that names a card outside the game is a fault (O2)', () => {
  expect(faultsOf(() => onTurnThree({ ap: { hand: ['ap56'] } }))).toContain('unknown card "ap56"');
});
