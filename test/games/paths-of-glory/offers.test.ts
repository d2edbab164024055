import { describeOffers } from '../../support/offers.ts';

describeOffers('paths-of-glory', {
  options: { ask: true },
  rounds: 4,
  steps: 40,
  unoffered: ['declare'],
  lawfulShare: 0.98,
});
