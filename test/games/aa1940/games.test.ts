import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { shipped } from '../../../src/files/package-root.ts';
import { aa1940 } from '../../../src/games/aa1940/index.ts';
import { botGame } from '../../../src/harness/simulation.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { faultsOf } from '../../support/faults.ts';
import { Table } from '../../support/table.ts';
import { judge, rules, say } from './support.ts';

const size = (force) => Object.values(force).reduce((sum, count) => sum + count, 0);
const sizeOfAll = (forces) => Object.values(forces).reduce((sum, force) => sum + size(force), 0);
const total = (items, count) => items.reduce((sum, item) => sum + count(item), 0);
const census = ({ spaces }) =>
  total(Object.values(spaces), ({ units, cargo }) => sizeOfAll(units) + total(cargo, (load) => sizeOfAll(load.units)));

function unitsGained(event) {
  const losses = ['lost', 'drowned', 'defenceless', 'cornered'];
  if (event.kind === 'battle')
    return -total(event.steps, (step) => (losses.includes(step.kind) ? sizeOfAll(step.forces) : 0));
  if (event.kind === 'raid') return -sizeOfAll(event.shotDown) - total(event.strikes, ({ downed }) => size(downed));
  if (event.kind === 'ditched') return -size(event.force);
  if (event.kind === 'placed') return size(event.goods) - (event.goods['minor-factory'] ?? 0);
  if (event.kind === 'neutral-attacked') return event.army;
  return event.kind === 'raised' ? size(event.force) : 0;
}

test('in a game of bots, units come and go only through events, and every change of control is explained', () => {
  const steps = [...botGame(rules, 'invariants')];
  for (const { before, resolution, refused } of steps) {
    const { position, events } = resolution;
    const handOvers = events.filter((event) => event.kind === 'hand-over');
    // N4: an attacked neutral's survivors were on the board before they changed sides.
    const turncoats = total(handOvers, ({ why, place }) =>
      why === 'claimed' ? size(before.spaces[place].units.neutral ?? {}) : 0,
    );
    const changed = Object.keys(position.spaces).filter((id) => position.spaces[id].owner !== before.spaces[id].owner);
    expect(refused).toEqual([]);
    expect(census(position) - census(before)).toBe(total(events, unitsGained) - turncoats);
    expect(new Set(handOvers.map((event) => event.place))).toEqual(new Set(changed));
    expect(Math.min(...Object.values(position.treasury))).toBeGreaterThanOrEqual(0);
  }
  expect(rules.outcome(steps.at(-1).resolution.position)).toBeDefined();
});

test('the report explains each hand-over (L4, L6, L8, L9, L10)', () => {
  const before = rules.readPosition({
    base: 'empty',
    turn: 'britain',
    spaces: {
      algeria: { owner: 'italy' },
      morocco: { units: { britain: { infantry: 1 } } },
      france: { owner: 'germany' },
      'normandy-bordeaux': {
        owner: 'britain',
        facilities: ['air-base'],
        units: { britain: { infantry: 1, 'aa-gun': 1 } },
      },
    },
  });
  const { turn } = judge(before, 'move 1 inf from Morocco to Algeria\nmove 1 inf from Normandy to Paris');
  const { notes } = rules.account(before, rules.resolve(before, { britain: turn }, scriptedDice([])), []);
  expect(notes.map((note) => say(note))).toEqual([
    expect.stringMatching(/^Algeria \(1 IPC\) is held in trust by the United Kingdom, because the capital/),
    expect.stringMatching(/^France \(4 IPC\) is the capital of France.*Germany pays nothing/),
    expect.stringMatching(/^Algeria \(1 IPC\), which the United Kingdom held in trust, returns to France/),
    expect.stringMatching(/^Normandy.*With it goes the air base.*AA guns of the United Kingdom stay there/),
    'France gains 4 infantry in France (L12).',
  ]);
});

test.each([
  [{ spaces: { atlantis: {} } }, 'no space'],
  [{ treasury: { japan: 1 } }, 'is not one of'],
  [{ spaces: { sz110: { units: { britain: { infantry: 1 } } } } }, 'belongs under'],
  [{ spaces: { poland: { damage: { factory: 1 } } } }, 'no such facility'],
  [{ phase: 'noncombat', spaces: { poland: { spent: { tank: 1 } } } }, 'more tank is spent'],
  [{ spaces: { poland: { units: { germany: { cruiser: 1 } } } } }, "can't stand in a territory"],
  [{ spaces: { poland: { facilities: ['minor-factory', 'major-factory'] } } }, 'at most one factory'],
  [{ spaces: { poland: { facilities: ['air-base'], damage: { 'air-base': 7 } } } }, 'at most 6 damage'],
  [{ spaces: { poland: { owner: 'italy', neutral: 'strict' } } }, 'not both'],
  [{ spaces: { sz110: { cargo: [{ transport: 'britain', units: { italy: { tank: 2 } } }] } } }, 'its own side (M12)'],
  [{ powers: { italy: { capital: 'poland' } } }, 'not an original territory of italy'],
  [{ bought: { tank: 1 } }, 'need the phase "noncombat"'],
  [{ standing: { britain: ['submerge in sz110 after 1 round'] } }, 'not a standing order'],
  [{ standing: { britain: ['clear all'] } }, 'not a standing order'],
  [{ standing: { britain: ['buy 1 inf'] } }, 'not a standing order'],
])('the position %j is refused', (patch, cause) => {
  expect(faultsOf(() => rules.readPosition({ base: 'empty', ...patch }))).toContain(cause);
});

test('a scenario has each of its cross-faults named', () => {
  const file = (name) => JSON.parse(readFileSync(shipped('config', 'scenarios', 'aa1940', `${name}.json`), 'utf8'));
  const scenario = Object.fromEntries(
    ['map', 'units', 'powers', 'objectives', 'opening'].map((name) => [name, file(name)]),
  );
  scenario.map.spaces[0].neighbours.push('poland');
  scenario.objectives.objectives[0].holds = ['atlantis'];
  expect(faultsOf(() => aa1940.load(scenario, {}))).toMatch(/one-way border.*atlantis/s);
});

test('an unknown option is refused', () => {
  expect(() => loadRules('aa1940', { research: true })).toThrow('research');
});

test('a full round by mail, in three languages, and the record verifies', async () => {
  const [axis, west, east] = ['axis', 'west', 'east'].map((name) => `${name}@example.org`);
  const table = await Table.open({
    id: 'blitz',
    rules: 'aa1940',
    moderator: { email: 'gm@example.org', password: 'gm-secret' },
    deadline: '3d',
    players: [
      { email: axis, seats: ['germany', 'italy'], password: 'fall-gelb' },
      { email: west, seats: ['britain', 'france'], password: 'dynamo-1940', language: 'ko' },
      { email: east, seats: ['ussr', 'usa'], password: 'katyusha', language: 'ru' },
    ],
  });
  await table.signed(west, 'seat britain\nscramble 3 from London');
  while (table.show().position.round === 1) await table.play(1);

  expect(table.show().position).toMatchObject({ round: 2, turn: 'germany', phase: 'combat' });
  expect(
    table
      .mailTo(axis)
      .map((mail) => mail.flat)
      .join(),
  ).toMatch(/passes to Germany by conquest/);
  expect(table.lastTo(west).flat).toContain('scramble 3 from London');
  expect(await table.verify()).toMatchObject({ ok: true });
}, 120_000);
