/**
 * The Ford: a whole rule set in one file. docs/rule-sets.md walks through it.
 *
 * F1. Each round, both armies secretly send companies to the crossings.
 * F2. Each company in a battle throws a die, and on 1 to 3 destroys an enemy company.
 * F3. The army with more companies left at a crossing takes it, and scores a point.
 * F4. An army with the standing order `yield N` gives way without a fight to a force that is larger by N or more.
 * F5. Gold is hidden at one crossing. After the last round its holder scores 2 more, and the higher score wins.
 */

const HIT = { atMost: 3 };
const GOLD = 2;
const VERBS = { send: ['послать', '파견'], yield: ['уступать', '후퇴'], pass: ['пас', '패스'] };
const COMPANY = { en: 'company', enPlural: 'companies', ru: 'рота', ruCounted: ['рота', 'роты', 'рот'], ko: '중대' };

/** The referee hands over its kit, so this file imports nothing and can lie anywhere. */
export default function ford(kit) {
  const { z, nameSchema } = kit;
  const crossingSchema = z.strictObject({ name: nameSchema, lonlat: z.tuple([z.number(), z.number()]) });
  const riverSchema = z.strictObject({
    companies: z.int().positive(),
    armies: z.strictObject({ north: nameSchema, south: nameSchema }),
    crossings: z.record(z.string(), crossingSchema),
  });
  const options = z.strictObject({ rounds: z.int().positive().default(3).describe('How many rounds a game lasts') });
  return {
    id: 'ford',
    revision: 1,
    options,
    load(scenario, chosen) {
      const { river } = z.object({ river: riverSchema }).parse(scenario);
      const places = Object.keys(river.crossings).sort();
      const game = { ...river, ...options.parse(chosen), seats: ['north', 'south'], places };
      return Object.assign({}, ...[table, positions, orders, turns, reports, advice].map((part) => part(kit, game)));
    },
  };
}

const each = (keys, make) => Object.fromEntries(keys.map((key) => [key, make(key)]));
const enemyOf = (seat) => (seat === 'north' ? 'south' : 'north');
const sent = (lines) => lines.reduce((sum, { order }) => sum + (order.count ?? 0), 0);

/** Step 1: who plays, where, and what it is all called. */
function table({ success, failure, phrase }, { seats, places, armies, crossings }) {
  const place = each(places, (id) => crossings[id].name);
  const spaces = places.map((id) => ({ id, kind: 'site', lonlat: crossings[id].lonlat, neighbours: [] }));
  return {
    seats,
    sides: {},
    names: { seat: armies, holder: armies, place, unit: { company: COMPANY } },
    board: { spaces, holders: seats },
    hiddenDice: ['gold'],
    hasSecrets: true,
    seating: (players) =>
      players <= 2 ? success(seats.slice(0, players).map((seat) => [seat])) : failure(phrase('ford.two-players')),
  };
}

/** Step 2: the position, who is due in it, and what may be seen of it. */
function positions({ z, layOver, phrase, named }, { seats, places, companies, rounds }) {
  const [seat, place] = [z.enum(seats), z.enum(places)];
  const schema = z.strictObject({
    round: z.int().positive(),
    companies: z.record(seat, z.int().nonnegative()),
    points: z.record(seat, z.int().nonnegative()),
    holders: z.partialRecord(place, seat),
    gold: place,
    yields: z.partialRecord(seat, z.strictObject({ gap: z.int().positive(), text: z.string() })),
  });
  const armies = { companies: each(seats, () => companies), points: each(seats, () => 0) };
  const opening = { round: 1, ...armies, holders: {}, gold: places[0], yields: {} };
  const wanted = { task: phrase('ford.task'), fallback: phrase('ford.fallback'), question: false };
  return {
    readPosition: ({ base, ...given }) => schema.parse(base ? layOver(opening, given) : given),
    start: (dice) => ({ position: { ...opening, gold: dice.pick({ kind: 'gold', by: 'river' }, places) }, events: [] }),
    due: ({ round }) => (round > rounds ? [] : seats.map((seat) => ({ seat, ...wanted }))),
    calendar: ({ round }) => ({ round, title: phrase(round > rounds ? 'ford.over' : 'ford.round', { round }) }),
    outcome({ round, points }) {
      if (round <= rounds) return undefined;
      const winners = seats.filter((seat) => points[seat] > points[enemyOf(seat)]);
      const verdict = winners[0] ? phrase('ford.wins', { army: named('seat', winners[0]) }) : phrase('ford.draw');
      return { winners, credit: winners, verdict };
    },
    // Neither the gold nor a standing order is in anyone's view.
    view: ({ round, companies, points, holders }) => ({ round, companies, points, holders }),
  };
}

/** Step 3: the order language. */
function orders({ Lexicon, readVerbFirst, phrase, named, success }, { places, crossings }) {
  const vocabulary = {
    verbs: Lexicon.ofKeywords(VERBS),
    units: Lexicon.ofNames({ company: COMPANY }),
    places: Lexicon.ofNames(each(places, (id) => crossings[id].name)),
  };
  function grammar(verb, reader) {
    if (verb === 'pass') return { verb };
    if (verb === 'yield') return { verb, gap: reader.expectCount() };
    const count = reader.expectCount();
    reader.accept(vocabulary.units);
    reader.acceptWord('to', 'в', 'на');
    return { verb, count, place: reader.expect(vocabulary.places, phrase('orders.a-place')) };
  }
  return {
    readLine: (text) => readVerbFirst(text, vocabulary, grammar),
    restate: ({ verb, count, gap, place }) =>
      phrase(`ford.${verb}`, { count, gap, place: place && named('place', place) }),
    classify: (_position, _seat, given) => given.map(({ verb }) => (verb === 'yield' ? 'standing' : 'turn')),
    check(position, seat, lines) {
      const reason = phrase('ford.too-many', { sent: sent(lines), left: position.companies[seat] });
      return { refusals: sent(lines) > position.companies[seat] ? [{ reason, rules: ['F1'] }] : [], warnings: [] };
    },
    keepsSecret: () => false,
    stand: (position, seat, { order, text }) =>
      success({ ...position, yields: { ...position.yields, [seat]: { gap: order.gap, text } } }),
    standingOrders: ({ yields }, seat) => (yields[seat] ? [yields[seat].text] : []),
    withoutStandingOrders: (position) => ({ ...position, yields: {} }),
  };
}

/** Step 4: orders and dice give a new position, and events that say what happened. */
function turns(_kit, { seats, places, rounds }) {
  function meet(place, force, yields, dice) {
    const stays = (seat) => force[seat] > 0 && force[enemyOf(seat)] - force[seat] < (yields[seat]?.gap ?? Infinity);
    if (!seats.every(stays)) return { place, losses: each(seats, () => 0) };
    const faces = each(seats, (by) => dice.roll({ kind: 'fight', place, by, sides: 6, count: force[by], target: HIT }));
    const hits = (seat) => faces[seat].filter((face) => face <= HIT.atMost).length;
    return { place, faces, losses: each(seats, (seat) => Math.min(force[seat], hits(enemyOf(seat)))) };
  }
  return {
    resolve(before, submissions, dice) {
      const position = { ...structuredClone(before), round: before.round + 1 };
      const events = places.map((place) => {
        const force = each(seats, (seat) => sent(submissions[seat].filter(({ order }) => order.place === place)));
        const meeting = meet(place, force, before.yields, dice);
        const left = (seat) => force[seat] - meeting.losses[seat];
        const taker = seats.find((seat) => left(seat) > left(enemyOf(seat)));
        for (const seat of seats) position.companies[seat] -= meeting.losses[seat];
        if (!taker) return { ...meeting, type: 'stalemate' };
        position.holders[place] = taker;
        position.points[taker] += 1;
        return { ...meeting, type: 'taken', seat: taker };
      });
      const finder = position.round > rounds && position.holders[position.gold];
      if (!finder) return { position, events };
      position.points[finder] += GOLD;
      return { position, events: [...events, { type: 'gold', place: position.gold, seat: finder }] };
    },
  };
}

/** Step 5: what the report and the map are made from. */
function reports({ phrase, named, isHit }, { seats, places }) {
  const told = ({ type, place, seat }) =>
    phrase(`ford.${type}`, { place: named('place', place), army: seat && named('seat', seat) });
  const volley = ({ faces, losses }, seat) => ({
    text: phrase('ford.volley', { army: named('seat', seat), destroyed: losses[enemyOf(seat)] }),
    dice: faces[seat].map((face) => ({ face, hit: isHit(face, HIT) })),
    rules: ['F2'],
  });
  const log = (event) => ({
    title: told(event),
    place: event.place,
    isBattle: true,
    lines: seats.map((seat) => volley(event, seat)),
  });
  const armies = (view, shown) => ({
    title: phrase('ford.armies'),
    columns: [phrase('ford.army'), phrase('ford.companies'), phrase('ford.points')],
    rows: shown.map((seat) => [named('seat', seat), view.companies[seat], view.points[seat]]),
  });
  return {
    account: (_before, { events }) => ({
      chronicle: events.map((event) => ({ text: told(event), weight: event.faces ? 50 : 10 })),
      logs: events.filter((event) => event.faces).map(log),
      notes: [],
      money: {},
      fates: {},
      moves: [],
    }),
    balanceSheet: (view, seat) => [armies(view, [seat])],
    standings: (view) => ({ tables: [armies(view, seats)], measure: phrase('ford.points'), scores: view.points }),
    mapState: ({ holders }) => ({
      spaces: each(places, (place) => (holders[place] ? { owner: holders[place] } : {})),
      legend: phrase('ford.legend'),
    }),
  };
}

/** Step 6: help for a newcomer, and a bot for an empty seat. */
function advice({ phrase, failure }, { places, crossings }) {
  return {
    primer: () => [phrase('ford.primer')],
    orderHelp: () => [phrase('ford.help-send'), phrase('ford.help-yield')],
    sampleOrders(view, seat, language) {
      const place = crossings[places[0]].name[language];
      const sample = { en: `send 1 to ${place}`, ru: `послать 1 в ${place}`, ko: `파견 1 ${place}` };
      return [view.companies[seat] > 0 ? sample[language] : 'pass'];
    },
    bot(view, seat, chance) {
      const most = Math.floor(view.companies[seat] / places.length);
      if (most === 0) return ['pass'];
      return places.map((place) => `send ${1 + Math.floor(chance() * most)} to ${place}`);
    },
    odds: () => failure(phrase('ford.no-odds')),
    forecast: () => [],
  };
}
