import { beforeEach, expect, test, vi } from 'vitest';
import { noteRun, readDraft, saveDraft, setLatestName } from './drafts.js';
import { deleted, edited, fileOf, hashOf, openAddress, openDraft } from './opened.js';

const storage = () =>
  Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      Reflect.deleteProperty(this, key);
    },
  });

beforeEach(() => {
  for (const name of ['localStorage', 'sessionStorage']) vi.stubGlobal(name, storage());
});

function load(code) {
  vi.stubGlobal('location', { hash: hashOf({ linked: code }) });
  return openAddress({});
}

test("edits to a friend's link are there after a reload, and still wait for Run", () => {
  setLatestName(edited(load('theirs'), 'mine').name);
  expect(load('theirs')).toEqual({ text: 'mine', name: 'from a link', linked: 'theirs' });
});

test("code that this tab has run is no stranger's, even once its draft has moved on", () => {
  saveDraft('dice', { text: 'third', ran: 'second' });
  noteRun('first', 'dice');
  expect(load('first')).toEqual({ text: 'third', running: 'first', name: 'dice' });
  expect(load('unknown')).toEqual({ text: 'unknown', linked: 'unknown' });
});

test("a stale tab cannot delete another's newer work", () => {
  saveDraft('dice', { text: 'old' });
  const stale = openDraft('dice');
  saveDraft('dice', { text: 'new' });
  const spared = deleted(stale);
  expect([spared.text, readDraft('dice').text]).toEqual(['new', 'new']);
  deleted(spared);
  expect(readDraft('dice')).toBeUndefined();
});

test('a game is downloaded under its name', () => {
  expect([{ name: 'my dice/2' }, { example: 'pig' }, {}].map(fileOf)).toEqual([
    'my-dice-2.ts',
    'pig.ts',
    'game.ts',
  ]);
});
