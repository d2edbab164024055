import { describe, expect, test } from 'vitest';
import { ALPHA, AUSTRIA, Table } from '../support/table.ts';

const CP = 'cp@example.org';
const GLORY = {
  ...ALPHA,
  rules: 'paths-of-glory',
  bots: ['ap'],
  players: [{ email: CP, seats: ['cp'], password: 'swordfish' }],
};

const openWithMaps = () => Table.open(GLORY, { maps: true });
const viewsIn = ({ attachments }) => attachments.map(({ filename }) => /^alpha-\d+-(.+)\.png$/.exec(filename)?.[1]);

describe('a game of Paths of Glory with maps', () => {
  test("the Central Powers' welcome has the Austrian fronts, and names the other views", async () => {
    const table = await openWithMaps();
    const welcome = table.lastTo(CP);
    expect(viewsIn(welcome)).toEqual(expect.arrayContaining(['west', 'east', 'galicia', 'balkans']));
    expect(welcome.flat).toMatch(/Other maps: .*The Caucasus;.* To get one, mail "map Inner Russia"/);
  });

  test.each([
    ['map levant', ['levant']],
    ['Map The Caucasus', ['caucasus']],
    ['show me the map of Egypt', ['levant']],
    ['map Verdun', ['west']],
    ['map caucasus\nmap Erzerum\nmap levant', ['caucasus', 'levant']],
    ['карта «Кавказ»', ['caucasus']],
    ['покажи карту Палестины', ['levant']],
    ['지도 캅카스', ['caucasus']],
    ['이집트 지도', ['levant']],
  ])('%j brings %j', async (text, views) => {
    const table = await openWithMaps();
    expect(viewsIn(await table.reply(CP, text))).toEqual(views);
  });

  test('the bare word lists the views, and so does an unknown name, which refuses nothing', async () => {
    const table = await openWithMaps();
    const list = await table.reply(CP, 'map');
    expect([list.flat, list.attachments]).toEqual([expect.stringMatching(/maps of this game.*The Western Front/i), []]);
    const lost = await table.reply(CP, 'map Narnia\nwait');
    expect(lost.flat).toMatch(/No map or place is called "Narnia".*The Western Front/);
    expect(lost.subject).toMatch(/done/i);
  });

  test('"map all" brings as many as fit, and names the rest', async () => {
    const table = await openWithMaps();
    const answer = await table.reply(CP, 'map all');
    expect(viewsIn(answer).length).toBeGreaterThan(5);
    expect(answer.flat).toMatch(/Other maps: .*The whole war/);
  });

  test.each(['Map looks grim!', 'карта 12 операции', 'Отличная карта'])('%j asks for no map', async (text) => {
    const table = await Table.open(GLORY);
    expect((await table.reply(CP, text)).flat).not.toContain('No maps are mailed');
  });
});

test('with maps off, the answer says so', async () => {
  const table = await Table.open();
  expect((await table.reply(AUSTRIA, 'map west')).flat).toContain('No maps are mailed in this game.');
});
