import { describe, expect, onTestFinished, test } from 'vitest';
import { BUILT_IN_RULE_SETS } from '../../src/games/index.ts';
import { entranceLink } from '../../src/referee/game/links.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { unregisterRuleSet } from '../../src/rule-sets/registry.ts';
import { FORD } from '../support/ford.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, MODERATOR, Table } from '../support/table.ts';
import { deskOf, LOCAL_WEB, soloGame } from './support.ts';

const GAME = '/desk/en/games/alpha';
const ENTITIES = { '&quot;': '"', '&#x3D;': '=', '&#x27;': "'", '&amp;': '&' };
const unescaped = (text = '') => text.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity]);

/** What a browser would send of a form, untouched. */
function fieldsOf(page, id) {
  const [form = ''] = new RegExp(`<form[^>]* id="${id}".*?</form>`, 's').exec(page) ?? [];
  const fields = {};
  for (const [control, name] of form.matchAll(/<input[^>]* name="([^"]+)"[^>]*>/g)) {
    if (!control.includes('checkbox')) fields[name] = unescaped(/ value="([^"]*)"/.exec(control)?.[1]);
    else if (control.includes(' checked')) fields[name] = 'on';
  }
  for (const [, name, options] of form.matchAll(/<select[^>]* name="([^"]+)"(.*?)<\/select>/gs))
    fields[name] = unescaped((/value="([^"]*)" selected/.exec(options) ?? /value="([^"]*)"/.exec(options))[1]);
  return fields;
}

async function sitAt(table, link) {
  const desk = await deskOf(table, LOCAL_WEB, link);
  return { ...desk, send: async (path, form) => (await desk.post(path, form)).text() };
}

describe('a confirmation', () => {
  test('is carried out once, through a double tap, the back button and a restart', async () => {
    const table = await Table.open();
    await table.play(2);
    const desk = await sitAt(table);
    const form = await desk.read(`${GAME}?verb=rollback`);
    expect(form).toMatch(/"to 1">Turn 2 · [^<]*Russia<.*"to 0">Turn 1 · [^<]*\(and 1 after it\)/);
    const filled = { ...fieldsOf(form, 'command'), argument: '', reason: 'a slip' };
    const confirmation = fieldsOf(await desk.send(GAME, filled), 'confirm');

    const taps = await Promise.all([desk.send(GAME, confirmation), desk.send(GAME, confirmation)]);
    const inOtherTab = { ...confirmation, reason: 'a misreading' };
    const later = [
      await desk.send(GAME, filled),
      await desk.send(GAME, inOtherTab),
      await (await sitAt(table)).send(GAME, confirmation),
    ];
    for (const page of [...taps, ...later]) {
      expect(page).toMatch(/<h3>Done/);
      expect(page).not.toContain('id="confirm"');
    }
    expect(table.show().resolutions).toBe(1);
  });

  test('waits where orders have come since its preview, and the same act can be done anew', async () => {
    const table = await Table.open();
    const desk = await sitAt(table);
    const edit = { verb: 'edit', text: 'treasury.italy += 1; treasury.usa += 1', reason: 'x' };
    const confirm = (page) => desk.send(GAME, fieldsOf(page, 'confirm'));
    const preview = await desk.send(GAME, edit);
    await table.signed(AUSTRIA, `wait\n${FIRST_TURN}`);
    const fresh = await confirm(preview);
    expect(fresh).toMatch(/not done yet.*Austria-Hungary are withdrawn/s);
    expect(table.show().submitted).toEqual(['austria']);
    await confirm(fresh);
    await confirm(await desk.send(GAME, edit));
    expect(table.show().position.treasury).toMatchObject({ italy: 16, usa: 22 });
  });

  test('of a handover says that it is done, though the game is closed by then', async () => {
    const table = await Table.open();
    const desk = await sitAt(table, entranceLink(table.home.keyring, LOCAL_WEB, 'desk', MODERATOR));
    const command = { verb: 'handover', argument: 'next@example.org', reason: 'x' };
    const confirmation = fieldsOf(await desk.send(GAME, command), 'confirm');
    await desk.send(GAME, confirmation);
    expect(await desk.send(GAME, confirmation)).toContain('Done already');
    expect((await desk.post(GAME, command)).status).toBe(404);
  });
});

test("the desk shows a dispute whole, and a private game's pages to its own moderator alone", async () => {
  const table = await Table.open();
  await table.signed(AUSTRIA, FIRST_TURN);
  await table.signed(ALLIES, 'dispute 1 Serbia: the guns fired twice');
  const { app, read, get } = await sitAt(table);
  const whole = /in Serbia.*fired twice.*12 inf, 2 art from Budapest.*\[\d\].*rules involved: .*L2/s;
  expect(await read(GAME)).toMatch(whole);
  expect((await table.mod('dispute 1')).flat).toMatch(whole);

  expect(await read(`${GAME}/pages/turn-1.html`)).toMatch(/href="(\.\.\/){5}site.css".*Results of turn 1/s);
  expect((await get(`${GAME}/pages/audit.html`)).headers.get('content-security-policy')).toContain(
    "script-src 'sha256-",
  );
  const stranger = await sitAt(table, entranceLink(table.home.keyring, LOCAL_WEB, 'desk', ALLIES));
  for (const page of ['map', 'scene.json', 'pages/audit.json']) {
    expect((await stranger.get(`${GAME}/${page}`)).status).toBe(404);
    expect((await app.request(`http://127.0.0.1:8420${GAME}/${page}`)).status).toBe(403);
  }
  expect((await get('/en/alpha/turn-1.html')).status).toBe(404);
});

test('the host drops mail that is unsent or set aside', async () => {
  const table = await Table.open();
  const { read, post } = await sitAt(table);
  table.refuse = () => ({ is: 'deferred', reason: '451 later' });
  await table.signed(AUSTRIA, 'help');
  const { inbox, outbox } = table.home.store;
  inbox.settle(1, 'set-aside', 'a fault');
  const [{ id }] = outbox.unsent();
  expect(await read(GAME)).toContain(`verb=drop&amp;argument=${id}`);
  await post('/desk/en/drop', { queue: 'outbox', id });
  await post('/desk/en/drop', { queue: 'inbox', id: 1 });
  expect([outbox.unsent(), inbox.withVerdict('set-aside')]).toEqual([[], []]);
});

describe('the editor', () => {
  /** Fills in fields of a form, which must have them, then previews and confirms. */
  async function edit(desk, subject, changes) {
    const path = `${GAME}/map?open=${subject}`;
    const fields = fieldsOf(await desk.read(path), 'editor');
    expect(Object.keys(fields)).toEqual(expect.arrayContaining(Object.keys(changes)));
    expect(await desk.send(path, { ...fields, step: 'preview', reason: 'x' })).toContain('No field has been changed');
    const form = { ...fields, ...changes, step: 'preview', reason: 'x' };
    const preview = await desk.send(path, form);
    expect(/id="outcome".*?<\/div>/s.exec(preview)[0]).toContain('is-previewed');
    expect(await desk.send(path, fieldsOf(preview, 'confirm'))).toContain('<h3>Done');
    expect(await desk.send(path, form)).toContain('has changed since that form');
  }

  const EDITS = {
    aa1914: [
      'place:serbia',
      { 'f.spaces.serbia.owner': 'russia', 'f.spaces.serbia.units+key': 'russia', 'f.spaces.serbia.units+.tank': '2' },
      { spaces: { serbia: { owner: 'russia', units: { russia: { tank: 2 } } } } },
    ],
    aa1940: [
      'place:albania',
      { 'f.spaces.albania.units.italy.tank': '', 'f.spaces.albania.facilities+': 'air-base' },
      { spaces: { albania: expect.objectContaining({ facilities: ['air-base'], units: { italy: { infantry: 2 } } }) } },
    ],
    'great-powers': [
      'place:latium',
      { 'f.armies+key': 'rome-3', 'f.armies+.commander': 'cornelii', 'f.armies+.units.militia': '2' },
      { armies: { 'rome-3': { at: 'latium', commander: 'cornelii', units: { militia: 2 } } } },
    ],
    melchior: [
      'place:wessex',
      { 'f.armies.england-1.at': 'mercia', 'f.spaces.wessex.raided': 'on' },
      { armies: { 'england-1': { at: 'mercia' } }, spaces: { wessex: { raided: true } } },
    ],
    'paths-of-glory': [
      'place:caen',
      { 'f.spaces.caen.units+': '(br2)', 'f.spaces.caen.trench.ap': '1' },
      { spaces: { caen: { units: ['(br2)'], trench: { ap: 1 } } } },
    ],
  };

  test.each(BUILT_IN_RULE_SETS.map(({ id }) => id))('changes a space of %s', async (rules) => {
    const [subject, changes, result] = EDITS[rules];
    const table = await Table.open(soloGame(rules));
    await edit(await sitAt(table), subject, changes);
    expect(table.show().position).toMatchObject(result);
  });

  test("changes a space of a host's own game, and what is off its map", async () => {
    onTestFinished(() => unregisterRuleSet('ford'));
    const players = [{ email: AUSTRIA, seats: ['north', 'south'] }];
    const table = await Table.open({ ...ALPHA, rules: 'ford', players }, { ruleSets: [FORD] });
    const desk = await sitAt(table);
    const [{ id: place }] = table.look(({ rules }) => rules.board.spaces);
    await edit(desk, `place:${place}`, { [`f.holders.${place}`]: 'south' });
    await edit(desk, 'rest', { 'f.points.north': '3' });
    expect(table.show().position).toMatchObject({ holders: { [place]: 'south' }, points: { north: 3 } });
  });

  test('removes an action that has stopped for a question, and nothing that a game needs', async () => {
    const players = [
      { email: AUSTRIA, seats: ['cp'], password: 'swordfish' },
      { email: ALLIES, seats: ['ap'] },
    ];
    const table = await Table.open({ ...ALPHA, rules: 'paths-of-glory', options: { ask: true }, players });
    await table.signed(AUSTRIA, 'play cp01 event\nflank sedan from liege, koblenz');
    const desk = await sitAt(table);
    expect(await desk.read(`${GAME}/map?open=part:cp`)).not.toContain('name="f.cp!"');
    await edit(desk, 'part:action', { 'f.action!': 'on' });
    expect(table.show().position.action).toBeUndefined();
    await table.flush();
    expect(table.lastTo(ALLIES).flat).toMatch(/^(?!.*was none, now none).*action\.combat\.space/);
  });

  test('is closed to a moderator who plays a game with secrets, whose map shows only their own view', async () => {
    const [own, ...bots] = loadRules('melchior').seats;
    const players = [{ email: MODERATOR, seats: [own] }];
    const { read, get } = await sitAt(await Table.open({ ...ALPHA, rules: 'melchior', players, bots, beacon: false }));
    expect(await read(`${GAME}/map?open=part:nations.england`)).toMatch(
      /^(?!.*id="editor").*You play in a game with secrets/s,
    );
    const { spaces } = await (await get(`${GAME}/scene.json`)).json();
    expect(spaces.wessex.forces).toEqual([]);
  });
});
