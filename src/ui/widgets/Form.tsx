import type { ReactNode } from 'react';

interface Props {
  className: string;
  onSubmit: () => void;
  children: ReactNode;
}

/** Not with React's `action`, after which the browser resets the switches behind React's back. */
export function Form({ className, onSubmit, children }: Props): ReactNode {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
