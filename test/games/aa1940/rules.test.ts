import { describeCases, describeContract } from '../../support/rule-sets.ts';

describeCases('aa1940');
describeContract('aa1940');
