/** Two positions that a seat's view can't tell apart give that seat the same bytes: page, answers and offline file. */

import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { seededChance } from '../../src/dice/chance.ts';
import { BUILT_IN_RULE_SETS } from '../../src/games/index.ts';
import { withStandingOrders } from '../../src/kit/submission/judge.ts';
import { changeGame } from '../../src/referee/play/upkeep/change-game.ts';
import { fillIn } from '../support/offers.ts';
import { Table } from '../support/table.ts';
import { linkIn, PLAYER, pageAt, soloGame, WEB } from './support.ts';

const TRIES = 150;
const anyOf = (items, chance) => items[Math.floor(chance() * items.length)];

/** The paths of the numbers and lists of a position that its view doesn't repeat. */
function unseenPaths(value, seen, path = []) {
  if (isDeepStrictEqual(value, seen) || value === null) return [];
  if (typeof value === 'number' || (Array.isArray(value) && typeof value[0] === 'string')) return [path];
  if (typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, inner]) => unseenPaths(inner, seen?.[key], [...path, key]));
}

/** Raises a number, or swaps items between two lists, as between a hand and a deck. */
function mutated(position, paths, chance) {
  const copy = structuredClone(position);
  const at = (path) => path.reduce((value, key) => value[key], copy);
  const path = anyOf(paths, chance);
  if (typeof at(path) === 'number') at(path.slice(0, -1))[path.at(-1)] += 1;
  else {
    const [one, other] = [at(path), anyOf(paths.map(at).filter(Array.isArray), chance)];
    const [here, there] = [one, other].map((list) => Math.floor(chance() * list.length));
    [one[here], other[there]] = [other[there], one[here]];
  }
  return copy;
}

function standingOrdersOf(rules, position, seat, chance) {
  const offers = rules.offers(rules.view(position, [seat]), { seat, draft: [], language: 'en' });
  const all = [...offers.listed(), ...rules.board.spaces.flatMap(({ id }) => offers.at(id))];
  return all.length > 0 ? Array.from({ length: 4 }, () => fillIn(anyOf(all, chance).parts, chance)) : [];
}

/** A lawful position with as many of the rivals' secrets changed as chance finds. */
function twinOf(rules, position, seat, chance) {
  const view = rules.view(position, [seat]);
  const seen = JSON.stringify(view);
  let twin = position;
  const tryOut = (make) => {
    try {
      const candidate = make();
      if (JSON.stringify(rules.view(candidate, [seat])) !== seen) return;
      rules.readPosition(candidate);
      twin = candidate;
    } catch {
      // The rules won't have that position.
    }
  };
  for (const rival of rules.seats.filter((other) => other !== seat).slice(0, 3)) {
    for (const line of standingOrdersOf(rules, position, rival, chance))
      tryOut(() => withStandingOrders(rules, twin, rival, [line]));
  }
  const paths = rules.hasSecrets ? unseenPaths(twin, view.position ?? view) : [];
  for (let tries = 0; tries < Math.min(TRIES, 6 * paths.length); tries += 1) tryOut(() => mutated(twin, paths, chance));
  return twin;
}

test.each(BUILT_IN_RULE_SETS.map(({ id }) => id))('the board page of %s holds nothing outside the view', async (id) => {
  const table = await Table.open(soloGame(id), { web: WEB });
  table.isQuiet = true;
  await table.play(2);
  table.isQuiet = false;
  const page = pageAt(table, linkIn(await table.signed(PLAYER, 'status')));
  const { rules, position, state, players } = table.look(({ rules, position, state, players }) => ({
    rules,
    position,
    state,
    players,
  }));
  const [seat] = players[0].seats;
  const chance = seededChance(`secrecy ${id}`);
  const lines = rules.bot(rules.view(position, [seat]), seat, chance);
  const offered = rules.offers(rules.view(position, [seat]), {
    seat,
    due: rules.due(position).find((due) => due.seat === seat),
    draft: [],
    language: 'en',
  });
  const tapped = [...offered.listed(), ...rules.board.spaces.flatMap((space) => offered.at(space.id))];
  const drafts = [lines.join('\n'), ...[1, 2].map(() => fillIn(anyOf(tapped, chance).parts, chance))];

  const everything = async () => {
    const answers = [await page.ask('open')];
    for (const text of drafts) {
      for (const name of ['check', 'menu']) answers.push(await page.ask(name, { seat, turn: state.n, text }));
    }
    expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
    const [file] = (await table.signed(PLAYER, 'board')).attachments;
    return [...answers.map((answer) => JSON.stringify(answer)), file.content];
  };

  const rival = rules.seats.find((other) => other !== seat);
  const putInPlace = (wanted, text) =>
    changeGame(table.home, 'alpha', (game) => {
      game.position = wanted;
      game.state.turn.submissions[rival] = { seq: 1, digest: text, staysSecret: true, lines: [{ number: 1, text }] };
    });

  putInPlace(position, "a rival's waiting orders");
  const first = await everything();
  const twin = twinOf(rules, position, seat, chance);
  const sameButForOrders = isDeepStrictEqual(...[twin, position].map((each) => rules.withoutStandingOrders(each)));
  expect(sameButForOrders).toBe(!rules.hasSecrets);
  putInPlace(twin, 'other orders');
  const second = await everything();
  expect(second.flatMap((text, index) => (text === first[index] ? [] : index))).toEqual([]);
  const gameSecret = state.gameSecrets[0];
  expect(first.filter((text) => text.includes(gameSecret) || text.includes('gm@example.org'))).toEqual([]);
});
