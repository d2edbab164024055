import { describe, expect, test } from 'vitest';
import { numberLines } from '../../../src/base/lines.ts';
import { botGame } from '../../../src/harness/simulation.ts';
import { judgeTyped } from '../../../src/kit/submission/judge.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { fillIn } from '../../support/offers.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { ID, judge, onTurnThree, play, rules, worded } from './helpers.ts';

const optional = loadRules(ID, { deck: 'optional', peaceTerms: true });
const sheetOf = (position, seat, game = rules) => game.balanceSheet(game.view(position, [seat]), seat);
const rowsOf = (tables, key) =>
  tables.find(({ title }) => title.code.endsWith(key))?.rows.map((row) => row.map((cell) => worded(cell)).join(' | '));

test.each([
  'adjust vp -10',
  'adjust vp -1 for the long blockade of all their northern harbours',
  '- Adjust reveal',
  'adjust mo none # met',
  'adjust unit ge1, ge2 to liege',
  'adjust combat no trench, army table at sedan with cp49',
  'поправка по -1',
  '조정 보충 독일 +1',
])('"%s" is refused by mail, and points to `suggest edit` (K1)', (text) => {
  const lines = ['pass', text].map((each, index) => ({ number: index + 1, text: each }));
  const { refusals } = judgeTyped(rules, onTurnThree({}), 'cp', lines);
  expect(refusals.map(({ line, reason }) => [line, worded(reason)])).toEqual([
    [2, expect.stringContaining('"suggest edit"')],
  ]);
});

test('a wish for peace is talk, and a bare word answers an offer (O3)', () => {
  const position = optional.readPosition({ base: 'empty', turn: 3, vp: 11 });
  const isRefused = (text) => judge(position, 'cp', `pass\n${text}`, optional).refusals.length > 0;
  expect(['Peace, my friend!', 'Мир вам', 'peace ofer', 'Peace, attack Verdun'].map(isRefused)).toEqual([
    false,
    false,
    true,
    true,
  ]);
  const asked = play(position, 'cp', 'offer peace', [], optional).position;
  expect(optional.outcome(play(asked, 'ap', 'accept', [], optional).position)).toMatchObject({ winners: [] });
});

describe("a player's sheet", () => {
  const position = onTurnThree({
    turn: 12,
    events: { ap02: 1, ap09: 1, cp13: 3, cp27: 11, cp28: 9 },
    cp: { war_status: 14 },
    ap: { war_status: 14, hand: ['ap04', 'ap10', 'ap26', 'ap52', 'ap54'] },
    spaces: { paris: { control: 'cp', fort: 'destroyed' }, lodz: { control: 'cp' } },
  });
  const sheet = sheetOf(position, 'ap');

  test("says which cards can be events now, and why not, even in the enemy's action", () => {
    expect(rowsOf(sheet, 'hand')).toEqual([
      expect.stringMatching(/Pleve.*No event.*\+1 to the fire die/),
      expect.stringMatching(/Not now: FR 10 Army has nowhere to appear/),
      expect.stringMatching(/Lusitania.*Playable now\. .1 VP/),
      expect.stringMatching(/Not now: "U-Boats Unleashed" must be played first/),
      expect.stringMatching(/Not now: The combined war status must be 30 or more, and is 28/),
    ]);
  });

  test('gives the conditions of a combat card, as the deck has them (B4, O4)', () => {
    const handOf = (game) => {
      const dealt = game.readPosition({ base: 'empty', turn: 3, ap: { hand: ['ap07', 'ap48'] } });
      return rowsOf(sheetOf(dealt, 'ap', game), 'hand');
    };
    expect(handOf(rules)).toEqual([
      expect.stringMatching(/only a defender.*mountain, in fall or in winter; swamp, in spring or in fall/i),
      expect.stringMatching(/only an attacker.*Britain.*Landships/),
    ]);
    expect(handOf(loadRules(ID, { deck: 'valiant' }))[1]).not.toContain('Landships');
  });

  test('gives both uses of Place of Execution (Z26)', () => {
    const [row] = rowsOf(sheetOf(onTurnThree({ cp: { hand: ['cp26'] } }), 'cp'), 'hand');
    expect(row).toMatch(/Not now.*War status \+1.*In a combat: \+2 to the fire die/);
  });

  test('calls Salonika playable only if a corps can sail (P30)', () => {
    const rowWith = (reserve) => rowsOf(sheetOf(onTurnThree({ ap: { hand: ['ap30'], reserve } }), 'ap'), 'hand')[0];
    expect(rowWith(['brc'])).toContain('Playable now');
    expect(rowWith(['aus'])).toContain('Not now: No brc or frc can sail');
  });

  test('lists the events in force, and none that has ended', () => {
    expect(rowsOf(sheet, 'events')).toEqual([expect.stringMatching(/Blockade.*Each winter turn/)]);
  });

  test('gives both tracks, as the public standings do (T1, T3)', () => {
    expect(rowsOf(sheet, 'stages')).toEqual([
      expect.stringMatching(/US entry.*Not begun\. Next is "Zimmermann Telegram".*30 or more, and is 28/),
      expect.stringMatching(/"Tsar Takes Command" has been played\. Next is "Fall of the Tsar".*33, and come to 29/),
    ]);
    expect(rowsOf(rules.standings(rules.view(position, [])).tables, 'stages')).toEqual(rowsOf(sheet, 'stages'));
  });

  test('is worded for every card in each language, and agrees with the check', () => {
    const cards = Object.keys(optional.names.card);
    for (const seat of ['cp', 'ap']) {
      const hand = cards.filter((id) => id.startsWith(seat)).sort();
      const spaces = { paris: { units: ['(fr6)'] }, kovno: { units: ['ru1'] } };
      const dealt = optional.readPosition({ base: 'empty', turn: 3, active: seat, [seat]: { hand }, spaces });
      const [table] = sheetOf(dealt, seat, optional);
      wordEverything(optional, table);
      const isLawful = (id) => judge(dealt, seat, `play ${id} event`, optional).refusals.length === 0;
      const playable = hand.filter((_, index) => table.rows[index][3].code.endsWith('hand-playable'));
      expect(playable).toEqual(hand.filter(isLawful));
      expect(playable.length).toBeGreaterThan(20);
    }
  });
});

test.each([
  ['cp06', { spaces: { metz: { units: ['ge4'] } } }, 'place trench in metz'],
  ['cp05', { spaces: { metz: { units: ['(ge4)'] } } }, 'restore (ge4) in metz'],
  ['cp63', { events: { cp52: 2 }, spaces: { kovno: { units: ['ru1'] } } }, 'reduce ru1 from kovno'],
  ['ap56', { spaces: { paris: { units: ['(fr6)'] } } }, 'restore (fr6) in paris'],
  ['ap57', { spaces: { kovno: { units: ['ru1'] } } }, 'place cavc in kovno'],
  ['ap30', { spaces: { marseilles: { units: ['frc'] } } }, 'redeploy frc from marseilles to salonika'],
])('the board page offers the event %s, and then its choice (K5)', (card, patch, choice) => {
  const seat = card.slice(0, 2);
  const position = optional.readPosition({ base: 'empty', turn: 3, active: seat, [seat]: { hand: [card] }, ...patch });
  const offered = (text) => {
    const drafting = {
      seat,
      due: optional.due(position)[0],
      draft: judge(position, seat, text, optional).turn,
      language: 'en',
    };
    return optional
      .offers(optional.view(position, [seat]), drafting)
      .listed()
      .map(({ parts }) => fillIn(parts, () => 0));
  };
  const both = `play ${card} event\n${choice}`;
  expect(offered('')).toContain(`play ${card} event`);
  expect(offered(`play ${card} event`)).toContain(choice);
  expect(offered(both)).not.toContain(choice);
  expect(judge(position, seat, both, optional).refusals).toEqual([]);
});

test('the board page offers the attacks of the Guns of August, and no move (Z1)', () => {
  const position = rules.readPosition({ base: 'opening' });
  const drafting = {
    seat: 'cp',
    due: rules.due(position)[0],
    draft: judge(position, 'cp', 'play 1 event').turn,
    language: 'en',
  };
  const offers = rules.offers(rules.view(position, ['cp']), drafting);
  const verbsAt = (place) => offers.at(place, ['move', 'attack', 'flank', 'activate']).map(({ verb }) => verb);
  expect([verbsAt('sedan'), verbsAt('liege'), verbsAt('metz')]).toEqual([
    ['attack', 'flank'],
    ['attack', 'flank', 'activate'],
    [],
  ]);
});

test('a check warns of the attack that would cost a VP in a mutiny (Z47)', () => {
  const spaces = { cambrai: { units: ['fr5'] }, sedan: { units: ['ge1'], control: 'cp' } };
  const position = onTurnThree({ active: 'ap', events: { cp47: 2 }, ap: { mo: 'fr' }, spaces });
  expect(judge(position, 'ap', 'play none\nattack sedan from cambrai').warnings).toMatchObject([
    { line: 2, rules: ['Z47'] },
  ]);
  expect(worded(rules.due(position)[0].task)).toMatch(/or pass\. The French army is in mutiny/);
});

test("a report tells what lasting events did at the turn's end (P2, K9)", () => {
  const position = onTurnThree({ turn: 4, round: 6, active: 'ap', events: { ap02: 1, cp33: 3 } });
  const { notes, chronicle, money } = rules.account(position, play(position, 'ap', 'pass', []), ['cp']);
  expect(worded(notes)).toMatch(/"Blockade": .1 VP.*"Walter Rathenau": \+1 RP for Germany/);
  expect(JSON.stringify([chronicle, money])).toMatch(/ap02.*cp33/);
});

test.each(['optional', 'valiant'])('bots play events of the %s deck, and no order is refused', (deck) => {
  const game = loadRules(ID, { deck, peaceTerms: true });
  const steps = [...botGame(game, 'events', 4)];
  const events = Object.keys(steps.at(-1).resolution.position.events);
  expect(steps.flatMap(({ refused }) => refused)).toEqual([]);
  expect(events.length).toBeGreaterThan(12);
  expect(events.filter((id) => Number(id.slice(2)) > 55)).not.toEqual([]);
});

test("a check warns of the mutiny's VP for the first French attack, which alone costs it (Z47)", () => {
  const position = onTurnThree({
    active: 'ap',
    events: { cp47: 2 },
    ap: { mo: 'fr' },
    spaces: { verdun: { units: ['fr3', 'fr4'] }, metz: { units: ['ge4'] }, sedan: { units: ['ge2'], control: 'cp' } },
  });
  const { warnings } = judge(position, 'ap', 'play none\nattack metz with fr3\nattack sedan with fr4');
  expect(warnings.map(({ line, rules }) => [line, rules])).toEqual([[2, ['Z47']]]);
});

test('a check warns that Allenby, before the pipeline, will never leave the west (P50, N5)', () => {
  const warnedWith = (events) => {
    const position = onTurnThree({ active: 'ap', events, ap: { hand: ['ap50'] } });
    return judge(position, 'ap', 'play ap50 event').warnings.flatMap(({ rules }) => rules);
  };
  expect([warnedWith({}), warnedWith({ ap49: 2 })]).toEqual([['N5'], []]);
});

describe("an event's choice, as players write it (K5)", () => {
  const position = (active) =>
    rules.readPosition({ base: 'opening', turn: 3, active, cp: { hand: ['cp05'] }, ap: { hand: ['ap12'] } });

  test.each([
    ['ap', 'Entrench event\ntrench in Brussels', 'place trench in brussels'],
    ['ap', 'Окопы событие\nокоп в Брюсселе', 'place trench in brussels'],
    ['cp', 'Landwehr event\nGE7 back to full strength', 'restore ge7'],
    ['cp', 'Landwehr event\nflip GE7, gec in Bremen', 'restore ge7 in bremen, gec in bremen'],
  ])('%s: %j', (seat, text, written) => {
    const { turn, refusals } = judgeTyped(rules, position(seat), seat, numberLines(text));
    expect(refusals).toEqual([]);
    expect(rules.writeOrder(turn[1].order, position(seat), seat, 'en')).toBe(written);
  });

  test('an army that is told to dig under Entrench is pointed to "place trench"', () => {
    const { refusals } = judge(position('ap'), 'ap', 'play ap12 event\nentrench bef');
    expect(worded(refusals[0].reason)).toContain('place trench in SPACE');
  });
});
