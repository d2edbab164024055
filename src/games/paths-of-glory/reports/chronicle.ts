/** The story of a resolution, with no arithmetic. */

import { type ChronicleItem, chronicled, distinct, eventsOf, named, placeName, seatName } from '../../../kit/index.ts';
import { battleOf, type Event, type EventOf, subjectsOf } from '../rules/events.ts';
import { counterName, forceName, nationName } from '../world/phrases.ts';
import { enemyOf, SIDES } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

function battleStory(decided: EventOf<'decided'>, events: readonly Event[]): ChronicleItem {
  const { battle, winner, attacker, isWipedOut } = decided;
  const own = events.filter((event) => battleOf(event) === battle);
  const values = { attacker: seatName(attacker), defender: seatName(enemyOf(attacker)), place: placeName(battle) };
  const [retreat] = eventsOf(own, 'must-retreat');
  const stories = [
    ['wiped-out', isWipedOut],
    ['stormed', eventsOf(own, 'fort-fell').length > 0],
    ['fort-holds', eventsOf(own, 'ruled').some(({ ruling }) => ruling === 'fort-stands')],
    ['held', eventsOf(own, 'step').some(({ cause }) => cause === 'hold')],
    ['spent', eventsOf(own, 'ruled').some(({ ruling }) => ruling === 'free-hold')],
    ['withdrew', retreat?.isWithdrawal],
    ['beaten', retreat],
    ['drawn', !winner],
    ['spent', winner === attacker],
  ] as const;
  const [story = 'repulsed'] = stories.find(([, fits]) => fits) ?? [];
  return chronicled(50, `paths-of-glory.story-${story}`, values);
}

function captureStory(world: World, { side, space, isCutOff }: EventOf<'captured'>): ChronicleItem | undefined {
  const values = { side: seatName(side), place: placeName(space) };
  const isCapital = world.files.nations.some((nation) => nation.side !== side && nation.capitals.includes(space));
  if (isCapital) return chronicled(80, 'paths-of-glory.story-capital', values);
  return world.space(space).vp && !isCutOff ? chronicled(49, 'paths-of-glory.story-taken', values) : undefined;
}

/** A card that scores as it is played has its story already. */
function lateEffectStory({ card, change }: EventOf<'card-vp'>, events: readonly Event[]): ChronicleItem | undefined {
  if (eventsOf(events, 'played').some((played) => played.card === card)) return undefined;
  return chronicled(55, 'paths-of-glory-events.story-scored', {
    title: named('card', card),
    side: seatName(change > 0 ? 'cp' : 'ap'),
  });
}

/** The units that a card took off the board or wore down, in one item. */
function tollOfCard(events: readonly Event[]): ChronicleItem[] {
  const struck = eventsOf(events, 'struck');
  if (!struck[0]) return [];
  const values = { title: named('card', struck[0].card), force: forceName(struck.map(({ counter }) => counter)) };
  return [chronicled(47, `paths-of-glory-events.story-${struck[0].fate === 'reduced' ? 'worn' : 'gone'}`, values)];
}

/** Events, peace and the war's end. */
function politicalStory(event: Event, events: readonly Event[]): ChronicleItem | undefined {
  const { side, place } = subjectsOf(event);
  switch (event.kind) {
    case 'entrenched':
      return chronicled(15, 'paths-of-glory.story-dug', { side, place });
    case 'card-vp':
      return lateEffectStory(event, events);
    case 'peace':
      return event.move === 'accept'
        ? undefined
        : chronicled(65, `paths-of-glory-events.story-peace-${event.move}`, { side });
    case 'ended':
      if (event.winner === 'draw') return chronicled(100, 'paths-of-glory-events.story-peace-signed', {});
      return chronicled(100, 'paths-of-glory.story-ended', { side: seatName(event.winner) });
    default:
      return undefined;
  }
}

function storyOf(world: World, event: Event, events: readonly Event[]): ChronicleItem | undefined {
  const { side, place } = subjectsOf(event);
  switch (event.kind) {
    case 'decided':
      return battleStory(event, events);
    case 'unfought': {
      const { battle, attacker } = event;
      const values = { attacker: seatName(attacker), defender: seatName(enemyOf(attacker)), place: placeName(battle) };
      return chronicled(50, `paths-of-glory-combat.story-${event.why}`, values);
    }
    case 'step': {
      const { counter, space } = event.step.before;
      const values = { unit: counterName(counter), place: placeName(space) };
      return event.doom && world.isArmy(counter) ? chronicled(48, 'paths-of-glory.story-army-lost', values) : undefined;
    }
    case 'played':
      if (!event.card || event.mode !== 'event') return undefined;
      return chronicled(58, 'paths-of-glory.story-event', { side, title: named('card', event.card) });
    case 'captured':
      return captureStory(world, event);
    case 'fort-fell':
      return event.during ? undefined : chronicled(52, 'paths-of-glory.story-fort-fell', { place });
    case 'entered': {
      const { id, side } = world.nation(event.nation);
      return chronicled(85, 'paths-of-glory.story-entered', { nation: nationName(id), side: seatName(side) });
    }
    case 'landed':
    case 'beachhead-lost':
      return chronicled(60, `paths-of-glory.story-${event.kind}`, { place });
    case 'starved':
      return chronicled(45, 'paths-of-glory.story-starved', { place });
    case 'committed':
      return chronicled(70, `paths-of-glory.story-${event.commitment === 'total' ? 'total' : 'limited'}`, { side });
    case 'dug':
      return event.level ? chronicled(15, 'paths-of-glory.story-dug', { side, place }) : undefined;
    case 'turn': {
      const date = named('turn', String(event.turn));
      return chronicled(5, `paths-of-glory.story-${event.turn === 1 ? 'outbreak' : 'turn'}`, { date });
    }
    default:
      return politicalStory(event, events);
  }
}

/** The lesser spaces that changed hands, in one item a side. */
function routineGains(world: World, events: readonly Event[]): ChronicleItem[] {
  const captures = eventsOf(events, 'captured').filter((event) => !captureStory(world, event));
  return SIDES.flatMap((side) =>
    [false, true].flatMap((isCutOff) => {
      const own = captures.filter((event) => event.side === side && event.isCutOff === isCutOff);
      const values = { side: seatName(side), where: distinct(own.map((event) => event.space)).map(placeName) };
      return own.length > 0 ? chronicled(10, `paths-of-glory.story-${isCutOff ? 'cut-off' : 'gains'}`, values) : [];
    }),
  );
}

/** An action with no battle and no gain still gets its line. */
function lull(events: readonly Event[]): ChronicleItem[] {
  const [action] = [...eventsOf(events, 'played'), ...eventsOf(events, 'passed'), ...eventsOf(events, 'replaced')];
  const kind = action?.kind === 'played' ? action.mode : action?.kind;
  if (!action || !kind || kind === 'event' || events.some(battleOf)) return [];
  return [chronicled(10, `paths-of-glory.story-${kind}`, { side: seatName(action.side) })];
}

export function chronicle(world: World, events: readonly Event[]): ChronicleItem[] {
  const decided = [...eventsOf(events, 'decided'), ...eventsOf(events, 'unfought')].map((event) => event.battle);
  const pending = eventsOf(events, 'opened').filter((event) => !decided.includes(event.battle));
  const joined = pending.map(({ attacker, battle }) =>
    chronicled(40, 'paths-of-glory.story-joined', { attacker: seatName(attacker), place: placeName(battle) }),
  );
  const stories = events.flatMap((event) => storyOf(world, event, events) ?? []);
  const items = [...stories, ...tollOfCard(events), ...routineGains(world, events), ...joined];
  return (items.length > 0 ? items : lull(events)).sort((a, b) => b.weight - a.weight);
}
