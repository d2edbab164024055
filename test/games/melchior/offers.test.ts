import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/base/phrase.ts';
import { seededChance } from '../../../src/dice/chance.ts';
import { describeOffers, fillIn } from '../../support/offers.ts';
import { judge, opening, rules, say } from './support.ts';

const RICH = {
  base: 'opening',
  nations: { france: { money: 300, xp: 30, lendLimit: 2, piety: 50, traits: ['raider'], claims: ['wessex'] } },
  relations: { 'castile-france': { state: 'alliance' } },
  spaces: {
    ile_de_france: { raided: true },
    reims: { razed: true, size: 0, buildings: [] },
    channel: { units: { france: { light_ship: 2, merchant: 4 } } },
  },
  armies: { 'france-1': { losses: 2 }, 'france-2': { at: 'ile_de_france' } },
};
const CONQUERING = {
  base: 'opening',
  nations: { france: { piety: 50 } },
  relations: { 'flanders-france': { state: 'war' }, 'england-france': { state: 'war' } },
  spaces: { flanders: { occupier: 'france', since: 1 }, bruges: { occupier: 'france', since: 1 } },
};

describeOffers('melchior', {
  steps: 2,
  rare: [RICH, CONQUERING].map((position) => ({ position, seat: 'france' })),
  // A recruit's own line says where a new army gathers.
  unoffered: ['raise'],
  lawfulShare: 1,
});

function offersAfter(text, position = opening, language = 'en', seat = 'france') {
  const due = rules.due(position).find((each) => each.seat === seat);
  return rules.offers(rules.view(position, [seat]), { seat, due, draft: judge(text, position, seat).turn, language });
}

const everyOffer = (offers) => [...offers.listed(), ...rules.board.spaces.flatMap(({ id }) => offers.at(id))];
const titles = (offers) => offers.map(({ title }) => say(title));
const blankOf = (offers, title) => offers.find((offer) => say(offer.title) === title).parts.find(({ pick }) => pick);
const goals = (text, place, army = 1) =>
  blankOf(offersAfter(text).at(place), `Move army ${army}`).choices.map((choice) => choice.place);

test.each(LANGUAGES)('each offer in %s would be carried out in full', (language) => {
  const chance = seededChance(language);
  const setbacks = [RICH, CONQUERING].flatMap((input) => {
    const position = rules.readPosition(input);
    return everyOffer(offersAfter('', position, language)).flatMap(({ parts }) => {
      const { refusals, warnings } = judge(fillIn(parts, chance), position);
      return [...refusals, ...warnings.filter(({ reason }) => /skip|halt/.test(reason.code))];
    });
  });
  expect(setbacks.map(({ reason }) => say(reason))).toEqual([]);
});

test('a declaration of war opens the enemy’s lands', () => {
  expect(offersAfter('').at('normandy')).toEqual([expect.objectContaining({ opens: true })]);
  expect(goals('', 'ile_de_france')).not.toContain('normandy');
  expect(goals('declare war on England', 'ile_de_france')).toEqual(expect.arrayContaining(['normandy', 'rouen']));
});

test('an army is offered where the draft leaves it, with the steps that it has left', () => {
  const draft = 'move army 1 to Anjou -> Auvergne';
  expect(titles(offersAfter(draft).at('ile_de_france'))).not.toContain('Move army 1');
  expect(goals(draft, 'auvergne').sort()).toEqual(['anjou', 'ile_de_france']);
});

test('recruits are offered within the treasury and the limits, and not after a move (R4)', () => {
  const levy = blankOf(offersAfter('buy 10 leather').at('paris'), 'Raise army 3 here');
  expect([levy.budget, levy.items.find(({ text }) => text === 'spearman').most]).toEqual([40, 2]);
  expect(titles(offersAfter('move army 1 to Anjou').at('paris'))).not.toContain('Raise army 3 here');
});

test('nothing in the offers depends on what the fog hides (N4)', () => {
  const other = structuredClone(opening);
  other.armies['england-2'].units = { heavy_inf: 4 };
  other.armies['denmark-1'].at = 'jutland';
  Object.assign(other.nations.england, { money: 1, annexLimit: 0 });
  const draft = 'declare war on England\nmove army 1 to Normandy';
  expect(everyOffer(offersAfter(draft, other))).toEqual(everyOffer(offersAfter(draft)));
});

test.each([
  ['move army 1 to Picardy -> Boulogne', ['ile_de_france', 'picardy', 'boulogne']],
  ['move army 1 from Picardy to Boulogne', ['picardy', 'boulogne']],
  ['sail from Boulogne to Channel', ['boulogne', 'channel']],
  ['raid Normandy with army 2', ['anjou', 'normandy']],
])('"%s" has its arrow', (line, way) => {
  const { order } = rules.readLine(line, opening, 'france');
  expect(rules.arrows(rules.view(opening, ['france']), 'france', order)).toEqual([way]);
});
