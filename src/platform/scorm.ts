// The game's side of SCORM 1.2, by which a school platform hears of results and lets a pupil resume.

interface Api {
  LMSInitialize: (nothing: '') => string;
  LMSGetValue: (name: string) => string;
  LMSSetValue: (name: string, value: string) => string;
  LMSCommit: (nothing: '') => string;
  LMSFinish: (nothing: '') => string;
}

export interface Interaction {
  /** The word's place in the list, from 0. */
  index: number;
  word: string;
  /** Unknown for a word from an earlier visit. */
  response?: string;
  correct: boolean;
}

export interface Grade {
  /** From 0 to 100. */
  score: number;
  complete: boolean;
}

export interface Course {
  /** What `keep` was last given, on any device. */
  kept: string;
  /** The pupil's id on the platform. */
  pupil: string;
  /** False in a preview or a review, and once a try has been completed. Nothing is written then. */
  graded: boolean;
  /** Takes up to 4,096 characters. */
  keep: (state: string) => void;
  /** Telling it the same again does no harm. */
  report: (interactions: Interaction[], grade: Grade) => void;
}

/** The platform puts it into a window above this one, or above the one that opened this. */
function apiAbove(start: Window | null): [Api, Window] | undefined {
  for (let at = start; at; at = at.parent === at ? null : at.parent) {
    try {
      const { API } = at as { API?: Api };
      if (API?.LMSInitialize) return [API, at];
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

const RESEND_MS = 5000;

/** Another value that the platform accepts. A score has to be another number, since Moodle takes 100.0 for 100. */
function otherThan(name: string, value: string | number): string | number {
  if (name === 'core.score.raw') return Math.abs(Number(value) - 1);
  if (name === 'core.lesson_status') return 'incomplete';
  if (name.endsWith('.result')) return 'neutral';
  return /suspend_data|response/.test(name) ? `${value} ` : value;
}

/** Platforms throw where the standard has them return an error. That must never stop the game. */
function ask(call: () => unknown): string {
  try {
    return String(call());
  } catch {
    return '';
  }
}

/** `size` is the number of words. `onCommit` hears whether the platform took the grade. Nothing where the game runs by itself. */
export function joinCourse(size: number, onCommit: (arrived: boolean) => void): Course | undefined {
  const [api, platform] = apiAbove(window) ?? apiAbove(window.top?.opener ?? null) ?? [];
  if (!api || !platform) return undefined;
  // After a reload of the frame alone this is refused, and the session goes on.
  ask(() => api.LMSInitialize(''));
  const get = (name: string) => ask(() => api.LMSGetValue(`cmi.${name}`));
  /** What has been set since the last commit that arrived. */
  const unsent = new Map<string, string | number>();
  const set = (values: Record<string, string | number>) => {
    for (const [name, value] of Object.entries(values)) {
      unsent.set(name, value);
      ask(() => api.LMSSetValue(`cmi.${name}`, String(value)));
    }
  };

  const [kept, pupil] = [get('suspend_data'), get('core.student_id')];
  // Moodle stores whatever is written in a preview or a review too.
  const graded =
    ['not attempted', 'incomplete', 'browsed'].includes(get('core.lesson_status')) &&
    !['browse', 'review'].includes(get('core.lesson_mode')) &&
    get('core.credit') !== 'no-credit';
  const finish = () => ask(() => api.LMSFinish(''));
  // Not when this frame alone goes: after a reload or Back, nothing could be written any more.
  platform.addEventListener('pagehide', ({ persisted }) => persisted || leave());

  let latest: Grade | undefined;
  let lost = false;
  let left = false;

  function send(): boolean {
    set({ 'core.session_time': timeSpan(performance.now()) });
    return ask(() => api?.LMSCommit('')) === 'true';
  }

  function setGrade({ score, complete }: Grade): void {
    set({ 'core.score.min': 0, 'core.score.max': 100, 'core.score.raw': score });
    set({
      'core.lesson_status': complete ? 'completed' : 'incomplete',
      'core.exit': complete ? '' : 'suspend',
    });
  }

  function commit(): void {
    if (!graded || left) return;
    if (lost) {
      // Moodle sends only what has changed since the commit that was lost, so each value has to change and change back.
      const wanted = [...unsent];
      set(Object.fromEntries(wanted.map(([name, value]) => [name, otherThan(name, value)])));
      send();
      set(Object.fromEntries(wanted));
    }
    lost = !send();
    onCommit(!lost);
    if (lost) resend();
    else unsent.clear();
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  function resend(): void {
    clearTimeout(timer);
    timer = setTimeout(() => lost && commit(), RESEND_MS);
  }

  function leave(): void {
    commit();
    if (!left) finish();
    left = true;
  }

  // A tablet's browser may be ended without any further word.
  document.addEventListener('visibilitychange', () => document.hidden && commit());
  addEventListener('pagehide', ({ persisted }) => {
    commit();
    // With the grade in there is nothing more to write, and some platforms wait for this.
    if (!persisted && latest?.complete && !lost) leave();
  });
  if (!graded) return { kept, pupil, graded, keep: () => {}, report: () => {} };

  set({ 'core.lesson_status': 'incomplete', 'core.exit': 'suspend' });
  // Reports go by position, and positions have to be filled in order. So each word gets its own now.
  for (let index = Number(get('interactions._count')); index < size; index += 1)
    set({ [`interactions.${index}.id`]: `word-${index + 1}` });

  return {
    kept,
    pupil,
    graded,
    keep: (state) => set({ suspend_data: state }),
    report(interactions, grade) {
      for (const { index, word, response, correct } of interactions) {
        const at = `interactions.${index}`;
        set({
          [`${at}.id`]: `word-${index + 1}`,
          [`${at}.type`]: 'fill-in',
          [`${at}.correct_responses.0.pattern`]: word.slice(0, 255),
          ...(response !== undefined && { [`${at}.student_response`]: response.slice(0, 255) }),
          [`${at}.result`]: correct ? 'correct' : 'wrong',
        });
      }
      setGrade((latest = grade));
      commit();
    },
  };
}
