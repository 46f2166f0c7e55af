import type { Hole, RecordError, Side } from "#wasm";
import type { Who } from "../../play/seats.ts";

const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const seeds = (n: number) => count(n, "seed");
const sides = { S: "South", N: "North" };
const names = { you: "You", computer: "Computer", ...sides };
const subjects = { ...names, computer: "The computer" };
/** A subject with its verb in the present tense. */
const does = (who: Who, verb: string) => `${subjects[who]} ${verb}${who === "you" ? "" : "s"}`;
const holeName = (hole: Hole) => `${sides[hole[0] as Side]} hole ${hole.slice(1)}`;

export default {
  title: "Congkak",
  names,
  loading: "Setting out the board…",

  board: {
    label: "Congkak board",
    hole: holeName,
    store: (side: Side) => `${sides[side]} store`,
    seeds,
    burnt: "burnt",
    captions: {
      home: "naik rumah!",
      relay: "sow on",
      capture: "tembak!",
      stop: "mati",
      slip: "confiscated",
      burn: "telaga buruk",
    },
  },

  scores: {
    round: (round: number, limit: number) => (limit ? `Round ${round} of ${limit}` : `Round ${round}`),
    title: "Scores",
    roundColumn: "Round",
    ranOutColumn: "Ran out",
    none: "No round has ended yet.",
    roundsWon: (south: number, north: number) => `Rounds won: ${south} to ${north}.`,
  },

  prompt: {
    choose: (who: Who) =>
      who === "you" ? "Your turn. Choose one of your holes." : `${names[who]}, choose a hole.`,
    again: (who: Who) =>
      who === "you" ? "Into your store! Choose again." : `Into the store! ${names[who]}, choose again.`,
    together: "You both start at once. Choose one of your glowing holes.",
    togetherTwo: "You both start at once. Each of you, choose a hole.",
    firstHole: "Both sides start from hole 1. Lift it.",
    chosen: (who: Who) => `${subjects[who]} has chosen.`,
    hurry: (who: Who) => `${names[who]}, choose now: the other hand is not waiting!`,
    thinking: (who: Who) => `${subjects[who]} is thinking…`,
    sowing: (who: Who) => `${subjects[who]} ${who === "you" ? "are" : "is"} sowing…`,
    bothSowing: "Both hands are sowing…",
    byHand: (place: string) => `Let a seed go: ${place}.`,
    counting: "The round is over. Counting the seeds…",
    refilling: "Each side refills its holes from its store…",
    paused: "Paused. Step on, or resume.",
  },

  refused: {
    empty: "That hole is empty. Choose one with seeds.",
    burnt: "That hole is burnt for this round.",
    "first-hole": "The first choice must be hole 1.",
    "not-yours": "That is the other side's row. Choose a glowing hole.",
    "out-of-turn": "That side is not choosing now.",
    misplaced: "Not there. The next seed goes in the marked place.",
  },

  hint: {
    thinking: "Looking for a good hole…",
    try: (hole: number) => `Try hole ${hole}.`,
    only: "It is the only choice.",
    opening: "No start does better.",
    wins: "With best play it wins the round.",
    draws: "It makes sure of a draw at least.",
    home: "It ends in your store, so you choose again.",
    capture: (n: number) => `It captures ${seeds(n)}.`,
    gains: (n: number) => `It puts ${seeds(n)} in your store.`,
    "best-guess": "It looks best a few choices ahead.",
  },

  round: {
    won: (round: number, who: Who, most: number, least: number) =>
      `${does(who, "win")} round ${round}, ${most} to ${least}.`,
    drawn: (round: number, total: number) => `Round ${round} is drawn, ${total} each.`,
    ranOut: (who: Who) => `${subjects[who]} ran out of seeds (kalah sa-papan).`,
    bothRanOut: "Both rows ran out.",
    burnt: (who: Who, holes: number) =>
      `${subjects[who]} cannot refill ${count(holes, "hole")}: burnt for this round.`,
    refilled: "Every hole is refilled.",
  },

  result: {
    won: (who: Who) => `${does(who, "win")} the match!`,
    drawn: "The match is drawn.",
    resigned: (who: Who) => `${subjects[who]} resigned.`,
    again: "Play again",
  },

  speech: {
    lifts: (who: Who, hole: number, n: number) => `${does(who, "lift")} ${seeds(n)} from hole ${hole}`,
    sowsOn: (who: Who) => `${does(who, "sow")} on`,
    relays: (n: number) => count(n, "relay"),
    slips: (n: number) => `${seeds(n)} confiscated`,
    home: "ending in the store",
    stops: (place: string) => `stopping at ${place}`,
    captures: (n: number) => `capturing ${seeds(n)}`,
    holds: (n: number) => `${seeds(n)} still in hand`,
    row: (side: Side, counts: string) => `${sides[side]} row from hole 1: ${counts}.`,
    stores: (south: string, north: string) => `Stores: ${south}, ${north}.`,
    noMove: "Nothing has been played yet.",
    undone: "Taken back.",
    redone: "Played again.",
  },

  controls: {
    label: "Game controls",
    new: "New game",
    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    pause: "Pause",
    resume: "Resume",
    step: "Step",
    skip: "Skip",
    sound: "Sound",
    language: "Language",
    menu: "Menu",
    learn: "Learn to play",
    close: "Close",
    cancel: "Cancel",
    retry: "Try again",
  },

  menu: {
    lesson: "Lessons",
    puzzle: "Puzzles",
    review: "Review this game",
    story: "The story",
  },

  newGame: {
    opponent: "Opponent",
    two: "Two players",
    levels: { 1: "1 Gentle", 2: "2 Easy", 3: "3 Steady", 4: "4 Strong", 5: "5 Master" },
    rules: "Rules",
    presets: {
      congkak: "The usual Malay game. Both start at once; a capture banks your last seed too.",
      jongkak: "As written down in 1907. Both start from hole 1; your last seed stays.",
      malaysia: "Tournament style: you must pass your store before you may capture.",
      sungka: "From the Philippines. A round goes on until both rows are empty.",
      congklak: "From Indonesia. Take turns from the start; pass your store before capturing.",
      dakon: "From Java. Take turns on a mirrored board until both rows are empty.",
    },
    length: "Length",
    lengths: {
      one: "One round",
      three: "Three rounds",
      best: "Best of three, no burning",
      last: "Traditional: to the last hole",
    },
    long: "This can be very long: between equals, hundreds of rounds.",
    custom: "Board size and custom rules",
    holes: "Holes in a row",
    seeds: "Seeds in a hole",
    start: "Start",
  },

  rules: {
    title: "How to play",
    names: {
      opening: "The start",
      lastSeed: "After a capture",
      lap: "Capturing",
      roundEnd: "The end of a round",
      starter: "Later rounds",
      out: "Out of the match",
    },
    opening: {
      together: "Both sides start at once.",
      "first-hole": "Both start at once, from hole 1.",
      alternate: "South starts, and you take turns.",
    },
    lastSeed: {
      banked: "Your last seed goes to your store too.",
      "with-prey": "Your last seed goes too, if you took any.",
      stays: "Your last seed stays where it fell.",
    },
    lap: { no: "You may capture at any time.", yes: "You must first pass your own store." },
    roundEnd: {
      either: "A round ends when either row is empty.",
      both: "A round ends when both rows are empty.",
    },
    starter: { fewer: "The side with fewer seeds starts.", more: "The side with more seeds starts." },
    out: { holes: "You are out when you cannot fill a hole.", seeds: "You are out when you have no seed." },
    aim: (holes: number, n: number) =>
      `Each side has a store and a row of ${holes} holes, with ${seeds(n)} in each. Gather more seeds than the other side.`,
    sow: "Lift all the seeds from one of your holes. Drop them one by one along the rows and in your own store, never the other store. Then look where the last seed fell:",
    home: "In your store: choose again (naik rumah).",
    relay: "In a hole with seeds: lift them all and sow on.",
    stop: "In an empty hole: you stop (mati) until the other side stops.",
    capture: "If that hole is yours, you also capture the seeds facing it (tembak).",
    total: "Seeds left in your row count for you.",
    burn: "Each side refills its row from its own seeds. Holes that it cannot fill are burnt for that round, and are skipped.",
    noBurn: (rounds: number) =>
      `Every round starts from a full board. Whoever wins more of ${count(rounds, "round")} wins the match.`,
    limit: (rounds: number) => `After ${count(rounds, "round")}, the side with more seeds wins the match.`,
  },

  settings: {
    title: "Settings",
    speed: "Speed",
    speeds: { 0.5: "Slow", 1: "Normal", 2: "Fast", 4: "Very fast", instant: "Instant" },
    counters: "Counters",
    kinds: { marbles: "Glass marbles", tamarind: "Tamarind seeds", saga: "Saga seeds", cowries: "Cowries" },
    counts: "Show the counts",
    preview: "Show where a handful will end",
    sowing: "Sow by hand, seed by seed",
    pace: "Race: at the start, nobody waits (two players)",
    layout: "Face to face: turn North's text round",
    keys: "Letter and number keys",
    translated: "Languages other than English are model-translated.",
  },

  keys: {
    title: "Keys",
    arrows: "Move about the board; Enter lifts a hole",
    south: "Lift South's holes, or your own against the computer",
    north: "Lift North's holes",
    rows: "Read South's or North's row",
    stores: "Read the stores",
    last: "Read the last move",
  },

  share: {
    title: "Share or load a game",
    record: "This game's record",
    copyLink: "Copy link",
    copyRecord: "Copy record",
    copied: "Copied.",
    notCopied: "The browser did not allow copying. The text is selected: copy it yourself.",
    paste: "Paste a record or a link",
    load: "Load",
    nothing: "There is nothing to load. Paste a record first.",
  },

  resign: {
    title: "Resign",
    question: "Resigning gives the match to the other side.",
    confirm: (who: Who) => (who === "you" ? "Resign the match" : `${names[who]} resigns`),
  },

  errors: {
    /** `message` is the core's own, in English. */
    record: (_error: RecordError, message: string) => `That cannot be played: ${message}.`,
    value: (name: string, value: string, allowed: string) =>
      `${name}="${value}" is not understood. Allowed: ${allowed}.`,
    wasm: "Congkak cannot start, because its WebAssembly file did not load.",
    blocked: "Congkak cannot start, because this page or browser does not allow WebAssembly.",
    part: "That part of the game did not load. Check the connection and try again.",
    computer: "The computer could not choose.",
  },

  app: {
    saves: "Saved games",
    aboutSaves: "Earlier games are kept here.",
    choices: (n: number) => count(n, "choice"),
    open: "Open",
    remove: "Delete",
    linked: "This game came from a link. Your own is kept.",
    back: "Back to my game",
    unreadable: "Something saved could not be read. It is kept aside, under Saved games.",
    aside: "Could not be read",
    notSaved: "This browser is not saving the game. Copy its link from the menu to keep it.",
    update: "A new version is ready. Your game is kept.",
    reload: "Update",
  },

  kiosk: {
    touch: "Touch to play",
    alone: "Play the computer",
    still: "Are you still there?",
    reset: (seconds: number) =>
      `Touch the screen, or the table starts afresh in ${count(seconds, "second")}.`,
  },

  embed: {
    title: "Put Congkak in your page",
    intro: "Choose the options, try the preview, and paste the snippet into your page.",
    show: "What to show",
    game: "A game",
    seat: (side: Side) => `Who plays ${sides[side]}`,
    human: "A person",
    rounds: "Rounds (0 for no limit)",
    record: "Record or position to start from",
    replay: "Replay only",
    controls: "Controls to show",
    automatic: "As the page",
    preview: "Preview",
    script: "Two lines",
    header: "On another site, the two lines need this server to send",
    frame: "Or one iframe",
    copy: "Copy",
    sample: "See a sample museum article",
  },
};

export const teaching = {
  coach: {
    next: "Next",
    play: "Play",
    restart: "Start again",
    done: "done",
    marked: (places: string) => `Ringed: ${places}.`,
    progress: (done: number, all: number) => `${done} of ${all} done.`,
    link: "Link to this one",
    home: "That ended in your store.",
    stopped: (own: boolean): string => `That ended in an empty hole of ${own ? "your" : "North's"} row.`,
    captured: (n: number) => `That captured ${seeds(n)}.`,
  },

  lessons: {
    titles: {
      sowing: "Sowing",
      store: "The store",
      relay: "Relays",
      stop: "Stopping",
      capture: "Capture",
      together: "Starting together",
      rounds: "Rounds",
    },
    sow: {
      ask: "One row is yours; the other is North's. Choose the ringed hole: you lift its seeds and drop them one by one, clockwise.",
      right: "One seed fell in the big hole, your store. Whoever gathers more seeds wins.",
    },
    home: {
      ask: "If your last seed falls in your store, you choose again. Which hole has just enough seeds to get there?",
      right: "Naik rumah: you are home! You would now choose again.",
      tip: "Count one seed for each hole on the way, and one for the store.",
    },
    twice: {
      ask: "Now end in your store twice running. The order matters.",
      right: "Twice! Playing the nearer hole first leaves the other as it was.",
      tip: "Start with the hole nearest your store, before another seed falls in it.",
    },
    relay: {
      ask: "If your last seed falls among other seeds, you lift them all and sow on. Choose the ringed hole and watch.",
      right:
        "Three handfuls from one choice! Your hand passed over North's store: you never drop a seed there.",
      tip: "To sow on, the last seed must fall in a hole that has seeds.",
    },
    relayHome: {
      ask: "No handful ends in your store now, but a relay can. Which hole starts it?",
      right: "Yes: the first handful fed a second, and that one came home.",
      tip: "Look for a hole that is one seed short, and land on it.",
    },
    stop: {
      ask: "If your last seed falls in an empty hole, you stop: mati. Choose either of your holes.",
      right: "You stopped, so North played until it stopped too. Then the turn comes back to you.",
    },
    capture: {
      ask: "Stop in an empty hole of your own row, and you capture the seeds facing it. Capture the ringed seeds.",
      right: "Tembak! Those seeds and your last one go to your store, and your turn ends.",
      tip: "Your last seed must fall in your own empty hole, facing the full one.",
    },
    bigger: {
      ask: "You have two ways to capture here. Find the bigger catch.",
      right: "Nine seeds! Beware: North can do the same to your full holes.",
      tip: "Find North's fullest hole, and count back from the hole that faces it.",
    },
    together: {
      ask: "A game starts with both sides sowing at once. Choose a hole; North chooses without seeing yours.",
      right: "You stopped first and waited for North to stop. From here you take turns, and you go first.",
    },
    end: {
      ask: "A round ends when a row is empty. Sow your last seed, and watch both sides refill their holes, seven to each.",
      right: "You won the round, 58 to 40. North could fill only five holes, so the other two are burnt.",
    },
    burnt: {
      ask: "Burnt holes are out of play for the round. Choose a hole, and watch your hand skip them.",
      right: "That is the whole game! Have more seeds after the last round, and the match is yours.",
    },
  },

  puzzles: {
    title: (n: number) => `Puzzle ${n}`,
    daily: "Today's puzzle",
    grades: { 1: "Counting", 2: "Easy", 3: "Medium", 4: "Hard", 5: "Master" },
    home: "End in your store, with one choice.",
    capture: (n: number) => `Capture the most with one choice: ${seeds(n)}.`,
    take: (n: number) =>
      `Put ${seeds(n)} in your store this turn. Ending in the store lets you choose again.`,
    win: "Only one hole wins this round against best play. Which?",
    soFar: (got: number, n: number) => `${got} of ${seeds(n)} so far.`,
    solved: "Solved!",
    took: (n: number) => `You put ${seeds(n)} in your store.`,
    short: (got: number, n: number) => `Your turn ended with ${got} of the ${seeds(n)}.`,
    wins: "Play on correctly, and North cannot stop you winning.",
    loses: "After that choice, North can stop you winning.",
  },

  review: {
    first: "To the start",
    back: "Back",
    play: "Play",
    forward: "Forward",
    last: "To the end",
    position: "Place in the round",
    moves: "Moves",
    more: "More",
    start: (round: number) => `Start of round ${round}.`,
    choice: (who: Who, hole: number) => `${names[who]}, hole\u00a0${hole}`,
    empty: "Nothing has been played yet. Under More you can set up a position or open a file.",
    watching: "To try another hole, choose More, then Play on from here.",
    judging: "Working out who is winning…",
    proved: (who: Who) =>
      `Proved: ${who === "you" ? "you" : who === "computer" ? "the computer" : names[who]} can force a win.`,
    provedDraw: "Proved: best play draws.",
    guess: (who: Who, n: number) => `Estimate: ${names[who]} ahead by about ${n}.`,
    guessDraw: "Estimate: level.",
    threw: (lost: "win" | "draw", hole: number) => `That threw away a proved ${lost}; hole ${hole} keeps it.`,
    mayHaveThrown: (hole: number) => `Probably a mistake; hole ${hole} looks better.`,
    better: "Better line",
    lineStarts: (move: string) => `Instead: ${move}. Step forward to play it out.`,
    inLine: "Better line:",
    leaveLine: "Back to the game",
    turning: "Turning points",
    noTurning: "No choice was found to have thrown this round away.",
    mistake: "threw the round away",
    doubt: "probably a mistake",
    legend: {
      lines: "Lines: the stores. North's is dashed.",
      bars: "Bars: who was winning. South is up, North is down.",
      proved: "proved",
      guess: "estimate",
    },
    playOn: "Play on from here",
    save: "Save as a file",
    open: "Open a file",
    emptyFile: "That file is empty.",
    unreadable: "That file could not be read.",
  },

  setUp: {
    title: "Set up a position",
    rest: (all: number) => `North's store gets the rest of the ${seeds(all)}.`,
    tooMany: (n: number) => `That is ${seeds(n)} too many.`,
    chooser: "Who chooses",
    both: "Both",
    show: "Set it up",
  },

  story: {
    title: "A boat full of seeds",
    junk: {
      picture: "A junk under sail, with a row of holes along its hull",
      text: "A congkak board is a little ship: seven holes along each side, and a store at each end. Some are carved as dragons or birds. Its cargo was once tamarind seeds; today it is often marbles.",
    },
    name: {
      title: "The name",
      text: "Nobody knows for certain. Haji Othman, a teacher in Province Wellesley, told M. Hellier that it comes from *jong*, a junk. Another tradition takes it from *congak*, mental arithmetic, which is what a good player does.",
    },
    court: {
      title: "The court ladies' game",
      picture: "Two women sitting on a mat, sowing seeds on a board between them",
      text: "Haji Othman described it as a women's game, first played by the ladies at the courts of the Malay rajas. Hellier sent his board to the Raffles Museum in Singapore, and published the rules in 1907.",
    },
    words: {
      title: "The words",
      text: "In Hellier's account, the board is a small world of villages, houses and wells.",
      meanings: {
        kampung: "The village: your row of holes.",
        "naik rumah": "Going up into the house: your last seed falls in your store.",
        mati: "Dead: your last seed falls in an empty hole, and you wait.",
        "mati béla": "A capture as you die. Hellier, unsure, translates it as a sacrifice.",
        tembak: "To shoot: today's word for a capture.",
        "kalah sa-papan": "Beaten for one board: your row has run out.",
        "telaga buruk": "A ruined well: a hole that you cannot refill.",
        "mati kena abu": "Utterly destroyed: you have no seed left.",
      },
    },
    sisters: {
      title: "Sister games",
      text: "It is congklak in Indonesia, dakon in Java and sungka in the Philippines. All belong to the mancala family of sowing games, played across Africa and Asia.",
      route:
        "How it reached Southeast Asia is unsettled; tradition credits merchants passing through Malacca. It is often said to come from ancient Egypt, but historians dispute that.",
    },
    source: "Source:",
  },
};
