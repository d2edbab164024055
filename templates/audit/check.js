// The dice protocol of docs/dice.md, written a second time for the browser. Keys and results are lower-case hex.

const bytesOf = (hex) => (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
const hmac = (key, ...lines) => sha256.hmac(bytesOf(key), lines.join('\n'));
const commitmentTo = (secret) => sha256(bytesOf(secret));
const digestOf = (lines) => sha256(lines.map((line) => line.trim()).join('\n'));
const hashJson = (value) => sha256(canonical(value));
const same = (a, b) => canonical(a) === canonical(b);

/** RFC 8785. */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const members = Object.keys(value).sort().map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${members.join(',')}}`;
}

/** `fault` is the key of a message. */
function demand(holds, fault) {
  if (!holds) throw Object.assign(new Error(fault), { fault });
}

function checkLink({ hash, ...entry }, previous) {
  demand(entry.seq === (previous?.seq ?? 0) + 1 && entry.prev === (previous?.hash ?? '0'.repeat(64)), 'fault-chain');
  const sealed = {};
  for (const [name, { salt, value, ...part }] of Object.entries(entry.parts)) {
    const isWithheld = salt === undefined && value === undefined;
    demand(isWithheld || hashJson({ salt, value }) === part.hash, 'fault-chain');
    sealed[name] = part;
  }
  demand(hashJson({ ...entry, parts: sealed }) === hash, 'fault-chain');
}

function throwAgain(key, rolls, state) {
  const keyBytes = bytesOf(key);
  const thrown = new Map();
  for (const { kind, place, by, min, sides, faces } of rolls) {
    const stream = `${kind}/${place}/${by}`;
    for (const face of faces) {
      const index = thrown.get(stream) ?? 0;
      const number = BigInt(`0x${sha256.hmac(keyBytes, `${stream}/${index}`)}`);
      demand(face === min + Number(number % BigInt(sides)), 'fault-dice');
      thrown.set(stream, index + 1);
      state.dice += 1;
    }
  }
}

function takeGameSecret({ fields }, state) {
  state.gameSecret = state.revealed.shift();
  demand(!state.gameSecret || commitmentTo(state.gameSecret) === fields.gameSecretHash, 'fault-game-secret');
}

function checkDerived(commitment, label, number, { gameSecret }) {
  demand(!gameSecret || commitmentTo(hmac(gameSecret, label, number)) === commitment, 'fault-game-secret');
}

function checkOrders({ orders, submissions: used }, { submissions }) {
  demand(same(used, Object.fromEntries([...submissions].map(([seat, { seq }]) => [seat, seq]))), 'fault-orders');
  for (const seat of submissions.keys()) demand(seat in orders, 'fault-orders');
  for (const [seat, digest] of Object.entries(orders)) {
    const lines = submissions.has(seat) ? submissions.get(seat).parts.lines.value : [];
    demand(lines === undefined || digestOf(lines) === digest, 'fault-orders');
  }
}

function checkBeacon({ n, orders, beacon }, { lock }, state) {
  demand(Boolean(beacon) === (state.created.beacon && n > 0), 'fault-beacon');
  if (!beacon) return;
  const isLocked = lock?.round === beacon.round && same(lock.orders, orders);
  demand(isLocked && sha256(bytesOf(beacon.signature)) === beacon.randomness, 'fault-beacon');
}

function abandonTurn(_entry, state) {
  state.turn = undefined;
}

/** What each kind of entry must hold to, and what it means for those after it. */
const CHECKS = {
  created(entry, state) {
    state.created = entry.fields;
    state.revision = entry.fields.revision;
    takeGameSecret(entry, state);
  },
  revision({ fields }, state) {
    demand(fields.revision >= state.revision, 'fault-revision');
    state.revision = fields.revision;
    if (fields.unlocks) state.turn.lock = undefined;
  },
  rekey(entry, state) {
    takeGameSecret(entry, state);
    abandonTurn(entry, state);
  },
  commitment({ fields }, state) {
    demand(!state.turn && fields.n > state.lastTurn, 'fault-commitment');
    checkDerived(fields.commitment, 'secret', fields.n, state);
    state.turn = { ...fields, submissions: new Map() };
    state.lastTurn = fields.n;
  },
  submission(entry, { turn }) {
    demand(turn?.n === entry.fields.n && !turn.lock, 'fault-commitment');
    turn.submissions.set(entry.fields.seat, entry);
  },
  withdrawal: ({ fields }, { turn }) => turn?.submissions.delete(fields.seat),
  edit: (_entry, { turn }) => turn?.submissions.clear(),
  rollback: abandonTurn,
  restore: abandonTurn,
  lock({ fields }, { turn }) {
    demand(turn?.n === fields.n && !turn.lock, 'fault-beacon');
    turn.lock = fields;
  },
  resolution(entry, state) {
    const { n, secret, orders, beacon, seed, rolls } = entry.fields;
    demand(state.turn?.n === n && state.turn.commitment === commitmentTo(secret), 'fault-commitment');
    demand(entry.fields.revision === state.revision, 'fault-revision');
    checkOrders(entry.fields, state.turn);
    checkBeacon(entry.fields, state.turn, state);
    const digests = Object.keys(orders).sort().map((seat) => `${seat}=${orders[seat]}`);
    demand(seed === hmac(secret, 'dice-1', state.created.game, n, beacon?.randomness ?? '', ...digests), 'fault-seed');
    throwAgain(seed, rolls, state);
    const hidden = entry.parts.hiddenRolls?.value;
    if (hidden) throwAgain(hmac(state.gameSecret, seed), hidden.map(({ roll }) => roll), state);
    state.turn = undefined;
  },
  'roll-commitment'({ fields }, state) {
    checkDerived(fields.commitment, 'roll', fields.k, state);
    state.freeRoll = fields;
  },
  roll({ fields: { k, request, secret, seed, roll, modifier, total } }, state) {
    demand(state.freeRoll?.k === k && state.freeRoll.commitment === commitmentTo(secret), 'fault-commitment');
    demand(seed === hmac(secret, 'roll-1', state.created.game, k, sha256(request)), 'fault-seed');
    throwAgain(seed, [roll], state);
    demand(roll.faces.reduce((sum, face) => sum + face, modifier) === total, 'fault-dice');
    state.freeRoll = undefined;
  },
};

/** The summary's resolutions, as the ledger gives them. */
function resolutionsIn(ledger) {
  const voided = ledger.flatMap(({ type, fields }) => (type === 'rollback' ? fields.voided : []));
  const isListed = ({ type, fields, parts }) =>
    type === 'resolution' && (fields.n > 0 || fields.rolls.length > 0 || parts.hiddenRolls);
  return ledger.filter(isListed).map(({ fields: { n, secret, orders, beacon, seed, rolls }, parts }) => {
    const all = [...rolls];
    for (const { index, roll } of parts.hiddenRolls?.value ?? []) all.splice(index, 0, roll);
    const summary = { n, commitment: commitmentTo(secret), secret, orders, beacon: beacon?.randomness ?? '', seed };
    return { ...summary, rolls: all, ...(voided.includes(n) && { void: true }) };
  });
}

/** Gives `{ dice }` for a sound record; and otherwise `{ fault }`, with `seq` where an entry is at fault. */
function checkRecord({ game, head, resolutions, ledger, scenario }) {
  let seq;
  const eachEntry = (check) =>
    ledger.forEach((entry, index) => {
      seq = index + 1;
      check(entry, ledger[index - 1]);
    });
  try {
    eachEntry(checkLink);
    const revealed = ledger.findLast(({ type }) => type === 'ended')?.fields.gameSecrets ?? [];
    const state = { revealed: [...revealed], lastTurn: -1, dice: 0 };
    eachEntry((entry) => CHECKS[entry.type]?.(entry, state));
    seq = undefined;
    const isThisGame = game === state.created.game && hashJson(scenario) === state.created.scenario;
    demand(isThisGame && head === ledger.at(-1).hash && same(resolutions, resolutionsIn(ledger)), 'fault-summary');
    return { dice: state.dice };
  } catch (error) {
    return { seq, fault: error.fault ?? (seq ? 'fault-chain' : 'fault-summary') };
  }
}
