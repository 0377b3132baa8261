import { useEffect, useState, type ReactNode } from 'react';
import { useRoute } from '../../ui/frame/route.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { useText } from '../../ui/locale/text.ts';
import { BadLinkScreen } from '../../ui/sharing/BadLinkScreen.tsx';
import { Book } from './Book.tsx';
import { collect, type Receipt } from './collecting.ts';
import { useMarkbooks } from './markbooks.ts';
import { Receipts } from './Receipts.tsx';
import './class.css';

function Entered({ route }: { route: string }): ReactNode {
  const [receipt, setReceipt] = useState<Receipt>();
  const books = useMarkbooks();
  const { menus } = useText();

  useEffect(() => void collect([route], (_, news) => setReceipt(news)), [route]);

  if (!receipt) return null;
  if (receipt.kind === 'bad') return <BadLinkScreen fault={receipt.fault} />;
  const book = books?.entries.get(receipt.book);
  const receipts = <Receipts receipts={[receipt]} />;
  if (book) return <Book book={book}>{receipts}</Book>;
  return (
    <>
      <TopBar title={menus.screens.class.name} />
      <main className="page">{receipts}</main>
    </>
  );
}

/** Opening a result link enters it, and shows it among the others. */
export default function ResultScreen(): ReactNode {
  const route = useRoute();
  return <Entered key={route} route={route} />;
}
