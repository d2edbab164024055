import type { Position } from '../../dist/src/games/paths-of-glory/position/position.js';
import type { Courier } from '../../dist/src/mail/post.js';
import { sendOwed } from '../../dist/src/referee/channels/mail/outgoing/sending.js';
import { readGame } from '../../dist/src/referee/game/transactions.js';
import { type Figure, mean } from '../support/figures.ts';
import { addressOf, Home, numbered, PASSWORD } from '../support/home.ts';

const GAMES = 3;
const TURNS = 10;

interface Traffic {
  steps: number;
  mails: number;
}

/** The lines of the bot's that a player sends. */
type Habit = (lines: readonly string[], isAnswer: boolean) => readonly string[];

const choosesAhead: Habit = (lines) => lines;
const waitsToBeAsked: Habit = (lines, isAnswer) =>
  isAnswer ? lines.slice(0, 1) : lines.filter((line) => !/^(losses |advance |use none)/.test(line));

export async function measure(): Promise<Figure[]> {
  const [ahead, asked] = [await turnsOf(choosesAhead), await turnsOf(waitsToBeAsked)];
  const openings = ahead.flatMap((game) => game.slice(0, 1));
  const meanOf = (turns: Traffic[], key: keyof Traffic): number => mean(turns.map((turn) => turn[key]));
  const figures = (what: string, turns: Traffic[], targets?: Traffic): Figure[] => [
    { what: `${what}: order mails`, value: meanOf(turns, 'steps'), unit: 'mails', atMost: targets?.steps },
    { what: '  mails out', value: meanOf(turns, 'mails'), unit: 'mails', atMost: targets?.mails },
  ];
  return [
    ...figures('a game turn of Paths of Glory with ask on', ahead.flat(), { steps: 20, mails: 45 }),
    ...figures('the first turn alone', openings),
    ...figures('where no choice is made ahead', asked.flat()),
  ];
}

/** Each game's whole turns. */
function turnsOf(habit: Habit): Promise<Traffic[][]> {
  return Home.with({ maps: false }, async (home) => {
    const games: Traffic[][] = [];
    for (const game of numbered('game', GAMES)) games.push(await play(home, game, habit));
    home.requireAllAccepted();
    return games;
  });
}

async function play(home: Home, game: string, habit: Habit): Promise<Traffic[]> {
  const players = ['cp', 'ap'].map((seat) => ({ email: addressOf(game, seat), seats: [seat], password: PASSWORD }));
  const moderator = { email: addressOf(game, 'moderator'), password: PASSWORD };
  home.create(game, { rules: 'paths-of-glory', options: { ask: true }, players, moderator });
  const turns: Traffic[] = [];
  while (turns.length < TURNS && stepOf(home, game)) turns.push(await playTurn(home, game, habit));
  return turns;
}

/** Nothing, once the game is over. */
function stepOf(home: Home, game: string): { round: number; isAnswer: boolean } | undefined {
  return readGame(
    home.opened,
    game,
    ({ rules, position, due: [due] }) =>
      due && { round: rules.calendar(position).round, isAnswer: isInCombat(position) },
  );
}

function isInCombat(position: unknown): boolean {
  return (position as Position).action?.combat !== undefined;
}

async function playTurn(home: Home, game: string, habit: Habit): Promise<Traffic> {
  const traffic = { steps: 0, mails: 0 };
  const send: Courier['send'] = async () => {
    traffic.mails += 1;
    return { is: 'sent' };
  };
  const first = stepOf(home, game);
  for (let step = first; step && step.round === first?.round; step = stepOf(home, game)) {
    const move = home.nextMove(game);
    await home.take(home.mailOf({ ...move, lines: habit(move.lines, step.isAnswer) }));
    await sendOwed(home.opened, { send, close: async () => {} });
    traffic.steps += 1;
  }
  return traffic;
}
