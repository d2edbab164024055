import { describeCases, describeContract } from '../../support/rule-sets.ts';

describeCases('aa1914');
describeContract('aa1914', { rounds: 6 });
