import type { Language } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import { loadRules } from '../../../rule-sets/load.ts';
import { planGame } from '../../commands/moderator/game-file.ts';
import type { Home } from '../../game/home.ts';
import { createGame } from '../../play/setup/create.ts';

/** Starts a game with no deadline, one seat against bots. Gives its id. */
export function startPracticeGame(home: Home, rules: string, seat: Seat, language: Language): string {
  let number = 2;
  while (home.store.games.exists(`practice-${number}`)) number += 1;
  const email = `${seat}.${number}@example.org`;
  const file = {
    id: `practice-${number}`,
    rules,
    language,
    moderator: { email: 'gm@example.org' },
    players: [{ email, seats: [seat] }],
    bots: loadRules(rules).seats.filter((other) => other !== seat),
    deadline: 'none',
    public: true,
  };
  createGame(home, planGame(file, 'the practice game'));
  return file.id;
}
