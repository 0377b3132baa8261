// The game's side of SCORM 1.2, by which a school platform hears of results and lets a pupil resume.

interface Api {
  LMSInitialize: (nothing: '') => string;
  LMSGetValue: (name: string) => string;
  LMSSetValue: (name: string, value: string) => string;
  LMSCommit: (nothing: '') => string;
  LMSFinish: (nothing: '') => string;
}

export interface Interaction {
  /** The word's place in the list, from 1. */
  number: number;
  word: string;
  response: string;
  correct: boolean;
}

export interface Course {
  /** What `keep` was last given, on any device. */
  kept: string;
  /** Takes up to 4,096 characters. */
  keep: (state: string) => void;
  /** `score` is from 0 to 100. */
  report: (interaction: Interaction, score: number, complete: boolean) => void;
}

/** The platform puts it into a window above this one, or above the one that opened this. */
function apiAbove(start: Window | null): Api | undefined {
  for (let at = start; at; at = at.parent === at ? null : at.parent) {
    try {
      const { API } = at as { API?: Api };
      if (API?.LMSInitialize) return API;
    } catch {
      // That window is another origin's.
    }
  }
  return undefined;
}

function timeSpan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

/** Nothing where the game runs by itself. */
export function joinCourse(): Course | undefined {
  const api = apiAbove(window) ?? apiAbove(window.top?.opener ?? null);
  if (!api) return undefined;
  // After a reload of the frame alone this is refused, and the session goes on.
  api.LMSInitialize('');
  const get = (name: string) => String(api.LMSGetValue(`cmi.${name}`));
  const set = (values: Record<string, string | number>) => {
    for (const [name, value] of Object.entries(values))
      api.LMSSetValue(`cmi.${name}`, String(value));
  };
  if (get('core.lesson_status') === 'not attempted') set({ 'core.lesson_status': 'incomplete' });
  if (get('core.lesson_status') === 'incomplete') set({ 'core.exit': 'suspend' });

  function commit(): void {
    set({ 'core.session_time': timeSpan(performance.now()) });
    api?.LMSCommit('');
  }
  // A tablet's browser may be ended without any further word.
  document.addEventListener('visibilitychange', () => document.hidden && !left && commit());
  let left = false;
  addEventListener('pagehide', () => {
    commit();
    api.LMSFinish('');
    left = true;
  });

  return {
    kept: get('suspend_data'),
    keep: (state) => set({ suspend_data: state }),
    report({ number, word, response, correct }, score, complete) {
      const at = `interactions.${Number(get('interactions._count'))}`;
      set({
        [`${at}.id`]: `word-${number}`,
        [`${at}.type`]: 'fill-in',
        [`${at}.correct_responses.0.pattern`]: word.slice(0, 255),
        [`${at}.student_response`]: response.slice(0, 255),
        [`${at}.result`]: correct ? 'correct' : 'wrong',
        'core.score.min': 0,
        'core.score.max': 100,
        'core.score.raw': score,
      });
      if (complete) set({ 'core.lesson_status': 'completed', 'core.exit': '' });
      commit();
    },
  };
}
