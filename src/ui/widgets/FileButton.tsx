import { useRef, type ReactNode } from 'react';
import { Button } from './Button.tsx';

interface Props {
  onFile?: (file: File) => void;
  /** With this instead, several can be chosen. */
  onFiles?: (files: File[]) => void;
  accept?: string;
  children: ReactNode;
}

export function FileButton({ onFile, onFiles, accept, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label={children} type="button" onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        multiple={onFiles !== undefined}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Otherwise choosing the same file again would not count as a change.
          target.value = '';
          if (!files[0]) return;
          onFile?.(files[0]);
          onFiles?.(files);
        }}
      />
    </>
  );
}
