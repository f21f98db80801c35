// The JSON that passes between the page and the library. `src/session.rs` and `src/view.rs` are the
// other end.

export type Language = "en" | "zh";
export type Message = Record<Language, string>;

/** The page's own words, each as a key and a filling, and then the library's messages. */
export interface Refusal {
  words: [string, string][];
  causes: Message[];
}

export interface Link {
  game: string;
  position: string | null;
  moves: string[];
}

export type Action =
  | { type: "new"; game: string; seed: number }
  | { type: "lesson"; name: string }
  | { type: "open"; link: Link }
  | { type: "paste" | "enter" | "play"; text: string }
  | { type: "click"; point: string }
  | { type: "choose-route"; index: number }
  | { type: "prove"; equations: string[] }
  | { type: "undo"; computer: string | null }
  | { type: "go-to"; ply: number }
  | { type: "practise"; on: boolean }
  | { type: "solitaire" | "cancel" | "claim-draw" | "flip" };

/** A common value of a route, with some expressions for each leg. */
export interface Working {
  value: string;
  expressions: string[][];
}

/** One route of a Shuqi move. `legs` holds the digits that each leg jumps. */
export interface Way {
  /** Its kind, then its tactics. */
  terms: Message[];
  spoken: string;
  points: string[];
  legs: number[][];
  workings: Working[];
}

export interface Ways {
  ways: Way[];
  chosen: number;
}

export interface Preview extends Ways {
  svg: string;
}

export interface View {
  game: string;
  family: string;
  sides: [string, string];
  turn: string;
  outcome: { winner: string | null; reason: string } | null;
  claims: string[];
  /** The words for the sides, the pieces and the ending, by their names. */
  terms: Record<string, Message>;
  position: string;
  link: Link;
  record: string[];
  ply: number;
  svg: string;
  notes: string[];
  targets: string[];
  choices: { text: string; name: Message }[];
  proving: Ways | null;
  scores: [number, number] | null;
  isSolitaire: boolean;
  mayPass: boolean;
  refusal: Refusal | null;
}

export interface Catalogue {
  games: { name: string; family: string; title: Message }[];
  lessons: { name: string; chinese: string; phase: string }[];
}

/** What the computer is asked. */
export interface Question {
  link: Link;
  depth: number;
  millis: number;
  seed: number;
}
