import { useCallback, type ReactNode } from 'react';
import { collect, useMarkbooks } from '../../stores/markbooks.ts';
import { BadLink } from '../parts/BadLink.tsx';
import { useLoaded } from '../parts/loaded.ts';
import { useRoute } from '../parts/route.ts';
import { Book } from './Book.tsx';
import { Receipts } from './Receipts.tsx';
import './class.css';

/** Opening a result link enters it, and shows it among the others. */
export default function ResultScreen(): ReactNode {
  const route = useRoute();
  const receipt = useLoaded(useCallback(() => collect(route), [route]));
  const books = useMarkbooks();
  if (!receipt) return null;
  if (receipt.kind === 'bad') return <BadLink fault={receipt.fault} />;
  const book = books?.find(({ theme }) => theme.id === receipt.book);
  return (
    book && (
      <Book book={book}>
        <Receipts receipts={[receipt]} />
      </Book>
    )
  );
}
