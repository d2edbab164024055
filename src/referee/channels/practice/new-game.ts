import type { Language } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import { loadRules } from '../../../rule-sets/load.ts';
import { planGame } from '../../commands/moderator/game-file.ts';
import type { Home } from '../../game/home.ts';
import { createGame } from '../../play/setup/create.ts';

export interface PracticeGame {
  readonly rules: string;
  readonly options?: Readonly<Record<string, unknown>>;
  /** Default: the first. */
  readonly seat?: Seat;
  readonly language?: Language;
}

/** Starts a game with no deadline, one seat against bots. Gives its id. */
export function startPracticeGame(home: Home, game: PracticeGame): string {
  const { rules, options = {}, language } = game;
  const { seats } = loadRules(rules, options);
  const seat = game.seat ?? seats[0];
  let number = 2;
  while (home.store.games.exists(`practice-${number}`)) number += 1;
  const email = `${seat}.${number}@example.org`;
  const file = {
    id: `practice-${number}`,
    rules,
    options,
    language,
    moderator: { email: 'gm@example.org' },
    players: [{ email, seats: [seat] }],
    bots: seats.filter((other) => other !== seat),
    deadline: 'none',
    public: true,
  };
  createGame(home, planGame(file, 'the practice game'));
  return file.id;
}
