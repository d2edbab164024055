import { describeOffers } from '../../support/offers.ts';

describeOffers('paths-of-glory', {
  options: { ask: true },
  rounds: 4,
  steps: 12,
  ofEachKind: 8,
  rare: [
    { seat: 'cp', position: { base: 'empty', turn: 3, phase: 'replace', cp: { hand: ['cp04'] } } },
    {
      seat: 'ap',
      position: { base: 'empty', turn: 6, events: { ap27: 6 }, spaces: { plock: { units: ['ru2'] } } },
    },
  ],
  lawfulShare: 0.98,
});
