/** The whole page: the map, and beside or under it the panel. It knows no game, and not how orders are sent. */

import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { numberLines } from '../../base/lines.ts';
import { type Advice, type Adviser, useAdvice } from '../drafting/advice.ts';
import { readySpaces, useComposer } from '../drafting/composer.ts';
import { type Drafter, useDraft } from '../drafting/draft.ts';
import { MapView } from '../map/map-view.tsx';
import type { Marks } from '../map/overlay.tsx';
import { SpaceCard } from '../map/space-card.tsx';
import type { Board, BoardSeat, Online } from '../protocol/board.ts';
import { Button } from './button.tsx';
import { Header } from './header.tsx';
import { OrdersPane } from './orders-pane.tsx';
import { PlayPane } from './play-pane.tsx';
import { ReportPane } from './report-pane.tsx';
import { useWords } from './words.ts';

type Tab = 'play' | 'orders' | 'report';

/** A seat's draft, for whoever sends it. */
export interface Ready {
  readonly seat: BoardSeat;
  readonly drafter: Drafter;
  readonly advice: Advice;
}

interface Props {
  readonly board: Board;
  readonly adviser: Adviser;
  readonly links?: Online['links'];
  /** These stand above the panel, whichever tab is open. */
  notices?(drafter: Drafter): VNode;
  /** This stands under the orders. */
  readonly extra?: ComponentChildren;
  sender(ready: Ready): VNode;
}

export function Table({ board, adviser, links = [], notices, extra, sender }: Props): VNode {
  const words = useWords();
  const [seat, setSeat] = useSeat(board);
  const [tab, setTab] = useState<Tab>('play');
  const [isTall, setTall] = useState(false);
  const isOpen = seat !== undefined && board.takesOrders;
  const drafter = useDraft(`${board.owner} orders ${seat?.id}`, board.turn, seat?.sent ?? []);
  const advice = useAdvice(adviser, isOpen ? seat.id : undefined, drafter.draft, board.stamp);
  const composer = useComposer(advice.menu, (line, offer, { taken, places }, place) => {
    drafter.add(line, { title: offer.title, place, places, taken: taken.flat() });
  });

  useLayoutEffect(() => composer.close(), [seat?.id, board.turn, drafter.draft.text]);
  useLayoutEffect(() => setTab('play'), [seat?.id, board.turn]);
  useEffect(() => {
    document.title = `${board.title} · ${board.game}`;
  }, [board.title]);

  const { place, peek } = composer.state;
  const peeked = board.spaces[peek ?? ''];
  const marks: Marks = {
    selected: place,
    lit: composer.lit,
    ready: composer.filling ? [] : readySpaces(advice.menu, seat?.posts),
    ways: advice.check?.ways ?? [],
    odds: advice.check?.forecasts ?? [],
  };
  const looks = {
    'is-tall': isTall || composer.wantsRoom,
    'is-asking': composer.filling,
    'has-no-map': !board.picture,
  };
  const tap = (space: string | undefined): void => {
    composer.tap(space);
    if (space !== undefined) setTab('play');
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape steps back, wherever the focus is
    <div
      class={['table', `shows-${tab}`, ...Object.entries(looks).flatMap(([name, isOn]) => (isOn ? name : []))].join(
        ' ',
      )}
      onKeyDown={({ key }) => key === 'Escape' && composer.back()}
    >
      <Header board={board} seat={seat} links={links} onSeat={setSeat} />
      {board.picture && (
        <MapView
          picture={board.picture}
          spaces={board.spaces}
          words={words}
          marks={marks}
          outlook={`${board.owner} map ${seat?.id}`}
          start={seat?.focus ?? seat?.posts ?? []}
          onTap={tap}
        >
          {peeked && <SpaceCard space={peeked} words={words} onClose={() => composer.tap(undefined)} />}
        </MapView>
      )}
      <main class="side">
        <nav class="switch">
          <Tabs tab={tab} onTab={setTab} drafter={drafter} seat={seat} />
          <Button class="resize" aria-label={words.resize} aria-pressed={isTall} onClick={() => setTall(!isTall)} />
        </nav>
        <div class="notices" role="status">
          {advice.trouble && <p class="note is-refused">{advice.trouble}</p>}
          {notices?.(drafter)}
        </div>
        <PlayPane
          board={board}
          seat={seat}
          drafter={drafter}
          advice={advice}
          composer={composer}
          onReport={() => setTab('report')}
        />
        <OrdersPane
          help={board.help}
          drafter={drafter}
          advice={advice}
          isOpen={isOpen}
          foot={seat && sender({ seat, drafter, advice })}
        >
          {extra}
        </OrdersPane>
        <ReportPane markup={board.report} />
      </main>
    </div>
  );
}

/** The seat that was chosen in this turn, or else the first that owes orders. */
function useSeat({ seats, turn }: Board): [BoardSeat | undefined, (id: string) => void] {
  const [chosen, choose] = useState<{ id: string; turn: number }>();
  const due = seats.filter(({ task }) => task !== undefined);
  const own = seats.find(({ id }) => id === chosen?.id);
  const awaited = due.find(({ sent }) => sent.length === 0) ?? due[0];
  const seat = chosen?.turn === turn ? own : (awaited ?? own);
  return [seat ?? seats[0], (id) => choose({ id, turn })];
}

export function isSent({ sent }: BoardSeat, { draft }: Drafter): boolean {
  return sent.length > 0 && draft.text.trim() === sent.join('\n');
}

function Tabs({
  tab,
  onTab,
  drafter,
  seat,
}: {
  tab: Tab;
  onTab(tab: Tab): void;
  drafter: Drafter;
  seat?: BoardSeat;
}): VNode {
  const words = useWords();
  const count = numberLines(drafter.draft.text).length;
  const isDone = seat !== undefined && isSent(seat, drafter);
  const tabOf = (name: Tab, children: ComponentChildren): VNode => (
    <Button class={`to-${name}`} aria-current={tab === name} onClick={() => onTab(name)}>
      {children}
    </Button>
  );
  return (
    <>
      {tabOf('play', words.play)}
      {tabOf(
        'orders',
        <>
          {count > 0 && !isDone ? words.review : words.orders}
          {count > 0 && <b class={isDone ? 'is-sent' : ''}>{isDone ? '✓' : count}</b>}
        </>,
      )}
      {tabOf('report', words.report)}
    </>
  );
}
