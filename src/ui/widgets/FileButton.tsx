import { useRef, type ReactNode } from 'react';

export function FileButton({
  onFile,
  children,
}: {
  onFile: (file: File) => void;
  children: ReactNode;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Otherwise choosing the same file again would not count as a change.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
