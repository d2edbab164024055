// Shows the very record that was checked. Whatever comes from it goes into the page as text, never as markup.

const byId = (id) => document.getElementById(id);
const record = readData('record');
const settings = readData('settings');
const rollers = new Map(settings?.rollers);
const places = new Map(settings?.places);
const PAGE_LENGTH = 10;

function readData(id) {
  try {
    return JSON.parse(byId(id).textContent);
  } catch {
    return undefined;
  }
}

function isIntact(id) {
  return sha256(byId(id)?.textContent ?? '') === document.body.dataset[id];
}

function say(key, values = {}) {
  return settings.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children.flat(Infinity)) made.append(child);
  return made;
}

function showResult(className, heading, ...details) {
  byId('verdict').className = `panel ${className}`;
  byId('result').replaceChildren(element('strong', '', heading), ...details);
}

function showVerdict({ dice, seq, fault }) {
  if (fault) {
    showResult('bad', `✗ ${say('broken')}`, seq ? say('fault-entry', { seq, reason: say(fault) }) : say(fault));
    return;
  }
  const counts = say('counts', { turns: record.resolutions.length, dice, entries: record.ledger.length });
  showResult('good', `✓ ${say('sound')}`, counts, element('p', 'quiet', say('not-replayed')));
}

function showHeadVerdict() {
  const typed = byId('head').value.replace(/\s/g, '').toLowerCase();
  const entry = record.ledger.find(({ hash }) => hash === typed);
  let [className, text] = ['quiet', say(typed ? 'head-short' : 'head-help')];
  if (typed.length === 64) [className, text] = ['panel bad', say('head-missing')];
  if (entry) [className, text] = ['panel good', say('head-found', entry)];
  Object.assign(byId('head-verdict'), { className, textContent: text });
}

/** A card is a turn or a free roll. The newest comes first. */
function cardsOf({ ledger, resolutions }) {
  const summaries = new Map(resolutions.map((summary) => [summary.n, summary]));
  const cards = ledger.flatMap(({ type, fields }) => {
    if (type === 'roll') return freeRollCard(fields);
    return type === 'resolution' && summaries.has(fields.n) ? turnCard(summaries.get(fields.n), fields) : [];
  });
  return cards.reverse();
}

function turnCard(summary, { n, round, submissions }) {
  const title = n === 0 ? say('start-title') : say('turn-title', { n, round });
  const orders = Object.entries(summary.orders).map(([seat, digest]) => {
    const lines = seat in submissions ? record.ledger[submissions[seat] - 1]?.parts.lines?.value : [say('silent')];
    return { who: rollers.get(seat), text: lines?.join('\n') ?? say('withheld'), digest };
  });
  return { ...summary, title: summary.void ? `${title} · ${say('void')}` : title, orders };
}

function freeRollCard({ k, request, secret, seed, roll, total }) {
  const orders = [{ who: rollers.get(roll.by), text: request, digest: sha256(request) }];
  const note = `${request} → ${say('total', { total })}`;
  return { title: say('free-title', { k }), note, rolls: [roll], orders, commitment: commitmentTo(secret), secret, seed };
}

function rollRow({ kind, by, faces, target }) {
  const isHit = (face) => target && ('atMost' in target ? face <= target.atMost : face >= target.atLeast);
  let purpose = kind;
  if (target) purpose += 'atMost' in target ? ` ≤${target.atMost}` : ` ≥${target.atLeast}`;
  const dice = faces.map((face) => element(isHit(face) ? 'mark' : 'span', '', String(face)));
  const who = element('span', '', `${rollers.get(by)} `, element('small', '', purpose));
  return element('div', 'roll', who, element('span', 'faces', dice));
}

function proofOf(card) {
  const orders = card.orders.map(({ who, text, digest }) => [
    element('h4', '', who),
    element('pre', '', text),
    element('pre', 'quiet', `SHA-256 ${digest}`),
  ]);
  const hashes = ['commitment', 'secret', 'beacon', 'seed']
    .filter((key) => card[key])
    .map((key) => [element('dt', '', say(key)), element('dd', '', card[key])]);
  return element('details', '', element('summary', '', say('proof')), orders, element('dl', '', hashes));
}

function cardElement(card) {
  const rows = card.rolls.map((roll, index) => {
    const opensPlace = roll.place !== (card.rolls[index - 1]?.place ?? '');
    return [opensPlace ? element('h4', '', places.get(roll.place) || '—') : [], rollRow(roll)];
  });
  const note = card.note ?? (rows.length === 0 && say('no-dice'));
  const heading = [element('h3', '', card.title), note ? element('p', 'quiet', note) : []];
  return element('article', card.void ? 'void' : '', heading, rows, proofOf(card));
}

function filtered(cards) {
  const [turn, nation, kind] = ['turn', 'nation', 'kind'].map((id) => byId(id).value);
  const fits = (roll) => (!nation || roll.by === nation) && (!kind || roll.kind === kind);
  return cards
    .filter((card) => !turn || String(card.n) === turn)
    .map((card) => ({ ...card, rolls: card.rolls.filter(fits) }))
    .filter((card) => card.rolls.length > 0 || !(nation || kind));
}

function offerFilter(id, values, nameOf) {
  const first = settings.filter[id];
  const choices = new Set([...values, first].filter((value) => value !== undefined));
  byId(id).replaceChildren(new Option(say('any'), ''));
  for (const value of choices) byId(id).add(new Option(nameOf(value), value, false, value === first));
}

function showDice() {
  const cards = cardsOf(record);
  const rolls = cards.flatMap((card) => card.rolls);
  offerFilter('turn', cards.map(({ n }) => n), String);
  offerFilter('nation', rolls.map(({ by }) => by).sort(), (id) => rollers.get(id) ?? id);
  offerFilter('kind', rolls.map(({ kind }) => kind).sort(), String);

  let waiting = [];
  function showMore() {
    byId('turns').append(...waiting.splice(0, PAGE_LENGTH).map(cardElement));
    byId('more').hidden = waiting.length === 0;
  }
  function showFirst() {
    waiting = filtered(cards);
    byId('turns').replaceChildren(waiting.length === 0 ? say('nothing-fits') : '');
    showMore();
  }
  byId('more').addEventListener('click', showMore);
  byId('dice').addEventListener('change', showFirst);
  byId('dice').hidden = false;
  showFirst();
}

function showPage() {
  // A saved copy comes with all that its last visit showed.
  showResult('bad', `✗ ${byId('verdict').dataset.damaged}`);
  for (const id of ['head-check', 'dice']) byId(id).hidden = true;
  byId('once-checked').sheet.media.mediaText = 'all';
  if (!record || !isIntact('settings')) return;

  const verdict = checkRecord(record);
  if (!verdict.fault && !isIntact('record')) return;
  showVerdict(verdict);
  // A hash proves nothing in a broken chain.
  byId('head-check').hidden = Boolean(verdict.fault);
  byId('head').addEventListener('input', showHeadVerdict);
  showHeadVerdict();
  showDice();
}

showPage();
