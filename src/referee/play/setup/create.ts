import { commitmentTo } from '../../../dice/protocol.ts';
import { InputError, RefusedError } from '../../../files/errors.ts';
import { GENESIS, hashJson } from '../../../ledger/chain.ts';
import { commitTo, commitToRoll } from '../../game/commitments.ts';
import type { Game } from '../../game/game.ts';
import type { Home } from '../../game/home.ts';
import { generatePassword } from '../../game/keyring.ts';
import type { MemberDetails } from '../../game/member.ts';
import { recordSeating } from '../../game/seatings.ts';
import { settingsSchema } from '../../game/settings.ts';
import { stateSchema } from '../../game/state.ts';
import { welcome } from '../../notify/welcome.ts';
import { startIfFull } from '../seating.ts';
import { advance } from '../turn/advance.ts';
import { resolveStart } from '../turn/resolve.ts';
import { recordStandingOrder } from '../turn/submissions.ts';
import { changeGame } from '../upkeep/change-game.ts';
import { watchClock } from '../upkeep/jumps.ts';
import type { GameFile, GamePlan, Person } from './game-plan.ts';

export function createGame(home: Home, plan: GamePlan): void {
  const { file } = plan;
  const { games } = home.store;
  const scenario = hashJson(plan.scenario);
  if ([file.moderator, ...file.players, ...file.observers].some((person) => person?.email === home.config.address)) {
    throw new InputError(
      `${home.config.address} is the referee's own address, whose mail it ignores. Give each person their own.`,
    );
  }
  watchClock(home);
  home.store.transaction(() => {
    if (games.exists(file.id)) throw new RefusedError(`There is a game "${file.id}" already. Choose another id.`);
    const createdAt = home.now();
    const state = stateSchema.parse({
      createdAt,
      timedSince: createdAt,
      auction: file.auction && { kind: file.auction },
      gameSecrets: [home.newGameSecret()],
      n: 0,
      head: { seq: 0, hash: GENESIS },
      bots: file.bots,
      offered: file.open,
    });
    games.keepScenario(scenario, plan.scenario);
    games.insert({
      id: file.id,
      rules: file.rules,
      scenario,
      status: 'forming',
      wake_at: null,
      options: JSON.stringify(plan.options),
      settings: JSON.stringify(settingsSchema.parse(file)),
      state: JSON.stringify(state),
    });
    changeGame(home, file.id, (game) => setUp(game, plan, scenario));
  });
}

function setUp(game: Game, plan: GamePlan, scenario: string): void {
  recordCreation(game, plan, scenario);
  const generated = seatEveryone(game, plan.file);
  if (plan.position === undefined) {
    commitTo(game, 0);
    resolveStart(game);
  } else {
    takePosition(game, plan.position);
  }
  commitToRoll(game, 1);
  commitTo(game, 1);

  if (startIfFull(game, generated)) advance(game);
  else for (const reader of game.readers) welcome(game, reader, generated.get(reader.address));
}

function recordCreation(game: Game, { file, position, options }: GamePlan, scenario: string): void {
  const { rules, rulesId, revision } = game.rulebook;
  const { beacon, providence } = game.settings;
  const gameSecretHash = commitmentTo(game.gameSecret);
  const opens = rules.hasSecrets ? 'later' : 'now';
  const fields = { game: game.id, rules: rulesId, revision, options, scenario, gameSecretHash, beacon, providence };
  game.record({
    type: 'created',
    fields: file.auction ? { ...fields, auction: file.auction } : fields,
    parts: position === undefined ? {} : { position: { value: rules.withoutStandingOrders(position), opens } },
  });
}

function takePosition(game: Game, position: unknown): void {
  if (game.rules.outcome(position)) throw new InputError('position: the game is already over in it');
  game.position = position;
  for (const seat of game.rules.seats) {
    for (const text of game.rules.standingOrders(position, seat)) recordStandingOrder(game, seat, text);
  }
}

/** Gives the passwords that had to be generated, by address. */
function seatEveryone(game: Game, file: GameFile): Map<string, string> {
  const generated = new Map<string, string>();
  const detailsOf = (person: Person): Omit<MemberDetails, 'role'> => {
    // A moderator who plays may write one password for both parts.
    const twin = [file.moderator, ...file.players].find((other) => other?.email === person.email && other.password);
    let password = person.password ?? twin?.password ?? generated.get(person.email);
    if (password === undefined) {
      password = generatePassword();
      generated.set(person.email, password);
    }
    const { language = file.language, timezone = file.timezone } = person;
    return { password: game.home.keyring.hashPassword(password), language, timezone };
  };

  if (file.moderator) {
    const digestOnly = game.rules.hasLongRounds === true;
    game.addMember(file.moderator.email, { ...detailsOf(file.moderator), role: 'moderator', digestOnly });
  }
  for (const observer of file.observers) game.addMember(observer.email, { ...detailsOf(observer), role: 'observer' });
  for (const player of file.players) {
    const { email, name, seats, reports } = player;
    game.addMember(email, { ...detailsOf(player), role: 'player', name, seats, digestOnly: reports === 'digest' });
    recordSeating(game, 'seated', seats, email);
  }
  if (file.bots.length > 0) recordSeating(game, 'bot', file.bots);
  return generated;
}
