import { describe, expect, test } from 'vitest';
import { describeOffers } from '../../support/offers.ts';
import { english, judge, positionWith, rules } from './support.ts';

// Bots never move against a commander, so the veto has its own test below.
describeOffers('great-powers', { rounds: 6, steps: 18, lawfulShare: 1, unoffered: ['veto'] });

function offersTo(seat, patch, text = '') {
  const position = positionWith(patch);
  const due = rules.due(position).find((each) => each.seat === seat);
  const draft = judge(position, seat, text).turn;
  return rules.offers(rules.view(position, [seat]), { seat, due, draft, language: 'en' });
}

const titles = (offers) => offers.map(({ title }) => english.say(title));
const blanksOf = (offers, title) =>
  offers.find((offer) => english.say(offer.title) === title)?.parts.filter((part) => part.pick);

describe('what is offered', () => {
  const motions = [{ by: 'cornelii', type: 'commander', army: 'rome-1', family: 'valerii' }];
  const council = { stage: 'council', powers: { rome: { motions } } };
  const actions = { stage: 'actions', families: { fabii: { hired: 2 } } };

  test('votes stand under their motion in words, with a veto only for the commander (A6)', () => {
    const under = (seat, text) =>
      offersTo(seat, council, text)
        .listed()
        .filter(({ group }) => group)
        .map(({ group, parts }) => `${english.say(group)}: ${parts}`);
    const motion = '1. Hand Rome-1 to the Valerii (moved by the Cornelii)';
    expect(under('valerii')).toEqual(['vote yes 1', 'vote no 1', 'abstain 1'].map((line) => `${motion}: ${line}`));
    expect(under('fabii', 'vote no 1')).toEqual([`${motion}: veto 1`]);
  });

  test('a third motion ends the motions (D1)', () => {
    const offers = offersTo('fabii', {}, 'propose freedom up\npropose freedom down\npropose ruler Fabii');
    expect(titles(offers.listed())).toEqual(['Create a guard (10 talents)', 'Pay another family']);
  });

  test('only the ruler settles an occupied province (O5, O6)', () => {
    const occupied = { spaces: { apulia: { occupier: 'rome', natives: 0 } } };
    expect(titles(offersTo('cornelii', occupied).at('apulia'))).toEqual(['Annex', 'Take into the sphere']);
    expect(offersTo('fabii', occupied).at('apulia')).toEqual([]);
  });

  test('the draft uses up talents, mercenaries and the move', () => {
    const offers = offersTo('fabii', actions, 'build temple in Latium\nassign 1 merc to rome-1\nmove rome-1 to Latium');
    expect(titles(offers.at('campania'))).toEqual([
      'Disband units of Rome-1',
      'Disband all of Rome-1',
      'Reinforce Rome-1',
      'Build a road (4 talents)',
      'Hold games (4 talents)',
    ]);
    expect(blanksOf(offers.at('campania'), 'Reinforce Rome-1')[0].items).toMatchObject([{ text: 'merc', most: 1 }]);
    expect(blanksOf(offers.at('ionian'), 'Send squadrons (2 talents each)')).toMatchObject([{ least: 1, most: 2 }]);
  });

  test('a march goes round the battles that it need not fight (M5), and is drawn so', () => {
    const patch = { stage: 'actions', armies: { 'egypt-1': { at: 'latium' } } };
    const [{ choices }] = blanksOf(offersTo('fabii', patch).at('campania'), 'March Rome-1');
    const { text } = choices.find(({ place }) => place === 'etruria');
    const position = positionWith(patch);
    const [{ order }] = judge(position, 'fabii', text).turn;
    expect(rules.arrows(position, 'fabii', order)).toEqual([['campania', 'samnium', 'umbria', 'etruria']]);
  });
});
