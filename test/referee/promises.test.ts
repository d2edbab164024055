/** Seeded walks through the moderator's and the players' acts, with an eye on the deadline and on what the players read. */

import { expect, test } from 'vitest';
import { seededChance } from '../../src/dice/chance.ts';
import { later, millisecondsOf } from '../../src/files/durations.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { MODERATOR, Table } from '../support/table.ts';

// For a longer search: WALKS=20 WALK_STEPS=100.
const WALKS = Number(process.env.WALKS ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 60);
const PEOPLE = ['ann@example.org', 'bob@example.org', 'cat@example.org'];
const FIELDS = { aa1914: 'treasury.france', 'paths-of-glory': 'vp', 'great-powers': 'turn' };
const DRAFT = 'A comet that nobody may read of yet';

/** What the walks have met, so that they can't pass by meeting nothing. */
const seen = { longDeadlines: 0, reviewSteps: 0 };

class Walk {
  trail = [];

  constructor(rules, seed) {
    this.rules = rules;
    this.chance = seededChance(`promises ${rules} ${seed}`);
  }

  pick(choices) {
    return choices[Math.floor(this.chance() * choices.length)];
  }

  async open() {
    const { seats } = loadRules(this.rules);
    this.seats = [seats[0], seats.at(-1)];
    this.table = await Table.open({
      id: 'walk',
      rules: this.rules,
      moderator: { email: MODERATOR },
      players: this.seats.map((seat, index) => ({ email: PEOPLE[index], seats: [seat] })),
      observers: [{ email: 'friend@example.org' }],
      bots: seats.slice(1, -1),
      deadline: this.pick(['3d', 'Tuesday and Friday 18:00 Europe/Moscow']),
      missed: this.pick(['wait', 'fallback', 'bot']),
      allowance: '9d',
      review: true,
    });
    // So that there is a long deadline to cut, whatever the walk then picks.
    await this.write(MODERATOR, 'mod extend 30d because of the holidays');
  }

  /** A newcomer's password is generated, so the walk gives everyone the one that it knows. */
  write(from, text) {
    const { home } = this.table;
    for (const row of home.store.games.membersAt(from)) {
      const details = { ...JSON.parse(row.details), password: home.keyring.hashPassword('one-for-all') };
      if (details.role !== 'former') home.store.games.saveMember({ ...row, details: JSON.stringify(details) });
    }
    this.trail.push(`${from}: ${text}`);
    return this.table.send(from, `password one-for-all\nturn ${this.table.show().turn}\n${text}`);
  }

  async move() {
    const { due, players, turn } = this.table.show();
    const player = this.pick(players.filter(({ seats }) => seats.some((seat) => due.includes(seat))));
    if (!player) return;
    const seat = player.seats.find((each) => due.includes(each));
    const lines = this.table.look(({ rules, position }) =>
      rules.bot(rules.view(position, [seat]), seat, seededChance(`${turn}`)),
    );
    await this.write(player.email, [`seat ${seat}`, ...lines].join('\n'));
  }

  async speak() {
    const player = this.pick(this.table.show().players);
    const day = later(this.table.now, millisecondsOf(this.pick(['2d', '9d']))).slice(0, 10);
    const suggestion = `suggest ${this.pick(['rollback', `edit ${FIELDS[this.rules]} += 1`])} because I erred`;
    const acts = ['extend 4d', `away until ${day}`, 'away off', 'cancel', 'draw', 'resign', suggestion, suggestion];
    const questions = ['status', 'report', 'audit json', 'suggest', 'roll 2d6 for luck', 'dispute turn 1: no\nend'];
    if (player) await this.write(player.email, this.pick([...acts, ...questions]));
  }

  async agree() {
    const { suggestion } = this.table.look((game) => game.state);
    for (const { email } of suggestion?.isOpen ? this.table.show().players : [])
      await this.write(email, `agree ${suggestion.number}`);
  }

  async join() {
    const address = this.pick(PEOPLE);
    await this.write(address, 'join');
    await this.write(address, 'confirm');
  }

  moderate() {
    const replace = `replace ${this.pick(this.seats)} ${this.pick([...PEOPLE, ...PEOPLE, 'open'])}`;
    const edit = `edit ${FIELDS[this.rules]} += 1`;
    const act = this.pick([
      replace,
      replace,
      edit,
      edit,
      'rollback',
      'rollback',
      'extend 9d',
      'extend 9d',
      'force',
      'hold',
      'pause',
      'set deadline 1d',
      'set review off',
      'set review on',
      'event',
    ]);
    return this.write(MODERATOR, act === 'event' ? `mod event ${DRAFT}\nend` : `mod ${act} because the walk goes so`);
  }

  async wait() {
    this.trail.push('time passes');
    await this.table.tick(this.pick(['7h 9m', '2d', '4d']));
  }

  /** Without it a walk would spend most of its steps in a game that stands still. */
  goOn({ status, state }) {
    if (status === 'finished') return 'rollback';
    if (status === 'paused') return 'resume';
    return state.held || state.inReview ? 'release' : undefined;
  }

  snapshot() {
    const ledger = this.table.home.store.history.entries('walk');
    const { inReview, publishedThrough, turn, keptDeadline } = this.table.look(({ state }) => state);
    const resolutions = ledger.filter(({ type }) => type === 'resolution').map(({ fields }) => fields);
    const deadline = turn.deadline ?? keptDeadline;
    return { ledger, inReview, publishedThrough, deadline, resolutions, mails: this.table.sent.length };
  }

  async step() {
    const before = this.snapshot();
    const wayOn = this.table.look((game) => this.goOn(game));
    const isGoingOn = wayOn !== undefined && this.chance() < 0.3;
    const { move, moderate, speak, wait, join, agree } = this;
    if (isGoingOn) await this.write(MODERATOR, `mod ${wayOn} because it is time`);
    else
      await this.pick([
        move,
        move,
        move,
        moderate,
        moderate,
        moderate,
        moderate,
        speak,
        speak,
        speak,
        wait,
        wait,
        join,
        agree,
      ]).call(this);
    const after = this.snapshot();
    const why = this.trail.slice(-8).join('\n');
    this.expectDeadlineKept(before, after, why);
    if (!(isGoingOn && wayOn === 'release')) this.expectNothingLeaked(before, after, why);
  }

  expectDeadlineKept(before, after, why) {
    const { deadline } = before;
    if (!deadline) return;
    const fresh = after.ledger.slice(before.ledger.length);
    const isOver = ({ type }) => type === 'resolution' || type === 'ended';
    const isMissed = fresh.some(({ fields }) => fields.act === 'missed-deadline');
    if (isMissed) expect(deadline <= this.table.now, why).toBe(true);
    if (!fresh.some(isOver)) expect(after.deadline >= deadline, why).toBe(true);
    if (deadline > later(this.table.now, millisecondsOf('5d'))) seen.longDeadlines += 1;
  }

  /** A turn's secret stands in every report and audit that tells of it. */
  expectNothingLeaked(before, after, why) {
    if (!before.inReview && !after.inReview) return;
    const held = after.resolutions.filter(({ n }) => n > before.publishedThrough);
    const mails = this.table.sent.slice(before.mails).filter(({ to }) => to !== MODERATOR);
    const read = mails
      .flatMap(({ text, attachments }) => [text, ...attachments.map(({ content }) => `${content}`)])
      .join('\n');
    for (const { secret, seed } of held) expect(read, why).not.toMatch(new RegExp(`${secret}|${seed}`));
    if (before.inReview && after.inReview)
      expect(read, why).not.toMatch(new RegExp(`${DRAFT}|${FIELDS[this.rules]}: \\d+ →|BALANCE SHEET`));
    seen.reviewSteps += 1;
  }
}

const WALKED = Object.keys(FIELDS).flatMap((rules) => Array.from({ length: WALKS }, (_, seed) => [rules, seed]));

test.each(WALKED)('in %s (walk %s) no announced deadline is cut, and no held report leaks', async (rules, seed) => {
  const walk = new Walk(rules, seed);
  await walk.open();
  for (let step = 0; step < STEPS; step += 1) await walk.step();
  expect(await walk.table.verify(), walk.trail.join('\n')).toMatchObject({ ok: true });
});

test('the walks met extended deadlines and reviews', () => {
  expect(Math.min(seen.longDeadlines, seen.reviewSteps)).toBeGreaterThan(10);
});
