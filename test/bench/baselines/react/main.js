// The least that a React and zustand page can do: show the key that was pressed.
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { create } from 'zustand';

const useKey = create(() => '');
addEventListener('keydown', ({ key }) => useKey.setState(key, true));

function App() {
  const key = useKey();
  return createElement(
    'p',
    { 'data-letter': 'E', 'data-state': key ? 'hit' : 'unused' },
    `Key: ${key}`,
  );
}

createRoot(document.getElementById('app')).render(createElement(App));
