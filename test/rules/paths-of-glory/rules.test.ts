import { describeCases, describeContract } from '../../support/rule-sets.ts';

describeCases('paths-of-glory');
describeContract('paths-of-glory', { rounds: 3 });
describeContract('paths-of-glory', { rounds: 2, options: { ask: true } });
