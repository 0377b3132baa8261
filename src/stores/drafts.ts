import { create } from 'zustand';
import { readDeviceText, writeDeviceText } from '../platform/storage/device-notes.ts';

// What has been typed or drawn and not yet saved. It outlasts its screen and its tab, and is in no backup.

/** A longer one would crowd the saves out of localStorage, so it lasts only as long as the page. */
const LONGEST = 200_000;

const useDrafts = create<Record<string, string>>(() => ({}));

export function useDraft(name: string): [string, (text: string) => void] {
  function keep(text: string): void {
    useDrafts.setState({ [name]: text });
    writeDeviceText(`draft:${name}`, text.length > LONGEST ? '' : text);
  }
  return [useDrafts((drafts) => drafts[name] ?? readDeviceText(`draft:${name}`)), keep];
}
