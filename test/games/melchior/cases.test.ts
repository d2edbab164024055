import { describeCases, describeContract } from '../../support/rule-sets.ts';

describeCases('melchior');
describeContract('melchior');
