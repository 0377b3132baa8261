import { create } from 'zustand';

export type Notice =
  | 'cannot-save'
  | 'not-saved'
  | 'damaged'
  | 'newer'
  | 'update'
  | 'other-tabs'
  | 'no-language'
  | 'silent-mode'
  | 'from-safari'
  | 'install'
  | 'layout';

export const useNotices = create<Notice[]>(() => []);

const raised = new Set<Notice>();

export function notify(notice: Notice): void {
  useNotices.setState((shown) => (shown.includes(notice) ? shown : [...shown, notice]), true);
}

/** For a lasting condition, which would otherwise come back with every guess. */
export function notifyOnce(notice: Notice): void {
  if (!raised.has(notice)) notify(notice);
  raised.add(notice);
}

export function dismiss(notice: Notice): void {
  useNotices.setState((shown) => shown.filter((each) => each !== notice), true);
}

/** For a condition that has ended. If the condition returns, `notifyOnce` shows the notice again. */
export function withdraw(notice: Notice): void {
  raised.delete(notice);
  dismiss(notice);
}
