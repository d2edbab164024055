/** `odds 10 inf, 2 art vs 6 inf [: conditions]`, or with a place as the defender. */

import { distinct } from '../../../base/collections.ts';
import { phrase } from '../../../base/phrase.ts';
import { placeName } from '../../../kit/reports/names.ts';
import type { Forecast, OddsQuestion } from '../../../kit/views.ts';
import { PRICE, priceOfOdds } from '../../game/budget.ts';
import { RequestRefused, refuse, requireReleased, requireStarted } from '../../game/guards.ts';
import { Gazetteer } from '../reading/gazetteer.ts';
import { meteredRules } from '../reading/metered-rules.ts';
import type { Command } from '../reading/parse.ts';
import { mayAnswer, type Request } from '../request.ts';

export function odds(request: Request, command: Command): void {
  const { game, sender, answer } = request;
  const [forces = '', conditions = ''] = command.argument.split(':');
  const [attack, defend, extra] = forces.split(/ (?:vs\.?|versus|against|против|대) /i);
  if (!attack || !defend || extra !== undefined) refuse('referee.how-to-ask-odds');
  if (!mayAnswer(request, command, PRICE.odds)) return;

  const question = { attack, defend: defend.trim(), conditions: conditions.trim() };
  const gazetteer = game.rules.oddsAt && new Gazetteer(game, sender);
  const places = gazetteer?.places(defend) ?? [];
  const forecasts = places.map((place) => against(request, question, place));
  answer.say({ type: 'forecasts', forecasts: places.length > 0 ? forecasts : [asPut(request, question, gazetteer)] });
}

function asPut({ game }: Request, question: OddsQuestion, gazetteer: Gazetteer | undefined): Forecast {
  const { attack, defend } = question;
  const result = meteredRules(game).odds(question);
  if (result.ok) return { title: phrase('referee.odds-title', { attack, defend }), odds: result.value, notes: [] };
  const suggestion = /\d/.test(defend) ? undefined : gazetteer?.nearestPlace(defend);
  const asPlace = suggestion ? [phrase('survey.odds-place-meant', { suggestion })] : [];
  throw new RequestRefused([result.error, ...asPlace]);
}

function against({ game, sender }: Request, { attack, conditions }: OddsQuestion, place: string): Forecast {
  requireStarted(game);
  requireReleased(game);
  const { rules, position, budget } = game;
  const seats = distinct([...game.dueSeatsOf(sender), ...sender.seats]);
  const result = rules.oddsAt?.(rules.view(position, sender.seats), { attack, place, conditions, seats });
  if (!result?.ok) throw new RequestRefused([result?.error ?? phrase('kit.no-odds')]);
  budget.charge(PRICE.show + priceOfOdds(result.value.odds));
  return { title: phrase('survey.odds-title', { attack, place: placeName(place) }), ...result.value };
}
