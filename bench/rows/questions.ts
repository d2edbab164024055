import type { Position } from '../../dist/src/games/paths-of-glory/position/position.js';
import type { Courier } from '../../dist/src/mail/post.js';
import { sendOwed } from '../../dist/src/referee/channels/mail/outgoing/sending.js';
import { readGame } from '../../dist/src/referee/game/transactions.js';
import { type Figure, mean } from '../support/figures.ts';
import { addressOf, Home, numbered, PASSWORD } from '../support/home.ts';

const GAMES = 3;
const TURNS = 10;

/** What a step's mail may answer in a combat. */
const QUESTIONS = ['advance', 'retreat', 'losses', 'cards'];

interface Traffic {
  /** For each order mail, the question in a combat that it answers, if it does. */
  steps: (string | undefined)[];
  mails: number;
}

/** The lines of the bot's that a player sends. */
type Habit = (lines: readonly string[], isAnswer: boolean) => readonly string[];

const choosesAhead: Habit = (lines) => lines;
const leavesOut =
  (choices: RegExp): Habit =>
  (lines, isAnswer) =>
    isAnswer ? lines.slice(0, 1) : lines.filter((line) => !choices.test(line));
const ordersAdvances = leavesOut(/^(losses |use none)/);
const waitsToBeAsked = leavesOut(/^(losses |advance |use none)/);

export async function measure(): Promise<Figure[]> {
  const ahead = await turnsOf(choosesAhead);
  const advancing = await turnsOf(ordersAdvances);
  const asked = await turnsOf(waitsToBeAsked);
  const openings = ahead.flatMap((game) => game.slice(0, 1));
  return [
    ...figures('a game turn of Paths of Glory with ask on', ahead.flat(), { steps: 20, mails: 45 }),
    ...figures('the first turn alone', openings),
    ...figures('where only advances are ordered ahead', advancing.flat()),
    ...figures('where no choice is made ahead', asked.flat()),
    ...QUESTIONS.map((question) => answersTo(question, asked.flat())),
  ];
}

function figures(what: string, turns: Traffic[], targets?: { steps: number; mails: number }): Figure[] {
  const [steps, mails] = [mean(turns.map((turn) => turn.steps.length)), mean(turns.map((turn) => turn.mails))];
  return [
    { what: `${what}: order mails`, value: steps, unit: 'mails', atMost: targets?.steps },
    { what: '  mails out', value: mails, unit: 'mails', atMost: targets?.mails },
  ];
}

function answersTo(question: string, turns: Traffic[]): Figure {
  const value = mean(turns.map(({ steps }) => steps.filter((step) => step === question).length));
  return { what: `  answers about ${question}`, value, unit: 'mails' };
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
function stepOf(home: Home, game: string): { round: number; question?: string } | undefined {
  return readGame(
    home.opened,
    game,
    ({ rules, position, due: [due] }) =>
      due && { round: rules.calendar(position).round, question: questionInCombat(position) },
  );
}

function questionInCombat(position: unknown): string | undefined {
  return (position as Position).action?.combat?.agenda[0]?.task;
}

async function playTurn(home: Home, game: string, habit: Habit): Promise<Traffic> {
  const traffic: Traffic = { steps: [], mails: 0 };
  const send: Courier['send'] = async () => {
    traffic.mails += 1;
    return { is: 'sent' };
  };
  const first = stepOf(home, game);
  for (let step = first; step && step.round === first?.round; step = stepOf(home, game)) {
    const move = home.nextMove(game);
    await home.take(home.mailOf({ ...move, lines: habit(move.lines, step.question !== undefined) }));
    await sendOwed(home.opened, { send, close: async () => {} });
    traffic.steps.push(step.question);
  }
  return traffic;
}
