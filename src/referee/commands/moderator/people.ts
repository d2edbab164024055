import type { BareCode } from '../../../base/phrase.ts';
import type { Game } from '../../game/game.ts';
import { refuse, requireLive } from '../../game/guards.ts';
import { generatePassword } from '../../game/keyring.ts';
import type { Member } from '../../game/member.ts';
import { addressOf, findSeat, findSeatsInList, vacantAddress } from '../../game/names.ts';
import { recordSeating } from '../../game/seatings.ts';
import { paragraph, seatNames } from '../../notify/blocks.ts';
import { welcome } from '../../notify/welcome.ts';
import { asPlayer, dismiss, giveToBots, readdress, seat, vacate } from '../../play/seating.ts';
import { submitForReview } from '../../play/turn/publish.ts';
import { proclaim } from './proclaim.ts';
import type { ModAnswer, ModRequest } from './request.ts';

/** "Austria with ann@example.org" gives the name and the last word. */
function splitLast(argument: string, usage: BareCode): { name: string; last: string } {
  const [, name, last] = /^(.+?)(?: (?:with|by|to|на))? (\S+)$/i.exec(argument) ?? [];
  return name && last ? { name, last } : refuse(usage);
}

interface Newcomer {
  readonly member: Member;
  readonly password?: string;
}

function newcomer(game: Game, address: string, role: Member['role']): Newcomer {
  const password = generatePassword();
  const { language, timezone } = game.locale;
  const hash = game.home.keyring.hashPassword(password);
  return { member: game.addMember(address, { role, password: hash, language, timezone }), password };
}

/** `replace SEAT ADDRESS|bot|open` */
export function replace(game: Game, { argument, reason }: ModRequest): ModAnswer {
  requireLive(game);
  const { name, last } = splitLast(argument, 'help.mod-replace');
  const seats = /^(open|свободные|빈자리)$/i.test(name) ? [...game.state.offered] : findSeatsInList(game.rules, name);
  if (seats.length === 0) refuse('table.no-free-seat');
  const successor = successorOf(last);
  const address = successor === 'player' ? addressOf(game, last) : undefined;
  const takesMore = game.isModerator(address) && game.isModeratorPlaying;
  if (takesMore && game.rules.hasSecrets) refuse('mod.would-see-secrets');

  const news = [paragraph(`mod.replaced-by-${successor}`, { seats: seatNames(seats) })];
  const answer = proclaim(game, { act: 'replace', reason, details: { seats: seats.join(' '), by: successor }, news });
  if (successor === 'bot') giveToBots(game, seats);
  if (successor === 'nobody') vacate(game, seats);
  if (address !== undefined) {
    const { member, password } = memberAt(game, address, seats);
    seat(game, member, seats, password);
  }
  return answer;
}

function successorOf(word: string): 'bot' | 'nobody' | 'player' {
  if (/^(bots?|бот|бота|봇)$/i.test(word)) return 'bot';
  return /^(open|nobody|никто|공석)$/i.test(word) ? 'nobody' : 'player';
}

/** Someone already at the table keeps their password, unless the very seats that they hold are being given afresh. */
function memberAt(game: Game, address: string, seats: readonly string[]): Newcomer {
  const present = game.readerAt(address);
  if (!present || (present.role === 'player' && present.seats.every((own) => seats.includes(own))))
    return newcomer(game, address, 'applicant');
  return { member: asPlayer(game, present) };
}

/** `address SEAT ADDRESS`, for a player whose old mailbox is gone. */
export function changeAddress(game: Game, { argument, reason }: ModRequest): ModAnswer {
  const { name, last } = splitLast(argument, 'help.mod-address');
  const held = findSeat(game.rules, name);
  const player = game.holderOf(held) ?? refuse('table.nobody-there', { seats: seatNames([held]) });
  const address = vacantAddress(game, last);
  const news = [paragraph('mod.readdressed', { seats: seatNames(player.seats) })];
  // The old address hears of it too, in case it is still the player's.
  const answer = proclaim(game, { act: 'address', reason, details: { seats: player.seats.join(' ') }, news });
  readdress(game, player, address);
  welcome(game, player);
  return answer;
}

/** `observer add|remove ADDRESS` */
export function observer(game: Game, { argument, reason }: ModRequest): ModAnswer {
  const { name, last } = splitLast(argument, 'help.mod-observer');
  if (/^(add|добавить|추가)$/i.test(name)) {
    const address = vacantAddress(game, last);
    const answer = proclaim(game, { act: 'add-observer', reason, news: [paragraph('mod.observer-added')] });
    game.members = game.members.filter((member) => member.address !== address);
    const { member, password } = newcomer(game, address, 'observer');
    welcome(game, member, password);
    return answer;
  }
  if (!/^(remove|убрать|제거)$/i.test(name)) refuse('help.mod-observer');
  const address = addressOf(game, last);
  const member =
    game.members.find((each) => each.role === 'observer' && each.address === address) ?? refuse('mod.no-such-observer');
  const answer = proclaim(game, { act: 'remove-observer', reason, news: [paragraph('mod.observer-removed')] });
  dismiss(member);
  return answer;
}

/** `handover ADDRESS`: someone else moderates from now on. */
export function handOver(game: Game, { argument, reason }: ModRequest): ModAnswer {
  const address = addressOf(game, argument.replace(/^to /i, ''));
  const old = game.moderator;
  if (game.isModerator(address)) refuse('table.address-taken');
  const answer = proclaim(game, { act: 'handover', reason, news: [paragraph('mod.handed-over')] });
  const oldSeats = game.moderatorSeats;
  game.members = game.members.filter((member) => member.address !== address || member.role === 'player');
  const { member, password } = newcomer(game, address, 'moderator');
  if (old) dismiss(old);
  // The ledger marks whose seats are the moderator's.
  if (oldSeats.length > 0) recordSeating(game, 'seated', oldSeats, old?.address);
  if (game.moderatorSeats.length > 0) recordSeating(game, 'seated', game.moderatorSeats, address);
  welcome(game, member, password);
  if (game.life.isInReview && !game.life.isSealed) submitForReview(game);
  return answer;
}
