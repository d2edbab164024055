// The Ford: a whole rule set in one file. docs/rule-sets.md walks through it, and states its rules F1 to F5.

const seats = ['north', 'south'];
const enemy = { north: 'south', south: 'north' };
const company = { en: 'company', enPlural: 'companies', ru: 'рота', ruCounted: ['рота', 'роты', 'рот'], ko: '중대' };
const HIT = { atMost: 3 };
const GOLD = { kind: 'gold', by: 'river' };

export default function ford(kit) {
  const { z, byKey, sum, isHit, layOver, phrase, placeName, seatName, nameSchema, placeSchema } = kit;
  const [each, count, seat] = [(entry) => byKey(seats, entry), z.int().nonnegative(), z.enum(seats)];

  const send = {
    words: { en: ['send'], ru: ['послать'], ko: ['파견'] },
    help: phrase('ford.help-send'),
    read: (line) => ({ verb: 'send', count: kit.readCount(line), place: kit.readDestination(line) }),
    write: ({ count, place }, out) => [out.verb, count, out.destination(place)],
    restate: ({ count, place }) => phrase('ford.send', { count, place: placeName(place) }),
    check({ position: { companies }, seat }, { count }) {
      if (count > companies[seat]) kit.refuse('ford.too-many', { sent: count, left: companies[seat] }, 'F1');
      companies[seat] -= count;
    },
  };
  const giveWay = {
    words: { en: ['yield'], ru: ['уступать'], ko: ['후퇴'] },
    help: phrase('ford.help-yield'),
    read: (line) => ({ verb: 'yield', gap: line.expectCount() }),
    write: ({ gap }, out) => [out.verb, gap],
    restate: ({ gap }) => phrase('ford.yield', { gap }),
    stand: ({ position }, { order: { gap }, text }, seat) => layOver(position, { yields: { [seat]: { gap, text } } }),
  };

  /** F2 to F4, at one crossing. It changes the position, and gives the event. */
  function meet({ companies, holders, points, yields }, place, orders, dice) {
    const force = each((by) => sum(orders[by].map(({ order }) => (order.place === place ? order.count : 0))));
    const stays = (by) => force[by] > 0 && force[enemy[by]] - force[by] < (yields[by]?.gap ?? Infinity);
    const fire = (by) => dice.roll({ kind: 'fight', place, by, sides: 6, count: force[by], target: HIT });
    const faces = seats.every(stays) ? each(fire) : undefined;
    const losses = each((by) => Math.min(force[by], faces?.[enemy[by]].filter((face) => isHit(face, HIT)).length ?? 0));
    for (const by of seats) companies[by] -= losses[by];
    const taker = seats.find((by) => force[by] - losses[by] > force[enemy[by]] - losses[enemy[by]]);
    if (!taker) return { type: 'stalemate', place, faces, losses };
    holders[place] = taker;
    points[taker] += 1;
    return { type: 'taken', place, faces, losses, seat: taker };
  }

  function tell({ type, place, seat, faces, losses }) {
    const text = phrase(`ford.${type}`, { place: placeName(place), army: seat && seatName(seat) });
    const volley = (by) => phrase('ford.volley', { army: seatName(by), destroyed: losses[enemy[by]] });
    return { text, place, battle: faces && seats.map((by) => kit.diceLine(volley(by), faces[by], HIT, 'F2')) };
  }

  function load({ river }, { rounds }) {
    const places = Object.keys(river.crossings).sort();
    const armies = { companies: each(() => river.companies), points: each(() => 0) };
    const opening = { round: 1, ...armies, holders: {}, gold: places[0], yields: {} };
    return {
      seats,
      names: { seat: river.armies, unit: { company } },
      places: river.crossings,
      opening,
      position: z.strictObject({
        round: z.int().positive(),
        companies: z.record(seat, count),
        points: z.record(seat, count),
        holders: z.partialRecord(z.enum(places), seat),
        gold: z.enum(places),
        yields: z.partialRecord(seat, z.strictObject({ gap: z.int().positive(), text: z.string() })),
      }),
      hiddenDice: ['gold'],
      start: (dice) => ({ position: { ...opening, gold: dice.pick(GOLD, places) }, events: [] }),
      due: ({ round }) => (round > rounds ? [] : kit.turnOf(seats, phrase('ford.task'), phrase('ford.fallback'))),
      view: ({ round, companies, points, holders }) => ({ round, companies, points, holders }),
      verbs: new kit.Verbs({ send, yield: giveWay, pass: kit.pass }),
      keepsSecret: () => false,
      standingOrders: ({ yields }, seat) => (yields[seat] ? [yields[seat].text] : []),
      withoutStandingOrders: (position) => ({ ...position, yields: {} }),
      resolve(before, orders, dice) {
        const position = { ...structuredClone(before), round: before.round + 1 };
        const events = places.map((place) => meet(position, place, orders, dice));
        const finder = position.round > rounds && position.holders[position.gold]; // F5
        if (!finder) return { position, events };
        position.points[finder] += 2;
        return { position, events: [...events, { type: 'gold', place: position.gold, seat: finder }] };
      },
      account: (_before, { events }) => kit.accountOf(events.map(tell)),
      scores: ({ points }) => points,
      figures: ({ companies }) => [[phrase('ford.companies'), companies]],
      owners: ({ holders }) => holders,
      primer: () => [phrase('ford.primer')],
      bot({ companies }, seat, chance) {
        const most = Math.floor(companies[seat] / places.length);
        return most === 0 ? ['pass'] : places.map((place) => `send ${1 + Math.floor(chance() * most)} to ${place}`);
      },
    };
  }

  const crossings = z.record(z.string(), placeSchema);
  const river = z.strictObject({ companies: z.int().positive(), armies: z.record(seat, nameSchema), crossings });
  const options = z.strictObject({ rounds: z.int().positive().default(3).describe('How many rounds a game lasts') });
  return kit.defineGame({ id: 'ford', revision: 1, options, scenario: z.object({ river }), load });
}
