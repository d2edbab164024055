import { describeCases, describeContract } from '../../support/rule-sets.ts';

describeCases('great-powers');
describeContract('great-powers');
