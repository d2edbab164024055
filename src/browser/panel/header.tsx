import type { VNode } from 'preact';
import type { Board, BoardSeat, Online } from '../protocol/board.ts';
import { useWords } from './words.ts';

interface Props {
  readonly board: Board;
  readonly seat?: BoardSeat;
  readonly links: Online['links'];
  onSeat(id: string): void;
}

export function Header({ board, seat, links, onSeat }: Props): VNode {
  const words = useWords();
  const markOf = ({ task, sent }: BoardSeat): string => (sent.length > 0 ? '✓ ' : task && '● ') ?? '';
  return (
    <header class="bar">
      {board.seats.length > 1 ? (
        <select aria-label={words.seat} value={seat?.id} onChange={(event) => onSeat(event.currentTarget.value)}>
          {board.seats.map((each) => (
            <option key={each.id} value={each.id}>
              {markOf(each) + each.name}
            </option>
          ))}
        </select>
      ) : null}
      <h1>
        {board.title}
        <small>{[board.game, ...(board.seats.length === 1 ? [seat?.name] : [])].join(' · ')}</small>
      </h1>
      {links.length > 0 && (
        <details class="links">
          <summary aria-label={words.menu}>☰</summary>
          <nav>
            {links.map(({ label, address }) => (
              <a key={address} href={address}>
                {label}
              </a>
            ))}
          </nav>
        </details>
      )}
    </header>
  );
}
