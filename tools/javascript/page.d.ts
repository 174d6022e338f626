// The types that the page's scripts share. `make lint-page` writes `View` from the barn's own class, so
// a field that is renamed there is an error in every script that still reads it.

/** The element that a selector finds, by the last tag name in it. */
type Found<S extends string> = import("typed-query-selector/parser").ParseSelector<S, HTMLElement>;

/** What `for_the_page` in firmware/web/wording.py sends. */
interface Catalogue {
  language: string;
  words: Record<string, string>;
  choices: Record<string, [value: string | number, label: string][]>;
  activities: Record<string, { title: string; skill: string | null; picture: string }>;
  games: Record<string, Game>;
  tokens: Record<string, Piece>;
  rules: Record<string, { title: string; choices: [word: string, label: string][]; usual: string }>;
  targets: Record<string, string>;
  cues: string[];
  recording: { seconds: number; megabytes: number };
}

interface Game {
  cover: string;
  title: string;
  nouns: string;
  targets: string[];
  idle_rules: string[];
  has_suit_pictures: boolean;
  seats: number[];
  players: Record<number, string>;
  suits: Record<string, string>;
  pieces: Record<string, Piece>;
}

interface Piece {
  face: string;
  name: string;
  numbered: string;
  version?: string;
  sentence?: string | null;
  only_with?: string | null;
  kept?: boolean;
}

interface Barn {
  live: boolean;
  catalogue: Catalogue;
  view: import("../../build/view").View;
  names: Record<number, string>;
  next: Record<number, string>;
  roster: { name: string; targets: string[]; goal: { percent: number; days: number; tries: number; cue: string } }[];
}
