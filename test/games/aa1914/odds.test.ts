import { describe, expect, test } from 'vitest';
import { seededChance } from '../../../src/dice/chance.ts';
import { Dice } from '../../../src/dice/dice.ts';
import { resultOf } from '../../../src/games/aa1914/reports/resolved.ts';
import { pooled, sizeOf } from '../../../src/kit/board/counts.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { judge, positionOf, rules, say } from './support.ts';

const ask = (attack, defend, conditions = '') => rules.odds({ attack, defend, conditions });

describe('odds worked by hand', () => {
  test('one infantry against one', () => {
    const [hit, hitBack] = [2 / 6, 3 / 6];
    expect(ask('1 inf', '1 inf').value).toEqual({
      win: expect.closeTo(hit * (1 - hitBack), 12),
      hold: expect.closeTo((1 - hit) * hitBack, 12),
      mutual: expect.closeTo(hit * hitBack, 12),
      undecided: expect.closeTo((1 - hit) * (1 - hitBack), 12),
      attackerLosses: expect.closeTo(hitBack, 12),
      defenderLosses: expect.closeTo(hit, 12),
    });
  });

  test.each([
    ['1 inf, 1 art', '2 inf', '', (1 / 4) * (3 / 4)],
    ['1 inf, 1 tank', '1 inf', '', 1 - (2 / 3) ** 2],
    ['1 inf', '1 art', 'landing', (1 / 2) * (1 / 6)],
    ['1 inf', '1 inf', 'bombard 3', 2 / 3 + (1 / 3) * (1 / 6)],
    ['2 inf', '1 art', 'landing (1 inf)', (1 / 2) * (5 / 9) + (1 / 2) * (1 / 6)],
    ['1 cruiser', '1 sub', '', ((1 / 2) * (2 / 3)) / (1 - (1 / 2) * (2 / 3))],
    ['1 cruiser', '1 sub', 'for 1 round', (1 / 2) * (2 / 3)],
    ['1 cruiser', '1 sub', 'defenders submerge', 1 / 2],
    ['1 sub', '3 tt', '', 1],
  ])('%s against %s %s', (attack, defend, conditions, win) => {
    expect(ask(attack, defend, conditions).value.win).toBeCloseTo(win, 12);
  });

  test.each([
    ['3 inf', '1 cruiser', '', "don't fight each other"],
    ['1 tt', '1 sub', '', 'needs a battleship, cruiser or submarine'],
    ['3 inf', '1 inf', 'for 2 rounds', 'battles at sea'],
    ['3 inf', '1 inf', 'landing (4 inf)', 'among the attackers'],
    ['3 inf', '1 inf', 'trench', '"bombard 2"'],
    ['3 infanrty', '1 inf', '', 'Did you mean "infantry"?'],
    ['9999 ftr', '9999 ftr', '', 'too large'],
    ['9999 bb', '1 bb', '', 'too large'],
    ['9999 inf, 9999 inf, 9999 inf', '1 inf', '', 'too large'],
    ['120 sub', '120 sub', 'for 100 rounds', 'too large'],
    ['400 sub, 80 tt', '15 sub, 15 cru', 'submerge', 'too large'],
  ])('%s against %s %s is refused', (attack, defend, conditions, reason) => {
    const { error } = ask(attack, defend, conditions);
    expect(say(error)).toContain(reason);
    wordEverything(rules, error);
  });
});

describe('forecasts agree with the real battle', () => {
  const TRIALS = 1200;
  const fleets = {
    britain: { battleship: 1, cruiser: 1, submarine: 2, transport: 1 },
    germany: { battleship: 1, submarine: 1, transport: 1 },
    austria: { cruiser: 1 },
  };

  test.each([
    [
      'support, tanks and an air battle against two powers',
      {
        poland: {
          units: {
            britain: { infantry: 2, artillery: 3, tank: 1, fighter: 2 },
            germany: { infantry: 1, artillery: 1, fighter: 1 },
            austria: { infantry: 1, fighter: 1 },
          },
        },
      },
      ['attack Poland'],
    ],
    [
      'an assault under bombardment, with a fighter that may turn back',
      {
        sz9: { units: { britain: { battleship: 2, transport: 2 } } },
        london: { units: { britain: { infantry: 3, artillery: 1, fighter: 1 } } },
        belgium: { owner: 'germany', units: { germany: { infantry: 1, artillery: 3 } } },
      },
      ['ship 2 inf, 1 art from London to Belgium', 'move 1 ftr from London to Belgium', 'lose art'],
    ],
    [
      'an assault on a minor, which rises in time to fire and be bombarded',
      {
        sz17: { units: { britain: { battleship: 2, transport: 2 } } },
        naples: { units: { britain: { infantry: 2, artillery: 2 } } },
      },
      ['ship 2 inf, 2 art from Naples to Greece'],
    ],
    ['a sea battle to the end', { sz7: { units: fleets } }, ['attack sz7', 'lose cruiser']],
    ['a sea battle with limits', { sz7: { units: fleets } }, ['attack sz7 for 3 rounds until 2 left']],
    ['a sea battle that the submarines leave', { sz7: { units: fleets } }, ['attack sz7 submerge']],
  ])('%s', (name, spaces, texts) => {
    const { position, turn } = judge(positionOf({ turn: 'britain', spaces }), ...texts);
    const [{ odds }] = rules.forecast(position, 'britain', turn);
    const chance = seededChance(name);
    const seen = { win: 0, hold: 0, mutual: 0, undecided: 0, attackerLosses: 0, defenderLosses: 0 };
    for (let trial = 0; trial < TRIALS; trial += 1) {
      const { events } = rules.resolve(position, { britain: turn }, new Dice(() => 1 + Math.floor(chance() * 6)));
      const battle = events.find((event) => event.kind.endsWith('-battle'));
      seen[resultOf(battle, 'britain')] += 1;
      seen.attackerLosses += sizeOf(battle.lost.britain);
      seen.defenderLosses += sizeOf(pooled(battle.lost)) - sizeOf(battle.lost.britain);
    }
    expect(odds.win + odds.hold + odds.mutual + odds.undecided).toBeCloseTo(1, 12);
    for (const [figure, total] of Object.entries(seen)) {
      // Four standard errors. No battle here has losses that spread by more than 1.6 units.
      const spread = figure.endsWith('Losses') ? 1.6 : Math.sqrt(odds[figure] * (1 - odds[figure]));
      expect(Math.abs(total / TRIALS - odds[figure]), figure).toBeLessThanOrEqual(
        (4 * spread) / Math.sqrt(TRIALS) + 1e-9,
      );
    }
  });
});

test('a forecast gives the risk from mines, the sea battle in the way and the minor that will rise', () => {
  const spaces = {
    sz9: { units: { britain: { battleship: 1, transport: 1 } } },
    sz10: { units: { germany: { cruiser: 1 } } },
    london: { units: { britain: { infantry: 2 } } },
  };
  const lines = ['move 1 bb from sz9 to sz10', 'ship 2 inf from London to Holland'];
  const { position, turn } = judge(positionOf({ turn: 'britain', spaces }), ...lines);
  const forecasts = rules.forecast(position, 'britain', turn);
  expect(forecasts.map(({ title }) => say(title))).toEqual([
    'Mines: 1 battleship, 1 transport along Sea Zone 9 → Sea Zone 10',
    'Sea battle in Sea Zone 10: 1 battleship, 1 transport against 1 cruiser',
    'Assault on Holland: 2 infantry against 3 infantry, 1 artillery',
  ]);
  expect(say(forecasts[0].notes)).toContain('The chance that any sinks is 16.7%');
  // Each round with a hit ends it with 4/5, and the battleship survives one that doesn't.
  expect(say(forecasts[1].notes)).toContain('which the landing needs, is 96%');
  wordEverything(rules, forecasts);
});

test('the odds of a landing on a minor count its coastal fire and the bombardment', () => {
  const view = positionOf({ turn: 'britain' });
  const question = { attack: '2 inf, 2 art', conditions: 'landing, bombard 2' };
  const { odds } = rules.oddsAt(view, { ...question, place: 'greece', seats: ['britain'] }).value;
  expect(odds).toEqual(ask(question.attack, '3 inf, 1 art', question.conditions).value);
  expect(odds).not.toEqual(ask(question.attack, '3 inf, 1 art').value);
});
