/** Seeded walks through all that a moderator and the players can do, in any order. */

import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { seededChance } from '../../src/dice/chance.ts';
import { later } from '../../src/files/durations.ts';
import { BUILT_IN_RULE_SETS } from '../../src/games/index.ts';
import { roundTime } from '../../src/ledger/beacon.ts';
import { restore } from '../../src/referee/play/setup/restore.ts';
import { wakeGame } from '../../src/referee/play/upkeep/wake.ts';
import { findRuleSet, scenarioFor } from '../../src/rule-sets/registry.ts';
import { drand, startRelay } from '../support/drand.ts';
import { MODERATOR, Table } from '../support/table.ts';

// For a longer search: WALKS=20 WALK_STEPS=100, and WALK_ALOUD=1 to word every mail too.
const WALKS = Number(process.env.WALKS ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 40);
const LOCK_TIME = later(roundTime(drand.beacons[0].round), -180_000);

const STANDING_ORDERS = {
  aa1914: ['lose art, inf', 'submerge always', 'declare usw'],
  aa1940: ['lose art, inf', 'submerge always', 'declare war on Germany'],
  melchior: ['claim Normandy', 'claim nothing'],
};

function numberPaths(value, path = []) {
  if (typeof value === 'number') return [path.join('.')];
  const entries = typeof value === 'object' ? Object.entries(value ?? {}) : [];
  return entries.flatMap(([key, field]) => numberPaths(field, [...path, key]));
}

/** Without it a walk would spend most of its steps in a game that stands still. */
function wayOnFrom({ status, state }) {
  if (status === 'finished') return 'rollback';
  if (status === 'paused') return 'resume';
  return state.held || state.inReview ? 'release' : undefined;
}

class Walk {
  trail = [];

  constructor(rules, seed) {
    this.rules = rules;
    this.chance = seededChance(`${rules} ${seed}`);
  }

  pick(choices) {
    return choices[Math.floor(this.chance() * choices.length)];
  }

  async open(hasBeacon) {
    const ruleSet = findRuleSet(this.rules);
    this.seats = ruleSet.load(scenarioFor(this.rules), ruleSet.options.parse({})).seats;
    const relay = await startRelay();
    onTestFinished(relay.close);
    const [first, ...others] = this.seats;
    const person = (email) => ({ email, password: 'one-for-all', language: this.pick(['en', 'ru', 'ko']) });
    const file = {
      id: 'walk',
      rules: this.rules,
      moderator: person(MODERATOR),
      players: [{ ...person(this.pick([MODERATOR, 'ann@example.org', 'ann@example.org'])), seats: [first] }],
      bots: others,
      missed: this.pick(['wait', 'fallback', 'bot']),
      allowance: '2d',
      beacon: hasBeacon,
    };
    this.table = await Table.open(file, { beacon: { urls: [relay.url] } }, { now: LOCK_TIME });
    this.table.isQuiet = !process.env.WALK_ALOUD;
    await this.mod(`replace ${others[0]} bob@example.org`);
  }

  /** A newcomer's password is generated, so the walk gives everyone the one that it knows. */
  write(from, text) {
    const { home } = this.table;
    for (const row of home.store.games.membersAt(from)) {
      const details = { ...JSON.parse(row.details), password: home.keyring.hashPassword('one-for-all') };
      home.store.games.saveMember({ ...row, details: JSON.stringify(details) });
    }
    this.trail.push(`${from}: ${text}`);
    return this.table.send(from, `password one-for-all\nturn ${this.table.show().turn}\n${text}`);
  }

  mod(command) {
    return this.write(
      this.table.look((game) => game.moderator.address),
      `mod ${command} because the walk goes so`,
    );
  }

  async move() {
    const { due, players, turn } = this.table.show();
    const seat = this.pick(due);
    const player = players.find(({ seats }) => seats.includes(seat));
    if (!player) return;
    const lines = this.table.look(({ rules, position }) =>
      rules.bot(rules.view(position, [seat]), seat, seededChance(`${turn}`)),
    );
    await this.write(player.email, [this.pick(['', '', 'wait']), `seat ${seat}`, ...lines].join('\n'));
  }

  async speak() {
    const player = this.pick(this.table.show().players);
    if (!player) return;
    const standing = (STANDING_ORDERS[this.rules] ?? []).map((order) => `seat ${this.pick(player.seats)}\n${order}`);
    const dispute = `dispute ${this.table.show().turn - 1}: I object\nend`;
    const asks = ['status', 'report', 'ready', 'cancel', 'extend 1d', 'roll 2d6 for luck', 'resign', dispute];
    await this.write(player.email, this.pick([...asks, ...standing, ...standing]));
  }

  moderate() {
    const seat = this.pick(this.seats);
    const successor = this.pick(['bot', 'open', 'ann@example.org', 'bob@example.org', MODERATOR]);
    const field = this.pick(this.table.look(({ position }) => numberPaths(position)));
    const end = this.table.show().resolutions > 0 ? 'end' : 'force';
    return this.mod(
      this.pick([
        ...['rollback', 'rollback', 'rollback to 0', `edit ${field} += 1`, 'force', end],
        ...['hold', 'release', 'release', 'pause', 'resume', 'resume', 'extend 1d', 'set review on', 'set review off'],
        ...[`replace ${seat} ${successor}`, `replace ${this.seats[0]}, ${seat} ${successor}`, 'who'],
        `handover ${this.pick([MODERATOR, 'ann@example.org'])}`,
      ]),
    );
  }

  /** One real beacon serves every lock, so with a beacon the clock stands still. */
  async wait() {
    const { table } = this;
    this.trail.push('time passes');
    if (!table.file.beacon) return void (await table.tick(this.pick(['1d', '4d'])));
    if (!table.look((game) => game.state.turn.lock)) return;
    await wakeGame(table.home, 'walk', undefined);
    await table.flush();
  }

  async backUpOrRestore() {
    const { table } = this;
    this.trail.push(this.backup ? 'restore' : 'back up');
    if (this.backup) {
      await this.expectVerified();
      const { home } = await restore(table.folder, this.backup, table.options);
      table.home.store.close();
      table.home = home;
      this.backup = undefined;
      await table.flush();
    } else {
      this.backup = join(table.folder, 'backup.sqlite');
      await table.home.store.backUp(this.backup);
    }
  }

  async step() {
    const weighted = [
      ...Array(7).fill(this.move),
      ...Array(7).fill(this.moderate),
      ...Array(3).fill(this.speak),
      ...Array(3).fill(this.wait),
      this.backUpOrRestore,
    ];
    const wayOn = this.table.look(wayOnFrom);
    if (wayOn && this.chance() < 0.4) await this.mod(wayOn);
    else await this.pick(weighted).call(this);
    this.table.look((game) => this.expectSound(game));
  }

  async expectVerified() {
    expect(await this.table.verify(), this.trail.join('\n')).toMatchObject({ ok: true });
  }

  expectSound(game) {
    const { state, status } = game;
    const trail = this.trail.slice(-8).join('\n');
    const held = [...game.players.flatMap(({ seats }) => seats), ...state.bots];
    expect(new Set(held).size, trail).toBe(held.length);
    if (status === 'finished') return;
    expect(new Set([...held, ...state.offered]), trail).toEqual(new Set(this.seats));
    expect(game.dueSeats, trail).toEqual(expect.arrayContaining([...Object.keys(state.turn.submissions)]));
    const isOnTheClock = game.silentSeats.length > 0 && !state.inReview && !state.turn.lock;
    if (isOnTheClock) expect(state.turn.deadline, trail).toBeDefined();
  }
}

const WALKED = BUILT_IN_RULE_SETS.flatMap(({ id }) => Array.from({ length: WALKS }, (_, seed) => [id, seed]));

test.each([...WALKED, ['aa1914', 'with a beacon']])(
  'whatever is done to a game of %s (walk %s), it stays sound and its record verifies',
  async (rules, seed) => {
    const walk = new Walk(rules, seed);
    await walk.open(seed === 'with a beacon' || seed % 5 === 4);
    for (let step = 0; step < STEPS; step += 1) await walk.step();
    await walk.expectVerified();
    await walk.mod('end');
    await walk.expectVerified();
    expect(walk.table.show().turn).toBeGreaterThan(1);
  },
);
