/** The odds against a place, on a nation's guess at what is there (N4). */

import type { Phrase, PlaceOdds, PlaceQuestion } from '../../../kit/index.ts';
import { defendedBy, existing, holderName, named, notesOf, phrase, undefended } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import { Situation } from '../position/situation.ts';
import { guessed, totalsIn, type View } from '../position/view.ts';
import { type Battle, groundName } from '../rules/battle/battle.ts';
import { attackOn, troopOf } from '../rules/battle/engagement.ts';
import { oddsOf, reckon } from '../rules/battle/reckoning.ts';
import { relationKey } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { approachOf, readSetting, readSide, sideOf } from './question.ts';

export function oddsAt(world: World, opening: Position, view: View, question: PlaceQuestion): PlaceOdds {
  const { place, seats } = question;
  const [attack, setting] = [readSide(world, question.attack), readSetting(world, question.conditions)];
  const asker = seats.find((seat) => isForeignTo(world, view, seat, place));
  // Whoever asks about a place of their own wants to know how it would hold, against nobody in particular.
  const lead = asker ?? standIn(world, view, question);
  const atPeace = warsNeeded(world, view, lead, place);
  const now = guessed(world, opening, atWar(view, lead, atPeace));
  const column = { lead, troops: [troopOf('army', lead, now.nation(lead), {})] };
  const met = attackOn(now, column, place, place)?.battle;
  if (!met) return undefended(place);

  const attacker = sideOf(world, attack, met.ground.atSea, asker ? met.attacker : undefined);
  const battle = { ...met, ...approachOf(world, attacker, attack, setting, met.storm) };
  const isGuess = met.defender.troops.some(
    ({ kind, nation }) => kind !== 'militia' && world.isPlayer(nation) && !seats.includes(nation),
  );
  return {
    odds: oddsOf(world, battle),
    notes: notesOf(
      ...describe(world, battle),
      isGuess && phrase('melchior.forecast-guess'),
      !view.sightings[place] && phrase('melchior.forecast-unseen'),
      asker !== undefined &&
        atPeace.length > 0 &&
        phrase('survey.odds-as-if-at-war', { holders: atPeace.map(holderName) }),
      asker !== undefined && phrase('melchior.odds-attacker', { nation: holderName(asker) }),
      !battle.ground.atSea && !battle.crossing && phrase('melchior.odds-no-crossing'),
    ),
  };
}

function nationsAt(view: View, place: string): string[] {
  return Object.keys({ ...totalsIn(view)[place], ...view.sightings[place] });
}

function isForeignTo(world: World, view: View, nation: string, place: string): boolean {
  const controller = new Situation(world, view).controller(place);
  return controller === undefined ? nationsAt(view, place).join() !== nation : controller !== nation;
}

function standIn(world: World, view: View, { place, seats }: PlaceQuestion): string {
  const foreign = world.states.filter((state) => isForeignTo(world, view, state, place));
  return existing(foreign.find((state) => !seats.includes(state)) ?? foreign[0], place);
}

/** Those on whom a nation would have to declare war, to be met in a place. */
function warsNeeded(world: World, view: View, nation: string, place: string): string[] {
  const seen = new Situation(world, view);
  const controller = seen.controller(place);
  const opponents = controller ? [controller] : nationsAt(view, place).filter((other) => other !== nation);
  return opponents.some((other) => seen.areEnemies(nation, other)) ? [] : opponents;
}

function atWar(view: View, nation: string, others: readonly string[]): View {
  const wars = others.map((other) => [relationKey(nation, other), { state: 'war', since: view.turn }] as const);
  return { ...view, relations: { ...view.relations, ...Object.fromEntries(wars) } };
}

function describe(world: World, battle: Battle): Phrase[] {
  const { ground, defender } = battle;
  const reckoned = reckon(world, battle);
  const points = { attack: reckoned.attacker.points, defence: reckoned.defender.points };
  const forts = battle.forts.map((id) => named('building', id));
  const forces = defender.troops.map(({ nation, units }) => ({ holder: nation, units: world.listed(units) }));
  return notesOf(
    forces.length > 0 && defendedBy(forces),
    phrase('melchior.odds-ground', { ground: groundName(ground), width: ground.width, forts, ...points }),
  );
}
