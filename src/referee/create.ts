import { commitmentTo } from '../dice/protocol.ts';
import { InputError, RefusedError } from '../files/errors.ts';
import { GENESIS, hashJson } from '../ledger/chain.ts';
import { advance } from './advance.ts';
import { changeGame, type Game } from './game.ts';
import type { GameFile, GamePlan, Person } from './game-file.ts';
import { generatePassword } from './keyring.ts';
import type { Office } from './office.ts';
import { commitTo, commitToRoll, resolveStart } from './resolve.ts';
import { settingsSchema } from './settings.ts';
import { type MemberDetails, stateSchema } from './state.ts';
import { recordStandingOrder } from './submissions.ts';
import { recordSeating } from './table/seating.ts';
import { startGame, welcome } from './table/welcome.ts';

export function createGame(office: Office, plan: GamePlan): void {
  const { file } = plan;
  const { games } = office.store;
  const scenario = hashJson(plan.scenario);
  if ([file.moderator, ...file.players, ...file.observers].some((person) => person.email === office.config.address)) {
    throw new InputError(
      `${office.config.address} is the referee's own address, whose mail it ignores. Give each person their own.`,
    );
  }
  office.store.transaction(() => {
    if (games.exists(file.id)) throw new RefusedError(`There is a game "${file.id}" already. Choose another id.`);
    const state = stateSchema.parse({
      createdAt: office.now(),
      gameSecrets: [office.newGameSecret()],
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
    changeGame(office, file.id, (game) => setUp(game, plan, scenario));
  });
}

function setUp(game: Game, plan: GamePlan, scenario: string): void {
  recordCreation(game, plan, scenario);
  const generated = seatEveryone(game, plan.file);
  if (plan.position === undefined) resolveStart(game);
  else takePosition(game, plan.position);
  commitToRoll(game, 1);
  commitTo(game, 1);

  if (game.state.offered.length > 0) {
    for (const reader of game.readers) welcome(game, reader, generated.get(reader.address));
    return;
  }
  startGame(game, generated);
  advance(game);
}

function recordCreation(game: Game, { position, options }: GamePlan, scenario: string): void {
  const { rules, rulesId, revision } = game.rulebook;
  const { beacon, providence } = game.settings;
  const gameSecretHash = commitmentTo(game.gameSecret);
  const opens = rules.hasSecrets ? 'later' : 'now';
  game.record({
    type: 'created',
    fields: { game: game.id, rules: rulesId, revision, options, scenario, gameSecretHash, beacon, providence },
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
    const twin = [file.moderator, ...file.players].find((other) => other.email === person.email && other.password);
    let password = person.password ?? twin?.password ?? generated.get(person.email);
    if (password === undefined) {
      password = generatePassword();
      generated.set(person.email, password);
    }
    const { language = file.language, timezone = file.timezone } = person;
    return { password: game.office.keyring.hashPassword(password), language, timezone };
  };

  game.addMember(file.moderator.email, { ...detailsOf(file.moderator), role: 'moderator' });
  for (const observer of file.observers) game.addMember(observer.email, { ...detailsOf(observer), role: 'observer' });
  for (const player of file.players) {
    const { email, seats, reports } = player;
    game.addMember(email, { ...detailsOf(player), role: 'player', seats, digestOnly: reports === 'digest' });
    recordSeating(game, 'seated', seats, email);
  }
  if (file.bots.length > 0) recordSeating(game, 'bot', file.bots);
  return generated;
}
