/** Lawful submissions drawn at random, wise or not: most of what stays secret is an order that came to nothing. */

import fc from 'fast-check';
import { asLines, judgeLines } from '../../../src/kit/submission/judge.ts';
import { rules } from './support.ts';

const borders = Object.fromEntries(rules.board.spaces.map(({ id, neighbours }) => [id, neighbours]));
const few = fc.integer({ min: 1, max: 4 });
const oneOf = (items) => fc.constantFrom(...items);
const line = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(' '));

function anyMove(army, start) {
  const walk = (route, turn) => [...route, borders[route.at(-1)][turn % borders[route.at(-1)].length]];
  const route = fc.array(fc.nat(60), { minLength: 1, maxLength: 3 }).map((turns) => turns.reduce(walk, [start]));
  return route.map((spaces) => `move ${army} ${spaces.join(' -> ')}`);
}

function anyLine(position, family) {
  const [power, kin] = Object.entries(rules.sides).find(([, families]) => families.includes(family));
  const spacesWhere = (fits) => Object.keys(position.spaces).filter((id) => fits(position.spaces[id]));
  const home = oneOf(spacesWhere(({ owner }) => owner === power));
  const commands = Object.entries(position.armies).filter(([, { commander }]) => commander === family);
  const byStage = {
    decisions: [
      line('propose', oneOf(['governor', 'army under']), oneOf(kin), 'in', home),
      line('propose levy in', home),
      line('propose ruler', oneOf(kin)),
      line('pay', few, 'to', oneOf(rules.seats)),
      line('create guard'),
    ],
    council: [line('vote', oneOf(['yes', 'no', 'abstain']), few), line('veto', few), line('bid', few)],
    actions: [
      line(oneOf(['build road', 'build temple', 'build post', 'hold games']), 'in', home),
      line('fleet', few, 'to', oneOf(spacesWhere((space) => 'fleet' in space))),
      ...commands.map(([army, { at }]) => ({ arbitrary: anyMove(army, at), weight: 8 })),
      ...commands.map(([army]) => line('disband', oneOf(['', '1 militia from']), army)),
    ],
  };
  return fc.oneof(...byStage[position.stage]);
}

/** A family's lines: never none, since `pass` is the first. */
export function anyOrders(position, family) {
  const isLawful = (texts) => judgeLines(rules, position, family, asLines(texts)).refusals.length === 0;
  const keepLawful = (kept, text) => (isLawful([...kept, text]) ? [...kept, text] : kept);
  const tries = fc.array(anyLine(position, family), { minLength: 4, maxLength: 8 });
  return tries.map((texts) => texts.reduce(keepLawful, ['pass']));
}
