/** Letters about a made-up game with its own catalogue, so that no real game's wording can break the snapshots. */

import { counted, named, phrase } from '../../src/base/phrase.ts';
import { sha256 } from '../../src/dice/protocol.ts';
import { shipped } from '../../src/files/package-root.ts';
import { composeMail } from '../../src/mail/transports/compose.ts';

const names = {
  seat: {
    france: { en: 'France', ru: 'Франция', ko: '프랑스' },
    england: { en: 'England', ru: 'Англия', ko: '잉글랜드' },
  },
  place: {
    normandy: { en: 'Normandy', ru: 'Нормандия', ko: '노르망디' },
    paris: { en: 'Paris', ru: 'Париж', ko: '파리' },
  },
  unit: {
    spear: { en: 'spear', enPlural: 'spears', ru: 'коп.', ko: '창병' },
    knight: { en: 'knight', enPlural: 'knights', ru: 'рыц.', ko: '기사' },
  },
};

const board = {
  holders: ['france', 'england'],
  spaces: [
    { id: 'normandy', kind: 'land', lonlat: [0, 49], neighbours: ['paris'] },
    { id: 'paris', kind: 'land', lonlat: [2.35, 48.85], neighbours: ['normandy'] },
  ],
};

const rules = { names: { ...names, holder: names.seat }, seats: board.holders, board };
const [france, england] = [named('seat', 'france'), named('seat', 'england')];
const [normandy, paris] = [named('place', 'normandy'), named('place', 'paris')];

export const words = (text) => phrase('sample.words', { text });

export function sampleReader(changes = {}) {
  return {
    language: 'en',
    timezone: 'Europe/Paris',
    refereeAddress: 'referee@example.org',
    overrides: [shipped('test', 'report', 'sample-templates')],
    game: { id: 'alpha', rulesId: 'sample', rules, scenario: {} },
    strict: true,
    ...changes,
  };
}

export function sampleLog(title = phrase('sample.won', { place: normandy, seat: france })) {
  return {
    title,
    place: 'normandy',
    isBattle: true,
    odds: { win: 0.5405, hold: 0.4591, mutual: 0.0004, undecided: 0, attackerLosses: 2.25, defenderLosses: 3.1 },
    lines: [
      { text: phrase('sample.round', { n: 1 }), heading: true },
      {
        text: phrase('sample.throws', { force: counted({ spear: 2, knight: 1 }) }),
        dice: [{ face: 1, hit: true }, { face: 5 }, { face: 2, hit: true }],
        rules: ['4.2', '4.3'],
      },
      { text: phrase('sample.round', { n: 2 }), dice: [{ face: 6 }] },
    ],
  };
}

export function sampleChapter(n, changes = {}) {
  return {
    n,
    title: phrase('sample.year', { year: 1207 + n }),
    additions: [],
    account: {
      chronicle: [
        { text: phrase('sample.musters', { seat: england }), weight: 10 },
        { text: phrase('sample.invades', { seat: france, place: normandy }), weight: 80 },
      ],
      notes: [phrase('sample.turn-order', { seats: [france, england] })],
      logs: [sampleLog()],
      money: {
        france: {
          before: 10,
          items: [
            { label: paris, amount: 6.5 },
            { label: counted({ knight: 2 }), amount: -12 },
          ],
          after: 4.5,
        },
      },
      fates: {},
      moves: [{ by: 'france', path: ['paris', 'normandy'] }],
    },
    orders: [{ seat: 'france', lines: [{ number: 1, text: 'buy 2 knights', remarks: [phrase('sample.done')] }] }],
    proof: { commitment: sha256(`commitment ${n}`), secret: sha256(`secret ${n}`), seed: sha256(`seed ${n}`) },
    ...changes,
  };
}

export const forcesTable = {
  title: phrase('sample.forces'),
  columns: [phrase('sample.place'), phrase('sample.forces'), phrase('sample.income')],
  rows: [
    [normandy, counted({ spear: 2, knight: 1 }), 3],
    [paris, counted({ knight: 2 }), 12],
  ],
};

export function sampleCall(changes = {}) {
  return {
    n: 4,
    title: phrase('sample.year', { year: 1211 }),
    yours: [{ seat: 'france', task: phrase('sample.task'), fallback: phrase('sample.fallback'), question: false }],
    others: ['england'],
    deadline: '2027-01-04T18:00:00Z',
    sample: ['buy 1 spear', 'move 2 knights from Paris to Normandy'],
    commitment: sha256('commitment 4'),
    ...changes,
  };
}

export function sampleReport(changes = {}) {
  const additions = [{ kind: 'event', text: 'A comet hangs over the Channel.\n[Fleets stay in port.]' }];
  return {
    kind: 'report',
    occasion: 'turn',
    game: 'alpha',
    seats: ['france'],
    call: sampleCall(),
    preface: [],
    map: { spaces: { paris: { owner: 'france' }, normandy: { owner: 'england' } }, legend: phrase('sample.forces') },
    chapters: [sampleChapter(3, { additions })],
    sheets: [{ seat: 'france', tables: [forcesTable], standingOrders: [{ text: 'hold Paris', remarks: [] }] }],
    standings: [
      {
        title: phrase('sample.income'),
        columns: [],
        rows: [
          [france, 15],
          [england, 9],
        ],
      },
    ],
    dice: {
      head: sha256('head'),
      gameSecretHash: sha256('game'),
      rollCommitment: sha256('roll'),
      luck: [phrase('sample.luck', { seat: france })],
    },
    ...changes,
  };
}

/** Every kind of block. */
export function sampleBlocks(text = 'Meet me at Calais.\nBring wine.') {
  return [
    { type: 'verdict', tone: 'bad', text: words(text) },
    { type: 'heading', text: words(text) },
    { type: 'paragraph', text: words(text) },
    { type: 'list', items: [text, normandy] },
    { type: 'verbatim', text },
    { type: 'lines', lines: [{ number: 2, text, remarks: [words(text)] }] },
    { type: 'table', table: { title: words(text), columns: [words(text)], rows: [[text, 1]] } },
    { type: 'forecasts', forecasts: [{ title: words(text), odds: sampleLog().odds, notes: [words(text)] }] },
    { type: 'hashes', hashes: [{ label: words(text), hash: sha256('digest') }] },
  ];
}

export function sampleNotice(changes = {}) {
  return { kind: 'notice', subject: words('Orders refused'), blocks: sampleBlocks(), ...changes };
}

/** In bytes, as a server gets it. */
export async function encodedSize(mail) {
  const envelope = { to: 'anna@example.org', date: '2027-01-04T12:00:00Z', messageId: '<1@example.org>' };
  return (await composeMail({ ...mail, ...envelope }, { address: 'referee@example.org' })).length;
}
