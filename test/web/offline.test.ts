/** The offline file's menus, tapped through with no browser. */

import { describe, expect, test } from 'vitest';
import { once } from '../../src/base/collections.ts';
import { BookAdviser } from '../../src/browser/offline/adviser.ts';
import { begin, blankOf, lineOf, pastForced, withChoice, withPicks } from '../../src/browser/protocol/filling.ts';
import { menuBookSchema } from '../../src/browser/protocol/offers.ts';
import { asLines, judgeTyped } from '../../src/kit/submission/judge.ts';
import { menuBookOf, ROOM_IN_A_FILE } from '../../src/referee/notify/board/menu-book.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { Voice } from '../../src/wording/voice.ts';

const rules = loadRules('aa1940', { board: 'global' });
const voice = new Voice({ language: 'en', names: rules.names, overrides: [] });

/** Gives a function that opens the file with an empty draft. */
function fileFor(written) {
  const position = rules.readPosition({ base: 'empty', ...written });
  const seat = position.turn;
  const book = once(() => menuBookOf({ rules, position }, seat, voice, { ...ROOM_IN_A_FILE }));
  return () => {
    const books = { [seat]: menuBookSchema.parse(JSON.parse(JSON.stringify(book()))) };
    const adviser = new BookAdviser({ board: { spaces: position.spaces }, books });
    const draft = { text: '', origins: {} };
    const offers = async (title, place) => {
      const { listed, at } = await adviser.menu(seat, draft);
      return (place ? (at[place] ?? []) : listed).filter((offer) => offer.title.startsWith(title));
    };
    /** An answer is counts by their text, or a choice's place or label. */
    const tap = async (title, place, ...answers) => {
      const [offer] = await offers(title, place);
      let filling = begin(offer);
      for (const answer of answers) filling = answered(filling, answer);
      const line = lineOf(pastForced(filling));
      draft.text += `${line}\n`;
      draft.origins[line] = { title: offer.title, place, places: filling.places, taken: filling.taken.flat() };
    };
    const items = async (title, place) => {
      const blanks = (await offers(title, place)).map(({ parts }) => parts.find(({ pick }) => pick === 'counts'));
      return blanks.flatMap((blank) => blank.items.map(({ text, most }) => `${most} ${text}`)).join(', ');
    };
    const refusals = () => judgeTyped(rules, position, seat, asLines(draft.text.trim().split('\n'))).refusals;
    return { draft, offers, tap, items, refusals };
  };
}

function answered(filling, answer) {
  const blank = blankOf(filling);
  if (typeof answer === 'string') {
    const choice = blank.choices.find(({ place, label }) => place === answer || label === answer);
    return withChoice(filling, choice);
  }
  const indexOf = (wanted) => blank.items.findIndex(({ text }) => text === wanted);
  return withPicks(filling, blank, new Map(Object.entries(answer).map(([text, count]) => [indexOf(text), count])));
}

describe('Britain, with two treasuries', () => {
  const open = fileFor({
    turn: 'britain',
    treasury: { britain: 30, 'britain-pacific': 17 },
    spaces: {
      'united-kingdom': { facilities: ['major-factory'], units: { britain: { infantry: 2 } } },
      quebec: { facilities: ['minor-factory'] },
      india: { facilities: ['major-factory'] },
    },
  });

  test('spends each apart', async () => {
    const file = open();
    await file.tap('Buy for UK Europe', undefined, { inf: 10 });
    expect(await file.offers('Buy for UK Europe')).toEqual([]);
    expect(await file.items('Buy for UK Pacific')).toContain('5 inf');
  });

  test('places below "noncombat" just what each has bought and has room for', async () => {
    const file = open();
    await file.tap('Buy for UK Europe', undefined, { inf: 5, 'air base': 1 });
    await file.tap('Buy for UK Pacific', undefined, { tank: 2 });
    await file.tap('No battles');
    expect(await file.offers('Buy')).toEqual([]);
    expect(await file.items('Place', 'india')).toBe('2 tank');
    expect(await file.items('Place', 'quebec')).toBe('3 inf, 1 air base');
    await file.tap('Place', 'united-kingdom', { inf: 4 });
    expect(await file.items('Place', 'quebec')).toBe('1 inf, 1 air base');
    expect(await file.items('Move', 'united-kingdom')).toBe('2 inf');
    await file.tap('Place what you bought for UK Europe', undefined, { inf: 1, 'air base': 1 }, 'quebec');
    await file.tap('Place', 'india', { tank: 2 });
    expect(await file.offers('Place')).toEqual([]);
    expect(file.refusals()).toEqual([]);
  });

  test('puts a new fighter on a new carrier', async () => {
    const file = open();
    await file.tap('Buy for UK Europe', undefined, { fighter: 1, 'aircraft carrier': 1 });
    await file.tap('No battles');
    await file.tap('Place', 'sz110', { fighter: 1, 'aircraft carrier': 1 });
    expect(file.refusals()).toEqual([]);
  });
});

test('after two declarations of war a space has one move, to the lands of both', async () => {
  const file = fileFor({ turn: 'japan', spaces: { siam: { units: { japan: { infantry: 2 } } } } })();
  await file.tap('Declare war', undefined, 'France');
  await file.tap('Declare war', undefined, 'United Kingdom');
  expect(await file.offers('Move', 'siam')).toHaveLength(1);
  await file.tap('Move', 'siam', { inf: 1 }, 'french-indo-china');
  await file.tap('Move', 'siam', 'shan-state');
  expect(file.draft.text).toContain('move 1 inf from Siam to Shan State');
  expect(file.refusals()).toEqual([]);
});
