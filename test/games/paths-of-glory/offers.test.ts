import { describeOffers } from '../../support/offers.ts';

const EMPTY = { base: 'empty', turn: 3 };
const IDLE = { ops: 0, ready: {}, open: [], attacks: [], attacked: [], retreated: {}, sallied: {} };
const AFRICA = { ...IDLE, question: { kind: 'africa', seat: 'ap' }, agenda: [{ task: 'africa' }] };

describeOffers('paths-of-glory', {
  options: { ask: true, deck: 'optional', peaceTerms: true },
  rounds: 4,
  steps: 12,
  ofEachKind: 8,
  rare: [
    { seat: 'cp', position: { ...EMPTY, events: { cp06: 2 }, spaces: { metz: { units: ['ge4'] } } } },
    { seat: 'cp', position: { ...EMPTY, vp: 11 } },
    {
      seat: 'cp',
      position: { ...EMPTY, events: { cp52: 2 }, cp: { hand: ['cp63'] }, ap: { reserve: ['ruc'] } },
      draft: ['play cp63 event'],
    },
    { seat: 'ap', position: { ...EMPTY, ap: { reserve: ['brc'] }, action: AFRICA } },
    { seat: 'cp', position: { base: 'empty', turn: 3, phase: 'replace', cp: { hand: ['cp04'] } } },
    {
      seat: 'ap',
      position: { base: 'empty', turn: 6, events: { ap27: 6 }, spaces: { plock: { units: ['ru2'] } } },
    },
  ],
  lawfulShare: 0.98,
});
