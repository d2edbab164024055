import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useWords } from './words.ts';

export function ReportPane({ markup }: { markup: string }): VNode {
  const words = useWords();
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const link of body.current?.querySelectorAll<HTMLAnchorElement>('a[href^="#"]') ?? []) {
      // Following it would put its own `#` in the place of the ticket.
      link.onclick = (event) => {
        event.preventDefault();
        document.getElementsByName(link.hash.slice(1))[0]?.scrollIntoView();
      };
    }
  }, [markup]);
  return (
    <section class="pane report" aria-label={words.report}>
      <div ref={body} class="scroll" dangerouslySetInnerHTML={{ __html: markup }} />
    </section>
  );
}
