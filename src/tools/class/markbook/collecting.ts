import type { LinkFault } from '../../../formats/link.ts';
import { askToPersist } from '../../../platform/files.ts';
import { within } from '../../../platform/timeout.ts';
import { drain, isAllSafe, send } from '../../../stores/storage/outbox.ts';
import { markbooks, onBook } from './markbooks.ts';
import { readResult } from '../result-links.ts';
import { enterResults, type Delivery, type Entered } from '../rules/entering.ts';

/** What became of one result link. */
export type Receipt =
  | ((Entered | { kind: 'unsaved'; name: string }) & { book: string; title: string; route: string })
  | { kind: 'bad'; fault: LinkFault; route: string };

const RETRY_MS = 3000;
const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

type Outcomes = Map<Delivery, Entered & { title: string }>;

/** Enters deliveries in one change. Resolves to nothing if the books cannot be read or the change is refused. */
async function enter(
  deliveries: readonly Delivery[],
  evenIfRemoved: boolean,
): Promise<Outcomes | undefined> {
  const { entries, complete } = await markbooks.open();
  if (!complete) return undefined;
  const outcomes: Outcomes = new Map();
  const ops = [...new Set(deliveries.map(({ assignment }) => assignment))].flatMap((id) => {
    const [mine, own] = [entries.get(id), deliveries.filter(({ assignment }) => assignment === id)];
    const [book, entered] = enterResults(mine, own, Date.now(), evenIfRemoved);
    own.forEach(
      (delivery, at) =>
        entered[at] && outcomes.set(delivery, { ...entered[at], title: book?.theme.name ?? '' }),
    );
    const before = new Set(mine?.results);
    return book
      ? onBook(book, {
          type: 'merge',
          data: { ...book, results: book.results.filter((result) => !before.has(result)) },
        })
      : [];
  });
  return (await send(...ops)) ? outcomes : undefined;
}

/** Resolves once the deliveries would outlast the page, however long storage keeps failing. */
async function enterSafely(
  deliveries: readonly Delivery[],
  evenIfRemoved: boolean,
): Promise<Outcomes> {
  let outcomes: Outcomes | undefined;
  while (!(outcomes = await enter(deliveries, evenIfRemoved))) await pause();
  while (!isAllSafe() && !(await drain())) await pause();
  return outcomes;
}

/** Results are entered in the order that they came. */
let queue: Promise<unknown> = Promise.resolve();

/** Enters result links. A receipt that says "unsaved" is followed by the real one once it is saved. */
export function collect(
  routes: readonly string[],
  report: (index: number, receipt: Receipt) => void,
  { evenIfRemoved = false } = {},
): Promise<Receipt[]> {
  askToPersist();
  const read = routes.map((route) => [route, readResult(route)] as const);
  const deliveries = read.flatMap(([, each]) => (typeof each === 'string' ? [] : each));

  function tell(saved?: Outcomes): Receipt[] {
    const receipts = read.map(([route, each]): Receipt =>
      typeof each === 'string'
        ? { kind: 'bad', fault: each, route }
        : {
            ...(saved?.get(each) ?? { kind: 'unsaved', name: each.name, title: '' }),
            book: each.assignment,
            route,
          },
    );
    receipts.forEach((receipt, index) => report(index, receipt));
    return receipts;
  }
  const told = queue.then(() => enterSafely(deliveries, evenIfRemoved)).then(tell);
  queue = told;
  return within(RETRY_MS, told).catch(() => tell());
}
