import { describeOffers } from '../../support/offers.ts';

describeOffers('paths-of-glory', {
  options: { ask: true },
  rounds: 4,
  steps: 12,
  ofEachKind: 8,
  unoffered: ['declare'],
  lawfulShare: 0.98,
});
