import { useLayoutEffect, useRef, type ReactNode } from 'react';
import '../../../ui/widgets/tables.css';
import './marks.css';

/** The width of a printed page, in the size of its type. */
const PAGE_EMS = 56;

/** Notes for the styles where the table is too wide with upright headings: on screen, on paper. */
function measure(card: HTMLElement): void {
  card.dataset.tooWide = '';
  const table = card.querySelector('table');
  if (!table) return;
  table.style.width = 'min-content';
  const ems = table.offsetWidth / parseFloat(getComputedStyle(table).fontSize);
  const screen = card.scrollWidth > card.clientWidth;
  table.style.width = '';
  card.dataset.tooWide = [screen && 'screen', ems > PAGE_EMS && 'print'].filter(Boolean).join(' ');
}

interface Props {
  label: string;
  className: string;
  /** The table's head and body. */
  children: ReactNode;
}

/** A table of marks, which scrolls sideways if it must. */
export function MarksCard({ label, className, children }: Props): ReactNode {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    function update(): void {
      if (ref.current) measure(ref.current);
    }
    update();
    void document.fonts.ready.then(update);
    addEventListener('resize', update);
    return () => removeEventListener('resize', update);
  });
  return (
    <section
      ref={ref}
      className={`card marks ${className}`}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it
      tabIndex={0}
      aria-label={label}
    >
      <table className="table">{children}</table>
    </section>
  );
}
